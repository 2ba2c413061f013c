import { z } from "zod";
import type { Trouble } from "@/lib/common/mail";
import { webLink } from "@/lib/i18n/fields";
import type { MessageValues, Translator } from "@/lib/i18n/translator";
import type { Shortage } from "@/lib/server/health";

export const TESTS = ["address", "proxy", "database", "mail", "spf", "dmarc", "backup", "disk"] as const;
export type Test = (typeof TESTS)[number];

/** Only "wrong" brings the line on Today. */
export type Level = "wrong" | "note" | "good";

/** Everything that a test can find. Each is worded in checkup.json, or in room.json if it is a shortage. */
export const LEVELS = {
  notLooked: "note",
  lookupFailed: "note",

  addressGood: "good",
  addressBorrowed: "note",
  addressNoAnswer: "note",
  addressLocal: "wrong",
  addressPlain: "wrong",
  addressUnknown: "wrong",
  addressElsewhere: "wrong",
  addressOutdated: "wrong",
  certificateBad: "wrong",
  certificateEnding: "wrong",

  proxyGood: "good",
  proxyUnseen: "note",
  proxyIgnored: "wrong",
  proxyTooFew: "wrong",
  proxyTooMany: "wrong",

  databaseGood: "good",
  databaseHosted: "good",
  databaseFilling: "wrong",
  databaseEmbedded: "note",
  databaseFull: "wrong",
  databaseReadOnly: "wrong",

  mailGood: "good",
  mailSlow: "note",
  mailMissing: "wrong",
  mailStopped: "wrong",

  senderNone: "note",
  senderProvided: "good",
  senderBorrowed: "wrong",
  senderExample: "wrong",
  spfGood: "good",
  spfProvided: "good",
  spfMissing: "wrong",
  spfMissingAtResend: "wrong",
  spfTwice: "wrong",
  spfOpen: "wrong",
  dmarcGood: "good",
  dmarcMissing: "wrong",
  dmarcBroken: "wrong",

  backupOffsite: "good",
  backupKeyUnsaved: "note",
  backupStopped: "wrong",
  backupGood: "good",
  backupNotYet: "note",
  backupNever: "wrong",
  backupOld: "wrong",
  backupFailing: "wrong",

  diskGood: "good",
  diskNone: "good",
  diskLow: "wrong",
  diskFull: "wrong",
} satisfies Record<string, Level>;

export type Outcome = keyof typeof LEVELS;

export interface Finding {
  outcome: Outcome;
  values?: MessageValues;
  /** What to add to the domain's DNS, as a TXT record. */
  record?: { name: string; value: string };
  /** Why mail is not going out. */
  trouble?: Trouble | "limit";
}

export type CheckUp = Record<Test, Finding>;

export interface WordedFinding {
  test: Test;
  level: Level;
  heading: string;
  verdict: string;
  /** What was found, and then what to do about it. */
  lines: string[];
}

const SHORTAGES = ["diskFull", "databaseFull", "databaseReadOnly"] as const satisfies Shortage[];

export function isShortage(outcome: Outcome): outcome is Shortage {
  return SHORTAGES.some((shortage) => shortage === outcome);
}

export interface Warning {
  /** Only for a lack of room. */
  state?: "low" | "full";
  heading: string;
  says: string;
  next: string;
}

/** Nothing while there is room enough. It is spelled out on Today, and mailed. */
export function wordRoom(
  { disk, database }: Pick<CheckUp, "disk" | "database">,
  t: Translator,
): Required<Warning> | null {
  for (const { outcome } of [disk, database]) {
    if (isShortage(outcome))
      return {
        state: "full",
        heading: t("room.full"),
        says: t(`room.cause.${outcome}`),
        next: t(`room.remedy.${outcome}`),
      };
  }
  for (const { outcome, values } of [disk, database]) {
    if (outcome === "diskLow" || outcome === "databaseFilling")
      return {
        state: "low",
        heading: t("room.low"),
        says: t(`checkup.says.${outcome}`, values),
        next: t(`checkup.next.${outcome}`),
      };
  }
  return null;
}

/** Spelled out on Today too. Nothing while the certificate is being renewed in time. */
export function wordCertificate({ address: { outcome, values } }: CheckUp, t: Translator): Warning | null {
  if (outcome !== "certificateEnding" && outcome !== "certificateBad") return null;
  return {
    heading: t(`checkup.warnings.${outcome}`),
    says: t(`checkup.says.${outcome}`, values),
    next: t(`checkup.next.${outcome}`),
  };
}

export const heartbeatForm = z.object({ url: webLink("checkup.heartbeat.required") });

export function countWrong(checkUp: CheckUp): number {
  return TESTS.filter((test) => LEVELS[checkUp[test].outcome] === "wrong").length;
}
