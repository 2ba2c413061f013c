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

export interface Copy extends StoredObject {
  madeAt: Date;
  /** Changes when a site is connected, restored or recovered. */
  writer: string;
}

const TIME = "yyyyMMdd'T'HHmmssSSS'Z'";
const COPY = /\/copies\/(\d{8}T\d{9}Z)-(\w+)\.zip\.age$/;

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

export const copyKey = (keys: Keys, madeAt: Date, writer: string): string =>
  `${folderOf(keys)}copies/${DateTime.fromJSDate(madeAt).toUTC().toFormat(TIME, { locale: "en-US" })}-${writer}.zip.age`;

export async function listPart(
  store: ObjectStore,
  keys: Keys,
  part: "copies" | "files" | "lists",
): Promise<Map<string, StoredObject>> {
  const objects = new Map<string, StoredObject>();
  for await (const object of store.list(`${folderOf(keys)}${part}/`)) objects.set(object.key, object);
  return objects;
}

/** Newest first. A copy is written after all its files. */
export async function listCopies(store: ObjectStore, keys: Keys): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const object of (await listPart(store, keys, "copies")).values()) {
    const [, time, writer] = COPY.exec(object.key) ?? [];
    if (time && writer)
      copies.push({ ...object, writer, madeAt: DateTime.fromFormat(time, TIME, { zone: "utc" }).toJSDate() });
  }
  return copies.sort((one, other) => +other.madeAt - +one.madeAt);
}
