import { dayIn } from "./dates";
import { isAllDay, type Occurrence } from "./occurrences";

/** Whether one can still go: it is neither cancelled nor over. */
export function canAttend(
  occurrence: Pick<Occurrence, "start" | "end" | "cancelled">,
  zone: string,
): boolean {
  const { end, cancelled } = occurrence;
  return !cancelled && (isAllDay(occurrence) ? dayIn(zone, Date.now()) < end : Date.now() < Date.parse(end));
}
