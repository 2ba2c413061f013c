import { SetupError } from "@/lib/server/env";

/** A backup that cannot be restored. The message is for a terminal, and a page words the `fault` itself. */
export class UnusableBackup extends SetupError {
  constructor(
    readonly fault: "damaged" | "incomplete" | "newer" | "foreign" | "needsKey" | "wrongKey",
    message: string,
  ) {
    super(message);
  }
}

export const damaged = (why: string): UnusableBackup =>
  new UnusableBackup("damaged", `The backup is damaged: ${why}.`);

export const missing = (what: string): UnusableBackup =>
  new UnusableBackup("incomplete", `The backup is damaged: ${what} is missing.`);

export const cutOff = (): UnusableBackup =>
  new UnusableBackup(
    "incomplete",
    "The backup is damaged: it is cut off, as by a download that did not finish.",
  );

export const tooNew = (): UnusableBackup =>
  new UnusableBackup(
    "newer",
    "The backup was made by a newer version of the site. Upgrade, then restore it.",
  );
