import type { Clock } from "./values";

export interface Read<Row> {
  /** What tells it from others on any site. */
  content: string;
  label: string;
  /** Pictures, as the former site names them. */
  pictures?: string[];
  /** Where the list has an order of its own, its place in it. */
  rank?: number;
  /** It has no name, though it does not ask to be anonymous. */
  nameless?: boolean;
  row: Row;
}

export interface Item<Row = unknown> extends Read<Row> {
  /** Of its FormerItem. */
  id: string;
  /** Also its id here, so that importing after an undo gives the same links. */
  mark: string;
  oldId: string;
}

/** One of the former site's lists. */
export interface Importer<Row = unknown> {
  kind: "messages" | "links" | "events";
  /** Null for a row that is not public. Refuses one that cannot be read. */
  read(given: Record<string, unknown>, clock: Clock): Read<Row> | null;
  /** The lock that the family's own changes take. */
  inTurn(work: () => Promise<void>): Promise<void>;
  /** For each, the id of the same thing if the family already has it. */
  findTwins(items: Item<Row>[]): Promise<(string | undefined)[]>;
  /** Replaces what an undo left of them in the trash, and gives their ids here. */
  store(items: Item<Row>[]): Promise<string[]>;
}
