import { IANAZone } from "luxon";
import { DAY } from "./durations";

/** No zone changes its clocks and changes them back within this. */
const STRETCH = 4 * DAY;

/** Asking the platform for an offset is nearly all that an occurrence costs, so it is asked once a stretch. */
class RememberingZone extends IANAZone {
  private readonly offsets = new Map<number, number>();

  private offsetAtStartOf(stretch: number): number {
    const offset = this.offsets.get(stretch) ?? super.offset(stretch * STRETCH);
    this.offsets.set(stretch, offset);
    return offset;
  }

  override offset(instant: number): number {
    const stretch = Math.floor(instant / STRETCH);
    const offset = this.offsetAtStartOf(stretch);
    return offset === this.offsetAtStartOf(stretch + 1) ? offset : super.offset(instant);
  }
}

const zones = new Map<string, IANAZone | string>();

/** For luxon's `zone` option, where many dates are worked out. A fixed offset is quick as it is. */
export function quickZone(name: string): IANAZone | string {
  const zone = zones.get(name) ?? (name.includes("/") ? new RememberingZone(name) : name);
  zones.set(name, zone);
  return zone;
}
