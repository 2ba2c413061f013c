import { createDecipheriv, hkdfSync } from "node:crypto";
import { Decrypter } from "age-encryption";
import { LRUCache } from "lru-cache";
import { cutOff, damaged, UnusableBackup } from "./faults";

/** Bytes that can be read from any place, as a zip file needs, wherever they are kept. */
export interface Source {
  size: number;
  range: (start: number, end: number) => AsyncGenerator<Buffer>;
}

export function inBlocks(size: number, blockBytes: number, load: (place: number) => Promise<Buffer>): Source {
  const blocks = new LRUCache<number, Buffer>({ max: 4, ignoreFetchAbort: true, fetchMethod: load });
  async function* range(start: number, end: number): AsyncGenerator<Buffer> {
    if (start < 0 || end > size) throw cutOff();
    for (let at = start; at < end;) {
      const block = await blocks.forceFetch(Math.floor(at / blockBytes));
      const part = block.subarray(at % blockBytes).subarray(0, end - at);
      if (part.length === 0) throw cutOff();
      at += part.length;
      yield part;
    }
  }
  return { size, range };
}

export async function joined(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

/** Enough of its beginning to tell what it is. */
export async function headOf(source: Source): Promise<string> {
  return (await joined(source.range(0, Math.min(source.size, 4096)))).toString("latin1");
}

const AGE = { mark: "age-encryption.org/v1\n", nonce: 16, chunk: 2 ** 16, tag: 16 };

export const isEncrypted = async (source: Source): Promise<boolean> =>
  (await headOf(source)).startsWith(AGE.mark);

/**
 * What an age file holds; any other file as it is. The library opens the header, but reads the rest only from start
 * to end. Each chunk is sealed by itself (https://age-encryption.org/v1), so no decrypted file need be kept anywhere.
 */
export async function unlocked(source: Source, key?: string): Promise<Source> {
  if (!(await isEncrypted(source))) return source;
  if (!key)
    throw new UnusableBackup(
      "needsKey",
      "The backup is encrypted. Name a file with its recovery key in --key.",
    );
  const header = /^[^]*?\n--- .*\n/.exec(await headOf(source))?.[0];
  if (!header) throw cutOff();
  const decrypter = new Decrypter();
  decrypter.addIdentity(key);
  const fileKey = await decrypter.decryptHeader(Buffer.from(header, "latin1")).catch(({ message }: Error) => {
    if (!message.startsWith("no identity matched")) throw damaged("its beginning cannot be read");
    throw new UnusableBackup("wrongKey", "That recovery key does not open this backup.");
  });
  const start = header.length + AGE.nonce;
  const salt = await joined(source.range(header.length, start));
  const chunkKey = Buffer.from(hkdfSync("sha256", fileKey, salt, "payload", 32));
  const step = AGE.chunk + AGE.tag;
  const chunks = Math.ceil((source.size - start) / step);

  return inBlocks(source.size - start - chunks * AGE.tag, AGE.chunk, async (place) => {
    const from = start + place * step;
    const sealed = await joined(source.range(from, Math.min(from + step, source.size)));
    const nonce = Buffer.alloc(12);
    nonce.writeUInt32BE(place, 7);
    nonce[11] = Number(place === chunks - 1);
    try {
      const cipher = createDecipheriv("chacha20-poly1305", chunkKey, nonce, { authTagLength: AGE.tag });
      cipher.setAuthTag(sealed.subarray(-AGE.tag));
      return Buffer.concat([cipher.update(sealed.subarray(0, -AGE.tag)), cipher.final()]);
    } catch {
      throw place === chunks - 1 ? cutOff() : damaged("a part of it cannot be decrypted");
    }
  });
}
