import { formatDay } from "@/lib/common/dates";
import { type Bilingual, type Lang, LANGUAGES } from "@/lib/common/language";
import { titleOf } from "@/lib/common/occurrences";
import { listTurnouts } from "@/lib/features/campaign/coming/queries";
import { listConstituencies, US_ZIP } from "@/lib/features/campaign/legislators/queries";
import { gatherTowns, stateIn } from "@/lib/common/towns";
import { WAYS } from "@/lib/features/community/volunteers/schema";
import { messages, translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import type { MailingList } from "@/lib/server/generated/client";
import { type Fragment, query, sql } from "@/lib/server/sql";
import { LISTS } from "./lists";
import type { GroupKind } from "./schema";

export interface Option {
  value: string;
  label: Bilingual;
  /** What it stands for in the query, if not its value. */
  matches?: string[];
}

export interface GroupRule {
  /** A group only ever narrows a list, so it cannot reach anyone who did not agree. */
  list: MailingList;
  /** SQL that is true of a `person` in the group. `matches` is what the chosen options match. */
  where: (matches: string[]) => Fragment;
  options?: () => Promise<Option[]>;
  /** Whether choosing no option means all of them. */
  allByDefault?: true;
}

const MOST_TOWNS = 3000;

const inBoth = (words: (lang: Lang) => string): Bilingual => ({ en: words("en"), es: words("es") });

// Of relatives who share the mailbox, the one who confirmed it.
const SIGNATURE = sql`FROM "CountedSignature" WHERE mailbox = person.mailbox ORDER BY origin, serial LIMIT 1`;

// The subscription form asks only for an address, so the rest may come from what else they sent.
const TOWN = sql`coalesce(nullif(person.town, ''), (SELECT nullif(city, '') ${SIGNATURE}),
  (SELECT town FROM "Volunteer" WHERE mailbox = person.mailbox AND "deletedAt" IS NULL ORDER BY serial DESC LIMIT 1))`;
const ZIP = sql`coalesce(nullif(person.zip, ''), (SELECT zip ${SIGNATURE}))`;

/** A ZIP code or a state's code, if either is known for the town. */
const WHEREABOUTS = sql`coalesce(nullif(person.zip, ''),
  (SELECT CASE WHEN lower(person.town) IN ('', lower(city)) THEN coalesce(nullif(state, ''), zip) END ${SIGNATURE}), '')`;

/** Largest first, each under its commonest spelling. */
async function listTowns(): Promise<Option[]> {
  const typed = await query<{ city: string | null; zip: string; count: number }>`
    SELECT ${TOWN} AS city, ${WHEREABOUTS} AS zip, count(*)::int FROM (${LISTS.subscribers.rows}) AS person
    GROUP BY 1, 2 ORDER BY 3 DESC, 1`;
  return gatherTowns(
    typed.flatMap(({ city, zip, count }) => (city ? { city, zip, count, state: stateIn(zip) } : [])),
  )
    .slice(0, MOST_TOWNS)
    .map(({ key, city, spellings }) => ({
      value: key.slice(0, 200),
      label: inBoth(() => city),
      matches: spellings.map((each) => `${each.city}|${each.zip}`),
    }));
}

/** Chosen by the legislator, since a district's id does not outlast a refresh. */
async function listDistricts(): Promise<Option[]> {
  return (await listConstituencies()).map(({ id, name, chamber, district, zips }) => ({
    value: id,
    label: inBoth((lang) => `${name} (${translator(lang)("legislators.seat", { chamber, district })})`),
    matches: zips,
  }));
}

/** The dates that are not over, and of which someone asked to be told. */
async function listDates(): Promise<Option[]> {
  const open = await db().coming.groupBy({
    by: ["occurrenceId"],
    where: { confirmed: true, endsAt: { gt: new Date() } },
  });
  return (await listTurnouts())
    .filter(({ id }) => open.some(({ occurrenceId }) => occurrenceId === id))
    .map(({ id, plan }) => ({
      value: id,
      label: inBoth((lang) => {
        const title = titleOf(plan, lang, messages[lang].calendar.event).text;
        return `${title} · ${formatDay(plan.start.slice(0, 10), lang)}`;
      }),
    }));
}

export const GROUPS: Record<GroupKind, GroupRule> = {
  everyone: { list: "subscribers", where: () => sql`true` },
  language: {
    list: "subscribers",
    where: (matches) => sql`language::text = ANY(${matches})`,
    options: async () =>
      LANGUAGES.map((value) => ({ value, label: inBoth((lang) => messages[lang].updates.csv[value]) })),
  },
  towns: {
    list: "subscribers",
    where: (matches) => sql`${TOWN} || '|' || ${WHEREABOUTS} = ANY(${matches})`,
    options: listTowns,
  },
  districts: {
    list: "subscribers",
    where: (matches) => sql`left(${ZIP}, 5) = ANY(${matches}) AND ${ZIP} ~ ${US_ZIP}`,
    options: listDistricts,
  },
  signers: { list: "subscribers", where: () => sql`EXISTS (SELECT ${SIGNATURE})` },
  volunteers: {
    list: "volunteers",
    where: (matches) => sql`ways && ${matches}::text[]`,
    options: async () =>
      WAYS.map((value) => ({ value, label: inBoth((lang) => messages[lang].volunteers.form.ways[value]) })),
    allByDefault: true,
  },
  coming: { list: "coming", where: (matches) => sql`"occurrenceId" = ANY(${matches})`, options: listDates },
};
