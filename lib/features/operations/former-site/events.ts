import { DAY } from "@/lib/common/durations";
import { addDays } from "@/lib/common/recurrence";
import { isoText } from "@/lib/common/series";
import { oneLine, wordsOf } from "@/lib/common/text";
import { listOccurrences } from "@/lib/features/campaign/calendar/queries";
import { events as kind } from "@/lib/features/campaign/calendar/record";
import { type Series, toColumns } from "@/lib/features/campaign/calendar/series";
import { db } from "@/lib/server/db";
import { withoutHtml } from "@/lib/services/icalendar/words";
import type { Importer } from "./importer";
import { readUndone } from "./trash";
import { asText, asTime, asWords, type Clock, fieldsOf } from "./values";

function timesOf(given: Record<string, unknown>, clock: Clock): Pick<Series, "start" | "end"> {
  // Google's calendars wrap a time.
  const [from = "", to = ""] = [given.start, given.end].map((time) =>
    asText(fieldsOf(time).dateTime ?? fieldsOf(time).date ?? time),
  );
  const [start, end] = [asTime(from, clock), asTime(to || from, clock)];
  if (![from, to].every((time) => /^(\d{4}-?\d\d-?\d\d)?$/.test(time)))
    return { start: isoText(start), end: isoText(end > start ? end : start) };
  return { start: start.toISODate(), end: end > start ? end.toISODate() : addDays(start.toISODate(), 1) };
}

/** Two events are the same when they start together and share a title. */
function namesOf(start: string, titles: string[]): string[] {
  return titles.filter(Boolean).map((title) => `${Date.parse(start)} ${wordsOf(title).join(" ")}`);
}

export const events: Importer<Series> = {
  kind: "events",
  read(given, clock) {
    const [en, es] = [fieldsOf(given.en ?? (given.es ? {} : given)), fieldsOf(given.es)];
    const row = {
      ...timesOf(given, clock),
      titleEn: oneLine(asWords(en.title)),
      titleEs: oneLine(asWords(es.title)),
      descriptionEn: withoutHtml(asWords(en.description)).trim(),
      descriptionEs: withoutHtml(asWords(es.description)).trim(),
      location: oneLine(asWords(given.location)),
      ...{
        picture: "",
        cancelled: given.cancelled === true,
        zone: clock.zone,
        rule: "",
        lastDay: "",
        changes: {},
      },
    };
    return {
      content: [asText(given.id), JSON.stringify(given.start), row.titleEn, row.titleEs].join("\n"),
      label: row.titleEn || row.titleEs || row.start.slice(0, 10),
      pictures: [asText(en.x_media), asText(es.x_media)],
      row,
    };
  },
  inTurn: (work) => kind.inTurn(work),
  async findTwins(items) {
    const starts = items.map(({ row }) => Date.parse(row.start));
    const dates = await listOccurrences(
      new Date(Math.min(...starts) - DAY),
      new Date(Math.max(...starts) + DAY),
    );
    const brought = await db().formerItem.findMany({ where: { kind: "events", brought: true } });
    const imported = new Set(brought.map(({ rowId }) => rowId));
    const own = new Map(
      dates
        .filter(({ eventId }) => !imported.has(eventId))
        .flatMap(({ id, start, title }) =>
          namesOf(start, [title.en, title.es]).map((name) => [name, id] as const),
        ),
    );
    // After an undo, the family may have taken one out of the trash.
    const where = { id: { in: items.map(({ mark }) => mark) } };
    const [same, isUndone] = [await db().event.findMany({ where }), await readUndone()];
    for (const event of same) if (!isUndone(event)) own.set(event.id, event.id);
    return items.map(({ mark, row }) =>
      [mark, ...namesOf(row.start, [row.titleEn, row.titleEs])].map((name) => own.get(name)).find(Boolean),
    );
  },
  async store(items) {
    await kind.destroy({ id: { in: items.map(({ mark }) => mark) } });
    await db().event.createMany({ data: items.map(({ mark, row }) => ({ id: mark, ...toColumns(row) })) });
    return items.map(({ mark }) => mark);
  },
};
