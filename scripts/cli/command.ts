export interface Command {
  usage: string;
  summary: string;
  /** Takes the database as it is, neither migrated nor seeded. */
  skipsUpgrade?: boolean;
  /** Is refused while a site runs on the embedded database. */
  needsEmbeddedAlone?: boolean;
  /**
   * Checks the words, and returns the work: it runs where the database is open, and returns what to print.
   * Paths are relative to `folder`, where the command was typed.
   */
  prepare: (words: string[], folder: string) => (() => Promise<string>) | null;
}
