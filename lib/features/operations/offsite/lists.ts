import { buffer, text } from "node:stream/consumers";
import { identityToRecipient } from "age-encryption";
import { decrypted, encrypted } from "@/lib/services/age";
import { type ObjectStore, payloadOf } from "@/lib/services/object-store";
import { folderOf, hmac, type Keys } from "./layout";

// The server cannot open a copy. So beside each one that passed its check lies a list of the files that it needs,
// which the server can open. As the store holds these, two servers or a recovered one never disagree on what may go.

/** What makes 32 bytes an X25519 private key. */
const PKCS8 = "302e020100300506032b656e04220420";

const listOpener = ({ namingKey }: Keys): Promise<CryptoKey> =>
  crypto.subtle.importKey("pkcs8", Buffer.from(PKCS8 + hmac(namingKey, "lists"), "hex"), "X25519", false, [
    "deriveBits",
  ]);

export const listKey = (copy: string): string => copy.replace("/copies/", "/lists/").replace(".zip", "");

export async function writeList(
  store: ObjectStore,
  keys: Keys,
  copy: string,
  files: Set<string>,
): Promise<void> {
  const names = Buffer.from(Array.from(files, (key) => key.slice(folderOf(keys).length)).join("\n"));
  const recipients = [keys.recipient, await identityToRecipient(await listOpener(keys))];
  await store.put(listKey(copy), payloadOf(await buffer(encrypted(names, ...recipients))));
}

export async function readList(store: ObjectStore, keys: Keys, copy: string): Promise<string[]> {
  const [folder, names] = [
    folderOf(keys),
    await text(decrypted(store.get(listKey(copy)), await listOpener(keys))),
  ];
  return names.split("\n").map((name) => folder + name);
}
