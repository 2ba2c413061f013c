import type { z } from "zod";
import { formatDateTime, formatDay } from "@/lib/common/dates";
import { type Lang, LANGUAGES } from "@/lib/common/language";
import { fieldsOf } from "@/lib/common/merge";
import { getSettings } from "@/lib/features/content/site/queries";
import { TEXT_KINDS, type TextKind } from "@/lib/features/content/site/schema";
import { translator } from "@/lib/i18n/messages";
import type { Change } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { patternsFor } from "@/lib/server/search";
import { join, query, sql } from "@/lib/server/sql";
import { findPictures } from "@/lib/services/embeds/pictures";
import { kindNamed } from "./kinds";
import type { ShownVersion, versionsRequest } from "./schema";

const PAGE_SIZE = 20;

/** Fields that hold a name of ours, which would tell the family nothing. */
const CODES = ["id", "picture", "repeat", "rule", "lang", "questionId", "kind", "outcome"];

/** `prose` is the start of the names of the fields that hold Markdown. */
function wordsOf(values: unknown, prose: string, lang: Lang): Pick<ShownVersion, "words" | "formatted"> {
  const shown: ReturnType<typeof wordsOf> = { words: [], formatted: {} };
  for (const [field, value] of Object.entries(fieldsOf(values))) {
    if (typeof value !== "string" || !value || CODES.includes(field)) continue;
    shown.formatted[shown.words.length] = LANGUAGES.find((each) => field === prose + each);
    const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d))?$/.exec(value) ?? [];
    shown.words.push(day ? [formatDay(day, lang), time].filter(Boolean).join(", ") : value);
  }
  return shown;
}

/** A record's earlier versions, newest first. `next` is the `before` of the following page. */
export async function listVersions(
  { kind, id, before }: z.output<typeof versionsRequest>,
  lang: Lang,
): Promise<{ versions: ShownVersion[]; next?: number }> {
  const [{ versions, next }, { TIME_ZONE }] = [
    await kindNamed(kind).listVersions(id, before),
    await getSettings(),
  ];
  const names = versions.map(({ values }) => (values as { picture?: string }).picture);
  const pictures = await findPictures(
    names.flatMap((name) => name ?? []),
    lang,
  );
  const kinds: Partial<Record<string, TextKind>> = TEXT_KINDS;
  const shown = versions.map(({ version, values, author, createdAt }, at): ShownVersion => {
    const picture = names[at];
    const when = formatDateTime(createdAt, lang, TIME_ZONE);
    const label = author ? `${when} · ${author}` : translator(lang)("editor.revisions.before", { when });
    return {
      version,
      label,
      ...wordsOf(
        values,
        kind === "text" && kinds[id] === "prose" ? "" : kind === "closing" ? "text." : "body.",
        lang,
      ),
      ...(picture && !pictures.has(picture) ? { pictureGone: true } : { picture }),
    };
  });
  return { versions: shown.filter(({ words }) => words.length > 0), next };
}

/** `search` finds a change by who made it, or by what it was made to. */
export async function listChanges(
  before?: number,
  search = "",
): Promise<{ changes: Change[]; next?: number }> {
  const conditions = [
    before === undefined ? sql`TRUE` : sql`serial < ${before}`,
    ...patternsFor(search).map((pattern) => sql`concat_ws(' ', '', author, detail) ~ ${pattern}`),
  ];
  const { rows, last } = await findPage(
    { size: PAGE_SIZE, past: {} },
    ({ take }) =>
      query<Change>`SELECT * FROM "Change" WHERE ${join(conditions, " AND ")} ORDER BY serial DESC LIMIT ${take}`,
  );
  return { changes: rows, next: last?.serial };
}
