import { createHmac } from "node:crypto";
import { identityToRecipient } from "age-encryption";
import { DateTime } from "luxon";
import { Refusal } from "@/lib/server/refusal";
import type { ObjectStore, StoredObject } from "@/lib/services/object-store";

// docs/backup.md describes the layout. Every later version must go on reading it.

/** What the server keeps of a recovery key. Neither opens a copy. */
export interface Keys {
  /** The public half. */
  recipient: string;
  /** Makes the names in the store, since a plain checksum would give away a known picture. */
  namingKey: string;
}

/** What a copy's name says. Two sites may share a key, after a move or a rehearsal. */
export interface Stamp {
  madeAt: Date;
  /** Tells its site from others: when that was connected, restored or recovered. */
  writer: number;
  /** When anyone last wrote to that site. */
  usedAt: number;
}

export type Copy = StoredObject & Stamp;

const TIME = "yyyyMMdd'T'HHmmssSSS'Z'";
const COPY = /\/copies\/(\d{8}T\d{9}Z)-(\w+)-(\w+)\.zip\.age$/;

export const hmac = (key: string, text: string): string =>
  createHmac("sha256", key).update(text).digest("hex");

/** Refuses a key with a typing mistake, which its own checksum shows. */
export async function keysOf(recoveryKey: string): Promise<Keys> {
  const recipient = await identityToRecipient(recoveryKey).catch(() => {
    // The library's message would quote the key.
    throw new Refusal(400, "offsite.invalid.recoveryKey", { field: "recoveryKey" });
  });
  return { recipient, namingKey: hmac(recoveryKey, "names") };
}

/** Each recovery key has a folder of its own, so sites can share a bucket. */
export const folderOf = ({ namingKey }: Keys): string =>
  `presente-${hmac(namingKey, "folder").slice(0, 16)}/`;

/** Where the binary value with this checksum lies. */
export const fileKey = (keys: Keys, checksum: string): string =>
  `${folderOf(keys)}files/${hmac(keys.namingKey, checksum).slice(0, 32)}.age`;

export const copyKey = (keys: Keys, { madeAt, writer, usedAt }: Stamp): string =>
  `${folderOf(keys)}copies/${DateTime.fromJSDate(madeAt).toUTC().toFormat(TIME, { locale: "en-US" })}-${writer.toString(36)}-${usedAt.toString(36)}.zip.age`;

export async function listPart(
  store: ObjectStore,
  keys: Keys,
  part: "files" | "lists",
): Promise<Map<string, StoredObject>> {
  const objects = new Map<string, StoredObject>();
  for await (const object of store.list(`${folderOf(keys)}${part}/`)) objects.set(object.key, object);
  return objects;
}

/** Newest first. A copy is written after all its files. */
export async function listCopies(store: ObjectStore, folder: string): Promise<Copy[]> {
  const copies: Copy[] = [];
  for await (const object of store.list(`${folder}copies/`)) {
    const [, time, writer = "", usedAt = ""] = COPY.exec(object.key) ?? [];
    if (!time) continue;
    const madeAt = DateTime.fromFormat(time, TIME, { zone: "utc" }).toJSDate();
    copies.push({ ...object, madeAt, writer: parseInt(writer, 36), usedAt: parseInt(usedAt, 36) });
  }
  return copies.sort((one, other) => +other.madeAt - +one.madeAt);
}

/**
 * The newest copy of the youngest site, and of each that ran on beside it. A recovery takes the first: that of the
 * site which was used last, since one that nobody uses goes on copying what is stale.
 */
export function rivalCopies<Each extends Stamp>(copies: Each[]): Each[] {
  const youngest = Math.max(...copies.map(({ writer }) => writer));
  return copies
    .filter((copy) => copy === copies.find(({ writer }) => writer === copy.writer))
    .filter(({ writer, madeAt }) => writer === youngest || +madeAt > youngest)
    .sort((one, other) => other.usedAt - one.usedAt);
}
