import type { Bilingual } from "@/lib/common/language";
import type { Choice } from "@/lib/common/merge";
import type { Flag } from "@/lib/common/translation";
import type { Part, RouteName } from "@/lib/i18n/routes";
import type { MessageKey } from "@/lib/i18n/translator";
import type { Prisma } from "@/lib/server/generated/client";

/** The columns that mean the same in every kind's table. A table has those that it needs. */
export interface CommonColumns {
  /** With it a form sends the `version` that it began from. Without it, the values that it began from, as `base`. */
  version?: number;
  /** With it a change to one language flags the other. */
  stale?: "en" | "es" | null;
  /** With it a record can be a draft. */
  published?: boolean;
  /** With it a record has a trash. */
  deletedAt?: Date | null;
  sample?: boolean;
}

export type Columns<Row> = Partial<Record<keyof Row, unknown>>;

/** "title" for a table with `titleEn` and `titleEs`. */
type TextName<Column> = Column extends `${infer Name}En` ? Name : never;

export interface Sides<Values> {
  base: Partial<Values>;
  mine: Values;
  theirs: Values;
}

/** Whether a section is switched on. */
export type IsOn = (name: RouteName | Part) => boolean;

/** One kind of thing that the family keeps. `Values` is a record as its form and its revisions hold it. */
export interface Declaration<Row, Values> {
  /** Its name in the API, and in its revisions' subjects. */
  kind: string;
  table: Prisma.ModelName;
  /** The column that names a record, unless it is `id`. */
  key?: keyof Row;
  /** Which of the table's rows are of this kind, unless all are. */
  only?: Partial<Row>;
  /** What to say of one that is not there. Without it the ids are fixed, and a save adds what is missing. */
  gone?: MessageKey;
  /** The lock that its changes take, if it shares one with other work. */
  lock?: string;

  /** The columns that the family edits, besides its texts. */
  fields?: (keyof Row & keyof Values)[];
  /** Its bilingual texts. The first that is filled is its title. */
  texts?: TextName<keyof Row>[];
  /** What a new one opens with. It also stands for the fields that an old revision lacks. */
  blank?: Partial<Values>;
  /** The fields that restoring a version leaves as they are. */
  notRestored?: (keyof Values)[];
  title?: (row: Row) => string | Bilingual;
  /** True for what a supporter sent, whose title stays out of the log. */
  personal?: true;
  /** Whether visitors can reach one that is neither a draft nor deleted. Without it they never can. */
  publicWhile?: (isOn: IsOn, row: Row) => boolean | Promise<boolean>;

  /** For a kind that lives inside another's rows. It has a history, and leaves the trash to that kind. */
  find?: (id: string) => Promise<Row | null>;
  /** For values that are not named as their columns are. `write` must then give every column. */
  read?: (row: Row) => Values | Promise<Values>;
  /** Checks the merged values, and gives the columns that follow from them. `before` is none for a new record. */
  write?: (values: Values, before: Row | null, id: string) => Columns<Row> | Promise<Columns<Row>>;
  /** Lets a save make a sample row the family's own. Gives what was typed, without the fiction. */
  overSample?: (typed: Values, sample: Values) => Values;
  /** For values with a list: puts each item in the same place on all sides, before they are merged. */
  lineUp?: (sides: Sides<Values>, choices?: Choice[]) => Sides<Values>;
  /** Takes out what only held a place. */
  tidy?: (values: Values) => Values;

  // Each of these runs in the transaction of its change, and may refuse it.
  afterSave?: (row: Row) => Promise<unknown>;
  /** After a save, a deletion and a return from the trash alike. */
  afterChange?: (row: Row) => Promise<unknown>;
  beforeDelete?: (row: Row) => unknown;
  /** May give columns to change as well. */
  beforeBringingBack?: (row: Row) => Promise<Columns<Row>>;
  beforePurge?: (ids: string[]) => Promise<unknown>;
}

/** A field that is left out stays as it is. Without `version` or `base` nothing is merged. */
export type Edit<Values> = Partial<Values> & {
  /** None for a new record. */
  id?: string;
  version?: number;
  base?: object;
  choices?: Choice[];
  flag?: Flag;
  /** Where the values stand in their form, if it holds several records. */
  at?: string;
};

/** A record of any kind, as a list shows it. */
export interface Listed {
  kind: string;
  id: string;
  title: Bilingual;
}
