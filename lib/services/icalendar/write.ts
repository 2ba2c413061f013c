import ical, { ICalEventStatus } from "ical-generator";
import { isAllDay, type Times } from "@/lib/common/occurrences";
import { oneLine } from "@/lib/common/text";

export interface FeedEntry extends Times {
  uid: string;
  title: string;
  description: string;
  location: string;
  url: string;
  cancelled: boolean;
  sequence: number;
  updatedAt: string;
}

/** One VEVENT in UTC for each occurrence, so that no reader has to get a zone or a rule right. */
export function writeCalendar(entries: FeedEntry[], feedName?: string): string {
  const calendar = ical({
    prodId: { company: "Presente", product: "Calendar" },
    ...(feedName && { name: oneLine(feedName), ttl: 3600 }),
  });
  for (const entry of entries) {
    calendar.createEvent({
      id: entry.uid,
      start: new Date(entry.start),
      end: entry.end === entry.start ? null : new Date(entry.end),
      allDay: isAllDay(entry),
      summary: entry.title,
      description: entry.description,
      location: entry.location || null,
      url: entry.url,
      status: entry.cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      sequence: entry.sequence,
      stamp: new Date(entry.updatedAt),
      lastModified: new Date(entry.updatedAt),
    });
  }
  return `${calendar.toString()}\r\n`;
}
