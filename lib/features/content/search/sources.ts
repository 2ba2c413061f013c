import { type Bilingual, type Lang, localize } from "@/lib/common/language";
import { listPlaces, type Place } from "@/lib/features/content/files/places";
import { pageWithDocument } from "@/lib/features/content/documents/queries";
import { pageWithLink, publishedFields } from "@/lib/features/content/media/queries";
import { type Site, TEXT_KINDS, type TextKey } from "@/lib/features/content/site/schema";
import { findLastEntry, pageWith } from "@/lib/features/content/timeline/queries";
import { toStored } from "@/lib/features/content/updates/queries";
import { nameOf } from "@/lib/features/content/updates/words";
import { db } from "@/lib/server/db";
import type { Document, Prisma } from "@/lib/server/generated/client";
import { type Fragment, sql } from "@/lib/server/sql";
import { documentUrl } from "@/lib/services/embeds/documents";
import { datesOfEvents } from "./event-dates";
import { shownWords } from "./excerpt";
import type { Result } from "./schema";

/** A row as its page shows it. A row may have several, of which the first with the words is the result. */
export interface Entry {
  id: string;
  kind: Result["kind"];
  day?: string;
  words: (site: Site) => { title: string; text: string; lang: Lang };
  url: (site: Site) => string | Promise<string>;
}

export interface Source {
  table: Prisma.ModelName;
  id?: Fragment;
  /** What `search_words` is given in the table's index. They must be the same, or the index is not used. */
  columns: Fragment;
  /** Text that sorts as its date does. */
  day: Fragment;
  /** It comes before the dated kinds, of which there can be thousands. */
  leads?: true;
  /** False while its section is off. */
  publicRows: (site: Site) => Fragment | false;
  /** Keeps those of some rows that are public, where no column says so. */
  sift?: (ids: string[]) => Promise<string[]>;
  read: (ids: string[], site: Site) => Promise<Entry[]>;
}

/** The texts that tell the story, each with its page. */
const STORY = {
  biography: "about",
  howTheyDied: "home",
  tagline: "home",
  shortBiography: "home",
  obituary: "memories",
  petition: "petition",
  timelineToday: "timeline",
  pressFacts: "press",
  pressContact: "press",
} as const satisfies Partial<Record<TextKey, string>>;

const TITLED = sql`"titleEn", "titleEs", "bodyEn", "bodyEs"`;
const NONE = { en: "", es: "" };
const KEPT = sql`"deletedAt" IS NULL`;
const unlessHiddenSample = (site: Site): Fragment => sql`(${site.fictional} OR NOT sample)`;
const among = (ids: string[]): { where: { id: { in: string[] } } } => ({ where: { id: { in: ids } } });

function both<Name extends string>(row: Record<`${Name}${"En" | "Es"}`, string>, name: Name): Bilingual {
  return { en: row[`${name}En`], es: row[`${name}Es`] };
}

function worded(title: Bilingual, body: Bilingual, read = shownWords): Entry["words"] {
  return ({ lang }) => {
    const [heading, text] = [localize(lang, title), localize(lang, body)];
    return { title: heading.text, text: read(text.text), lang: (text.text ? text : heading).lang };
  };
}

async function timelineAt(site: Site, entryId: string): Promise<string> {
  const from = await pageWith(entryId);
  return site.path(from ? "laterTimeline" : "timeline", from);
}

/** The kinds of record whose pages show a transcript: a question's for any file, the others' for a recording. */
const WITH_TRANSCRIPTS = { question: "Question", step: "QuestionStep" };
const WITH_PLAYERS = { text: "Text", page: "FamilyPage", timeline: "TimelineEntry", update: "Update" };

/** The address of a page that shows a file's words, which the file itself may not. */
async function pageUsing({ kind }: Document, places: Place[], site: Site): Promise<string | undefined> {
  const tables: Partial<Record<string, string>> = {
    ...WITH_TRANSCRIPTS,
    ...(kind !== "pdf" && WITH_PLAYERS),
  };
  for (const use of places) {
    if (typeof use === "string" || (use.kind === "text" && !(use.id in STORY))) continue;
    const [entry] =
      (await SOURCES.find(({ table }) => table === tables[use.kind])?.read([use.id], site)) ?? [];
    if (entry) return entry.url(site);
  }
  return undefined;
}

/** One that was only mailed, or is public only to whoever has its address, is on no page and so is not found. */
async function documentsOnPages(ids: string[]): Promise<string[]> {
  const places = await listPlaces(ids);
  return ids.filter((id) => places.get(id)?.some((place) => place !== "mail" && place !== "link"));
}

async function readDocuments(ids: string[], { has }: Site): Promise<Entry[]> {
  const rows = await db().document.findMany(among(ids));
  const onPress = (row: Document): boolean => row.listed && has("press");
  const elsewhere = rows.filter((row) => !onPress(row)).map(({ id }) => id);
  const places = elsewhere.length > 0 ? await listPlaces(elsewhere) : undefined;
  return rows.map((row) => ({
    id: row.id,
    kind: "document",
    day: row.day,
    words: worded(both(row, "title"), both(row, "transcript"), (text) =>
      [row.source, text].filter(Boolean).join(" · "),
    ),
    url: async (site) => {
      if (!onPress(row)) return (await pageUsing(row, places?.get(row.id) ?? [], site)) ?? documentUrl(row);
      const before = await pageWithDocument(row);
      return `${site.path(before ? "pressDocuments" : "press", before)}#document-${row.id}`;
    },
  }));
}

/** Nothing that a supporter wrote is among them. */
export const SOURCES: Source[] = [
  {
    table: "Text",
    id: sql`key`,
    columns: sql`'', '', en, es`,
    day: sql`'9999'::text`,
    leads: true,
    publicRows: (site: Site): Fragment => {
      const keys = Object.entries(STORY).flatMap(([key, route]) =>
        site.has(route) && site.text(key as keyof typeof STORY).text ? key : [],
      );
      return sql`key = ANY(${keys}) AND ${unlessHiddenSample(site)}`;
    },
    read: async (keys) =>
      (keys as (keyof typeof STORY)[]).map((key) => ({
        id: key,
        kind: "story",
        words: (site) => {
          const { text, lang } = site.text(key);
          const title = STORY[key] === "home" ? site.name : site.words.layout.pages[STORY[key]];
          return { title, text: TEXT_KINDS[key] === "prose" ? shownWords(text) : text, lang };
        },
        url: async (site) => {
          if (key !== "timelineToday") return site.path(STORY[key]);
          return `${await timelineAt(site, (await findLastEntry()) ?? "")}#today`;
        },
      })),
  },
  {
    table: "Closing",
    columns: sql`'', '', "textEn", "textEs"`,
    day: sql`'9999'::text`,
    leads: true,
    publicRows: () => sql`"closedAt" IS NOT NULL`,
    read: async (ids) =>
      (await db().closing.findMany(among(ids))).map((row) => ({
        id: row.id,
        kind: "story",
        words: (site) => ({
          ...worded(NONE, both(row, "text"))(site),
          title: site.t(`closing.${row.outcome}`),
        }),
        url: (site) => site.path(site.has("petition") ? "petition" : "home"),
      })),
  },
  {
    table: "FamilyPage",
    columns: TITLED,
    day: sql`"writtenAt"::text`,
    leads: true,
    publicRows: (site) => sql`published AND ${KEPT} AND ${unlessHiddenSample(site)}`,
    read: async (ids) =>
      (await db().familyPage.findMany(among(ids))).map((row) => ({
        id: row.id,
        kind: "page",
        words: worded(both(row, "title"), both(row, "body")),
        url: (site) => site.path("familyPage", row.id),
      })),
  },
  {
    table: "Question",
    columns: sql`"questionEn", "questionEs", "askedOfEn", "askedOfEs"`,
    day: sql`"askedOn"`,
    leads: true,
    publicRows: () => sql`published AND ${KEPT}`,
    read: async (ids) =>
      (await db().question.findMany(among(ids))).map((row) => ({
        id: row.id,
        kind: "question",
        day: row.askedOn,
        words: worded(both(row, "question"), both(row, "askedOf"), String),
        url: (site) => site.path("question", row.id),
      })),
  },
  {
    table: "QuestionStep",
    columns: sql`'', '', "bodyEn", "bodyEs"`,
    day: sql`day`,
    publicRows: () =>
      sql`${KEPT} AND "questionId" IN (SELECT id FROM "Question" WHERE published AND ${KEPT})`,
    read: async (ids) =>
      (await db().questionStep.findMany({ ...among(ids), include: { question: true } })).map((row) => ({
        id: row.id,
        kind: "question",
        day: row.day,
        words: worded(both(row.question, "question"), both(row, "body")),
        url: (site) => `${site.path("question", row.questionId)}#step-${row.id}`,
      })),
  },
  {
    table: "TimelineEntry",
    columns: TITLED,
    day: sql`day`,
    publicRows: (site) => site.has("timeline") && sql`${KEPT} AND ${unlessHiddenSample(site)}`,
    read: async (ids) =>
      (await db().timelineEntry.findMany(among(ids))).map((row) => ({
        id: row.id,
        kind: "timeline",
        day: row.day,
        words: worded(both(row, "title"), both(row, "body")),
        url: async (site) => `${await timelineAt(site, row.id)}#entry-${row.id}`,
      })),
  },
  {
    table: "Update",
    columns: TITLED,
    day: sql`day`,
    publicRows: (site) => site.has("updates") && sql`published AND ${KEPT}`,
    read: async (ids) =>
      (await db().update.findMany(among(ids))).map(toStored).map((update) => ({
        id: update.id,
        kind: "update",
        day: update.day,
        words: (site) => ({
          ...worded(update.title, update.body)(site),
          title: nameOf(update, site.lang).text,
        }),
        url: (site) => site.path("update", update.id),
      })),
  },
  {
    table: "Event",
    columns: sql`"titleEn", "titleEs", "descriptionEn", "descriptionEs", location, replace(changes::text, '\\n', ' ')`,
    day: sql`coalesce(latest::text, '9999')`,
    publicRows: (site) => site.has("standouts") && KEPT,
    read: async (ids) =>
      (await datesOfEvents(ids)).map(({ id, eventId, cancelled, start, title, description, location }) => ({
        id: eventId,
        kind: cancelled ? "cancelledEvent" : "event",
        day: start.slice(0, 10),
        words: worded(title, description, (text) => [location, text].filter(Boolean).join(" · ")),
        url: (site) => site.path("standout", id),
      })),
  },
  {
    table: "MediaLink",
    columns: sql`title, '', description, "siteName"`,
    day: sql`"publishedAt"::text`,
    publicRows: (site) => site.has("media") && KEPT,
    read: async (ids, { settings }) =>
      (await db().mediaLink.findMany(among(ids))).map((row) => ({
        id: row.id,
        kind: "news",
        day: publishedFields(row.publishedAt, settings.TIME_ZONE).published_date,
        words: ({ lang }) => ({
          title: row.title,
          text: [row.siteName, row.description].filter(Boolean).join(" · "),
          lang: row.language === "en" || row.language === "es" ? row.language : lang,
        }),
        url: async (site) => {
          const before = await pageWithLink(row);
          return `${site.path(before ? "olderMedia" : "media", before)}#link-${row.id}`;
        },
      })),
  },
  {
    table: "Document",
    columns: sql`"titleEn", "titleEs", "transcriptEn", "transcriptEs", source`,
    day: sql`day`,
    publicRows: (site) => sql`whole AND ${KEPT} AND ${unlessHiddenSample(site)}`,
    sift: documentsOnPages,
    read: readDocuments,
  },
];
