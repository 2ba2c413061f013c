import { isLang, type Lang } from "@/lib/common/language";
import { wordsOf } from "@/lib/common/text";
import { erasureKey } from "@/lib/features/community/moderation/commands";
import { changeQueue, THE_MODERATION } from "@/lib/features/community/moderation/lock";
import { gistOf, spaced } from "@/lib/features/community/moderation/shield";
import { UNKNOWN_ID } from "@/lib/i18n/routes";
import { db } from "@/lib/server/db";
import type { Post } from "@/lib/server/generated/client";
import { digest } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { insertRows } from "@/lib/server/sql";
import { refusingAmong } from "@/lib/services/mail/consent";
import type { Importer, Item } from "./importer";
import { asText, asTime, asWords, flagsOf } from "./values";

export type Row = Pick<Post, "firstName" | "lastName" | "anonymous" | "message" | "createdAt"> & {
  language?: Lang;
};

const SPANISH =
  /^(el|la|los|las|de|del|que|y|en|por|para|con|su|tu|te|un|una|es|lo|mi|mis|muy|mucho|dios|descanse|condolencias|pesame|bendiciones|fuerza|abrazos?|justicia|familia|paz)$/;
const ENGLISH =
  /^(the|and|of|to|for|with|in|is|are|you|your|we|i|his|her|my|so|sorry|god|rest|condolences|prayers|love|justice|family|peace)$/;

/** The former site kept no language. It only chooses a screen reader's voice and the moderators' filter. */
function languageOf(message: string): Lang {
  const words = wordsOf(message);
  const count = (common: RegExp): number => words.filter((word) => common.test(word)).length;
  return count(SPANISH) + Number(/[¿¡]/.test(message)) > count(ENGLISH) ? "es" : "en";
}

/** Posts are listed by serial. These are below zero and follow the date, so they precede all that was sent here. */
function serialAt(date: Date): number {
  const seconds = Math.floor((date.getTime() - Date.UTC(2000, 0)) / 1000);
  return Math.min(Math.max(seconds, 0), 2e9) - (2 ** 31 - 1);
}

const [YES, NO] = [/^(1|true|t|yes|y|a|approved)$/, /^(0?|false|f|no?|null)$/];

/** The public list is of approved messages, so it may say nothing of that. Whatever it does say must be plain. */
const isApproved = (given: Record<string, unknown>): boolean =>
  flagsOf(given, /^status$/).every((flag) => flag === "a" || flag === "approved") &&
  flagsOf(given, /^approved$/).every((flag) => YES.test(flag)) &&
  flagsOf(given, /^(rejected|deleted|hidden)(at)?$/).every((flag) => NO.test(flag));

export function searchColumns(row: Row): Pick<Post, "words" | "fingerprint"> {
  const words = spaced(`${row.firstName} ${row.lastName} ${row.message}`);
  return { words, fingerprint: digest(gistOf(row.message)) };
}

async function withSameIds(items: Item[]): Promise<Map<string, string>> {
  const where = { id: { in: items.map(({ oldId }) => oldId) } };
  const posts = await db().post.findMany({ where, select: { id: true, message: true } });
  return new Map(posts.map(({ id, message }) => [id, message]));
}

export const messages: Importer<Row> = {
  kind: "messages",
  read(given, clock) {
    if (!isApproved(given)) return null;
    const message = asWords(given.message);
    if (!message) throw new Refusal(400, "former.problems.empty");
    const names = [given.first_name ?? given.firstName, given.last_name ?? given.lastName];
    const named = flagsOf(given, /^anon(ymous)?$/).every((flag) => NO.test(flag));
    const [firstName = "", lastName = ""] = named ? names.map(asWords) : [];
    const createdAt = asTime(given.ts, clock).toJSDate();
    const language = isLang(given.lang) ? given.lang : undefined;
    return {
      content: `${asText(given.message_id) || asText(given.ts)} ${message}`,
      label: message,
      nameless: named && !firstName && !lastName,
      rank: createdAt.getTime(),
      row: { firstName, lastName, anonymous: !firstName && !lastName, message, createdAt, language },
    };
  },
  inTurn: changeQueue,
  async findTwins(items) {
    const posts = await withSameIds(items);
    // A restore may have taken away the note that an erased one had come.
    const keys = items.map(({ oldId, mark, row }) => [oldId, mark].map((id) => erasureKey(id, row.message)));
    const erased = await refusingAmong(keys.flat());
    return items.map(({ oldId, mark, row }, at) => {
      if (keys[at]?.some((key) => erased.has(key))) return mark;
      return posts.get(oldId) === row.message ? oldId : undefined;
    });
  },
  async store(items) {
    const { revision } = await db().moderation.findUniqueOrThrow({ where: THE_MODERATION });
    const oldId = { in: items.map((item) => item.oldId) };
    const once = (await db().formerItem.findMany({ where: { kind: "messages", oldId } })).map(
      (one) => one.rowId,
    );
    const ids = new Set([...(await withSameIds(items)).keys(), ...once, UNKNOWN_ID]);
    let serial = serialAt(items[0]?.row.createdAt ?? new Date());
    const where = { serial: { gte: serial, lt: 0 } };
    const serials = new Set(
      (await db().post.findMany({ where, select: { serial: true } })).map((p) => p.serial),
    );
    const posts = items.map(({ oldId, mark, row }) => {
      // It keeps its id where it can, so that its links need no redirect of their own.
      const id = /^[\w-]{1,64}$/.test(oldId) && !ids.has(oldId) ? oldId : mark;
      for (serial = Math.max(serial, serialAt(row.createdAt)); serials.has(serial);) serial++;
      ids.add(id);
      serials.add(serial);
      return {
        ...{ ...row, id, serial, revision, language: row.language ?? languageOf(row.message) },
        ...{ kind: "support", status: "A", email: "", mailbox: "", notified: true },
        ...searchColumns(row),
      };
    });
    await insertRows("Post", posts);
    return posts.map(({ id }) => id);
  },
};
