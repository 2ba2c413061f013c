import { ago, DAY } from "@/lib/common/durations";
import type { Bilingual } from "@/lib/common/language";
import { db, withLock } from "@/lib/server/db";
import { Prisma } from "@/lib/server/generated/client";
import type { Job, Lifecycle, Sample } from "@/lib/server/lifecycle";
import { Refusal } from "@/lib/server/refusal";
import type { CommonColumns, Declaration, Listed } from "./declaration";
import { tableOf, textOf } from "./table";

const KEPT_DAYS = 30;

/** Whatever was deleted before this is gone for good. */
const keptSince = (): Date => ago(KEPT_DAYS * DAY);

/** Finding, deleting and bringing back the records of one kind. */
export class Deletable<Row extends object, Values> {
  readonly name: string;
  /** For its table's `lifecycle`. */
  readonly purge: Job;

  constructor(protected readonly declared: Declaration<Row, Values>) {
    this.name = declared.kind;
    const run = (): Promise<unknown> => this.destroy({ deletedAt: { lte: keptSince() } });
    this.purge = { name: `purge deleted: ${this.name}`, everySeconds: 3600, run };
  }

  /** The whole `lifecycle` of a feature that has only this table, with nothing of a supporter's in it. */
  lifecycle(sample?: Sample): Lifecycle {
    return { tables: { [this.declared.table]: { erase: "holds no supporter", purge: this.purge, sample } } };
  }

  protected get table(): ReturnType<typeof tableOf<Row & CommonColumns>> {
    return tableOf(this.declared.table);
  }

  protected has(column: keyof CommonColumns): boolean {
    return !this.declared.find && column in Prisma[`${this.declared.table}ScalarFieldEnum`];
  }

  protected get key(): keyof Row {
    return this.declared.key ?? ("id" as keyof Row);
  }

  /** Changes read a record and write it back, so those of one kind take turns, on every server. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return withLock(this.declared.lock ?? this.name, work);
  }

  /** In the trash too. */
  protected findAny(id: string): Promise<(Row & CommonColumns) | null> {
    const { find, only } = this.declared;
    return find ? find(id) : this.table.findFirst({ where: { ...only, [this.key]: id } });
  }

  async require(id: string): Promise<Row & CommonColumns> {
    const row = await this.findAny(id);
    if (!row || row.deletedAt) throw new Refusal(404, this.declared.gone ?? "history.gone");
    return row;
  }

  protected async update(row: Row, data: object): Promise<void> {
    await this.table.updateMany({ where: { [this.key]: row[this.key] }, data });
  }

  protected textsOf(row: object): Bilingual[] {
    return (this.declared.texts ?? []).map((name) => textOf(row, name));
  }

  protected toListed(row: Row): Listed {
    const own = this.declared.title?.(row) ?? "";
    const titles = own ? [] : this.textsOf(row);
    const title =
      titles.find(({ en, es }) => en || es) ?? (typeof own === "string" ? { en: own, es: own } : own);
    return { kind: this.name, id: String(row[this.key]), title };
  }

  /** What the log of changes calls a record, deleted or not. */
  async titleOf(id: string): Promise<string> {
    const row = this.declared.personal ? null : await this.findAny(id);
    const title = row && this.toListed(row).title;
    return title ? title.es || title.en : "";
  }

  /** Moves a record to the trash. */
  delete(id: string): Promise<Row> {
    return this.inTurn(async () => {
      const row = await this.require(id);
      await this.declared.beforeDelete?.(row);
      await this.update(row, { deletedAt: new Date() });
      await this.declared.afterChange?.(row);
      return row;
    });
  }

  /** Those in the trash that a query finds. */
  async listDeleted(query: { where: object }): Promise<(Listed & { deletedAt: Date })[]> {
    if (!this.has("deletedAt")) return [];
    const where = { ...this.declared.only, deletedAt: { gt: keptSince() }, AND: query.where };
    const rows = await this.table.findMany({ ...query, where });
    return rows.map((row) => ({ ...this.toListed(row), deletedAt: row.deletedAt as Date }));
  }

  bringBack(id: string): Promise<void> {
    return this.inTurn(async () => {
      const row =
        (await this.listDeleted({ where: { [this.key]: id } })).length > 0 && (await this.findAny(id));
      if (!row) throw new Refusal(404, "admin.trash.gone");
      await this.update(row, { ...(await this.declared.beforeBringingBack?.(row)), deletedAt: null });
      await this.declared.afterChange?.(row);
    });
  }

  /** Deletes rows for good, with their revisions. */
  destroy(where: object): Promise<{ count: number }> {
    return this.inTurn(async () => {
      const ids = (await this.table.findMany({ where })).map((row) => String(row[this.key]));
      await this.declared.beforePurge?.(ids);
      await db().revision.deleteMany({ where: { subject: { in: ids.map((id) => `${this.name}:${id}`) } } });
      return this.table.deleteMany({ where: { [this.key]: { in: ids } } });
    });
  }
}
