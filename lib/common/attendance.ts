import { dayIn } from "./dates";
import { HOUR } from "./durations";
import { isAllDay, type Occurrence, type Times } from "./occurrences";

/** How long something is taken to last when it names no end, in milliseconds. */
export const OPEN_ENDED = 3 * HOUR;

/** When it is over: its end, if it names one. */
export function overAt({ start, end }: Times): string {
  return end === start ? new Date(Date.parse(start) + OPEN_ENDED).toISOString() : end;
}

export function isOver(times: Times, zone: string, now = Date.now()): boolean {
  const end = overAt(times);
  return isAllDay(times) ? dayIn(zone, now) >= end : now >= Date.parse(end);
}

/** Whether one can still go: it is neither cancelled nor over. */
export function canAttend(
  occurrence: Pick<Occurrence, "start" | "end" | "cancelled">,
  zone: string,
): boolean {
  return !isOver(occurrence, zone) && !occurrence.cancelled;
}
