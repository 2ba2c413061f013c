import { isDeepStrictEqual } from "node:util";
import { fileIdsIn } from "@/lib/common/embeds";
import type { Bilingual } from "@/lib/common/language";
import { merge } from "@/lib/common/merge";
import { staleAfter } from "@/lib/common/translation";
import { db } from "@/lib/server/db";
import type { Revision } from "@/lib/server/generated/client";
import { findPage } from "@/lib/server/paging";
import { Refusal } from "@/lib/server/refusal";
import { identifier, query } from "@/lib/server/sql";
import { findTried, firstTry, type Submission } from "@/lib/server/submissions";
import { findPicture } from "@/lib/services/embeds/pictures";
import type { CommonColumns, Edit, IsOn, Listed } from "./declaration";
import { columnsFor, valuesIn } from "./table";
import { Deletable } from "./trash";

const VERSIONS_PER_PAGE = 20;

/** A column, or a field within one, that holds a picture's name. */
const NAMED_PICTURE = /"(?:picture|imageName)":"([0-9a-z]{12})\./g;

/** The name of the picture that an edit chooses in place of the stored one, if no such picture can be shown. */
async function lacksPicture(values: object, stored: object): Promise<boolean> {
  const [chosen, before] = [values, stored].map((side) => ("picture" in side ? String(side.picture) : ""));
  // The one that it has may be in the trash, and comes back with it.
  return Boolean(chosen && chosen !== before && !(await findPicture(chosen, "en")));
}

/** Everything that follows from a kind's declaration: its merge, history, translation flag and use of files. */
export class RecordKind<Row extends object, Values extends object> extends Deletable<Row, Values> {
  private async read(row: Row): Promise<Values> {
    return this.declared.read?.(row) ?? valuesIn<Row, Values>(this.declared, row);
  }

  private async valuesAt(id: string, version: number): Promise<Partial<Values> | undefined> {
    const found = await db().revision.findFirst({ where: { subject: `${this.name}:${id}`, version } });
    return found || version === 0 ? { ...this.declared.blank, ...(found?.values as object) } : undefined;
  }

  /** Whether a record was published or withdrawn since a version. */
  async changedStateSince(id: string, version: number): Promise<boolean> {
    const [then, now] = [(await this.valuesAt(id, version)) as CommonColumns, await this.require(id)];
    return version !== now.version && then?.published !== now.published;
  }

  /**
   * The row that an earlier try of a form added, if this try is the same or may correct it. It may not once the row
   * was edited, deleted or mailed. Without `corrects`, leave the row as it is.
   */
  async findEarlierTry(submission: Submission): Promise<{ id: string; row: Row; corrects: boolean } | null> {
    const row = await findTried(submission, (id) => this.findAny(id));
    if (!row) return null;
    const id = String(row[this.key]);
    const edits = await db().revision.count({ where: { subject: `${this.name}:${id}`, adds: false } });
    const corrects = submission.corrects && !edits && !row.deletedAt && !("mailedAt" in row && row.mailedAt);
    return corrects || id === submission.rowId ? { id, row, corrects } : null;
  }

  /**
   * Merges an edit with what was stored since it began, field by field, and refuses with the fields that both changed.
   * Whatever is replaced or given up stays as a revision.
   */
  save(edit: Edit<Values>, author: string, submission = firstTry()): Promise<Row> {
    const { id: given, version: sent, base: begun, choices, flag, at, ...typed } = edit;
    const { gone, blank, overSample, lineUp = (sides) => sides, tidy = (values) => values } = this.declared;
    return this.inTurn(async () => {
      const earlier = given ? null : await this.findEarlierTry(submission);
      if (earlier && !earlier.corrects) return earlier.row;
      const id = given ?? earlier?.id ?? submission.rowId;
      const stored = given && gone ? await this.require(id) : await this.findAny(id);
      const before = stored?.sample && overSample ? null : stored;
      const theirs = before ? await this.read(before) : (blank as Values);
      const filled = Object.entries(typed).filter(([, value]) => value !== undefined);
      let mine: Values = { ...theirs, ...Object.fromEntries(filled) };
      if (stored && !before && overSample) mine = overSample(mine, await this.read(stored));

      const subject = `${this.name}:${id}`;
      const latest = await db().revision.findFirst({ where: { subject }, orderBy: { version: "desc" } });
      let version = stored?.version ?? latest?.version ?? 0;
      const from = (given ? sent : undefined) ?? version;
      const base = from === version ? begun : ((await this.valuesAt(id, from)) ?? {});
      const { merged, declined, clashes } =
        base && before
          ? merge({ ...lineUp({ base, mine, theirs }, choices), choices, at })
          : { merged: mine, declined: undefined, clashes: {} };
      if (Object.keys(clashes).length > 0) throw new Refusal(409, "editor.conflict.refusal", { clashes });

      const values = tidy(merged);
      // A caller counts its own saves to know the version, so each of them counts, even one that changes nothing.
      const counts = given && gone && !base && this.has("version");
      if (!counts && !declined && !stored?.deletedAt && isDeepStrictEqual(values, theirs))
        return stored as Row;
      if (await lacksPicture(values, theirs ?? {}))
        throw new Refusal(400, "pictures.field.gone", { field: "picture" });

      const revise = (version: number, values: Values, author: string): Promise<unknown> =>
        db().revision.create({ data: { subject, version, values, author, adds: !given && author !== "" } });
      // It came without an editor, as from an upload or a calendar file, or such a source has changed it since.
      if (before && !latest) await revise(version, theirs, "");
      else if (before && !this.has("version") && !isDeepStrictEqual(latest?.values, theirs))
        await revise(++version, theirs, "");
      if (declined) await revise(++version, tidy(declined), author);
      const data = {
        ...(await this.columnsOf(id, values, before, ++version)),
        ...(flag && this.has("stale") && { stale: flag === "unchanged" ? (before?.stale ?? null) : flag }),
      };
      if (stored) await this.update(stored, data);
      else await this.table.create({ data: { [this.key]: id, ...data } });
      // A date that has moved may no longer be found by its old id.
      const saved = await this.findAny(id);
      await revise(version, saved ? await this.read(saved) : values, author);
      if (saved) await this.declared.afterSave?.(saved);
      if (saved) await this.declared.afterChange?.(saved);
      return (saved ?? stored) as Row;
    });
  }

  private async columnsOf(
    id: string,
    values: Values,
    before: (Row & CommonColumns) | null,
    version: number,
  ): Promise<object> {
    const { read, write, overSample } = this.declared;
    const columns = {
      ...(!read && columnsFor(this.declared, values)),
      ...(await write?.(values, before, id)),
    };
    const words = (row: object): Bilingual => {
      const texts = this.textsOf(row);
      const joined = (lang: "en" | "es"): string => texts.map((text) => text[lang]).join("\n");
      return { en: joined("en").trim(), es: joined("es").trim() };
    };
    return {
      ...(this.has("version") && { version }),
      ...(this.has("stale") && {
        stale: before && staleAfter(words(before), words(columns), before.stale ?? null),
      }),
      ...(this.has("deletedAt") && { deletedAt: null }),
      ...(overSample && { sample: false }),
      ...columns,
    };
  }

  /** Someone has read the flagged language against the other, as of `version`, and it is still right. */
  confirm(id: string, version?: number): Promise<void> {
    return this.inTurn(async () => {
      const row = this.declared.gone ? await this.require(id) : await this.findAny(id);
      if (version !== undefined && version !== (row?.version ?? 0))
        throw new Refusal(409, "editor.conflict.refusal");
      // It is no change for whoever follows `updatedAt`.
      if (row)
        await this.update(row, { stale: null, ...("updatedAt" in row && { updatedAt: row.updatedAt }) });
    });
  }

  /** What restoring would bring back of some values. */
  private restorable(values: object): Partial<Values> {
    const { blank, notRestored = [] } = this.declared;
    const fields = Object.entries({ ...blank, ...values });
    return Object.fromEntries(
      fields.filter(([name]) => !notRestored.includes(name as keyof Values)),
    ) as Partial<Values>;
  }

  /** Newest first, without those that say what the one after them says. `next` is the following page's `before`. */
  async listVersions(id: string, before?: number): Promise<{ versions: Revision[]; next?: number }> {
    const row = await this.findAny(id);
    if (!row) return { versions: [] };
    const { rows, last } = await findPage({ size: VERSIONS_PER_PAGE, past: { version: before } }, (page) =>
      db().revision.findMany({ ...page, where: { ...page.where, subject: `${this.name}:${id}` } }),
    );
    const now = this.restorable(await this.read(row));
    // Spread over today's, since the database keeps no order of fields.
    const all = rows.map((old) => ({ ...old, values: { ...now, ...this.restorable(old.values as object) } }));
    const versions = all.filter(({ values }, at) => !isDeepStrictEqual(values, all[at - 1]?.values ?? now));
    return { versions: versions as Revision[], next: last?.version };
  }

  /** Saves an earlier version over whatever is stored now, which stays as a version too. */
  restoreVersion(id: string, version: number, author: string): Promise<void> {
    return this.inTurn(async () => {
      const stored = await this.read(await this.require(id));
      const old = await db().revision.findFirst({ where: { subject: `${this.name}:${id}`, version } });
      if (!old) throw new Refusal(404, "history.gone");
      const values = this.restorable(old.values as object);
      // A version whose photo is gone comes back without it.
      await this.save(
        { ...values, ...((await lacksPicture(values, stored)) && { picture: "" }), id },
        author,
      );
    });
  }

  /** How many lack a language in one of their texts, or have one flagged. */
  countToTranslate(): Promise<number> {
    const halves = (this.declared.texts ?? []).flatMap((name) => [
      { [`${name}En`]: "", [`${name}Es`]: { not: "" } },
      { [`${name}Es`]: "", [`${name}En`]: { not: "" } },
    ]);
    const OR = [...halves, ...(this.has("stale") ? [{ stale: { not: null } }] : [])];
    return this.table.count({ where: { ...this.declared.only, deletedAt: null, OR } });
  }

  /**
   * The records outside the trash that name any of these photos, PDFs or recordings, with all the files that they name.
   * A table that can grow long has an index on `named_files`.
   */
  async listUsingFiles(
    ids: string[],
    isOn: IsOn,
  ): Promise<(Listed & { isPublic: boolean; files: string[] })[]> {
    const { table, publicWhile } = this.declared;
    if (!publicWhile) return [];
    const naming = await query<{ id: string }>`
      SELECT ${identifier(String(this.key))} AS id FROM ${identifier(table)} found
      WHERE named_files(found.*) && ${ids}::text[]`;
    if (naming.length === 0) return [];
    const rows = await this.table.findMany({ where: { [this.key]: { in: naming.map(({ id }) => id) } } });
    const uses = rows
      .filter((row) => !row.deletedAt)
      .map(async (row) => {
        // What a calendar file said, and an editor left out, is not shown.
        const text = JSON.stringify({ ...row, imported: null });
        const files = [...fileIdsIn(text), ...Array.from(text.matchAll(NAMED_PICTURE), ([, id = ""]) => id)];
        const isPublic = row.published !== false && (await publicWhile(isOn, row));
        return { ...this.toListed(row), isPublic, files: [...new Set(files)] };
      });
    return Promise.all(uses);
  }
}

/** A kind without its types, for whatever serves them all. */
export type AnyKind = Omit<RecordKind<object, object>, "save">;
