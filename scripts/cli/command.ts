export interface Command {
  usage: string;
  summary: string;
  /**
   * Checks the words, and returns the work: it runs where the database is open, and returns what to print.
   * Paths are relative to `folder`, where the command was typed.
   */
  prepare: (words: string[], folder: string) => (() => Promise<string>) | null;
}
