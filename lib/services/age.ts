import { ReadableStream as NodeStream } from "node:stream/web";
import { Decrypter, Encrypter } from "age-encryption";

type Bytes = Uint8Array | AsyncIterable<Uint8Array>;

/** One piece at a time, and only when it is asked for. Giving up closes the source. */
async function* through(
  bytes: Bytes,
  cipher: (stream: ReadableStream<Uint8Array>) => Promise<ReadableStream<Uint8Array>>,
): AsyncGenerator<Buffer> {
  const source = (async function* () {
    yield* bytes instanceof Uint8Array ? [bytes] : bytes;
  })();
  try {
    const stream = await cipher(NodeStream.from(source) as ReadableStream<Uint8Array>);
    for await (const piece of stream as NodeStream<Uint8Array>)
      yield Buffer.from(piece.buffer, piece.byteOffset, piece.length);
  } finally {
    await source.return();
  }
}

/** In the format of the `age` program, for the holder of any of these public keys' other halves. */
export function encrypted(bytes: Bytes, ...recipients: string[]): AsyncGenerator<Buffer> {
  const encrypter = new Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  return through(bytes, (stream) => encrypter.encrypt(stream));
}

/** Throws at once for another key's file, and on reaching the place where one is damaged or cut off. */
export function decrypted(bytes: Bytes, identity: string | CryptoKey): AsyncGenerator<Buffer> {
  const decrypter = new Decrypter();
  decrypter.addIdentity(identity);
  return through(bytes, (stream) => decrypter.decrypt(stream));
}

/** For one recipient: the header and its nonce, and a tag for every 64 KiB. */
export const encryptedSize = (size: number): number => 184 + size + 16 * Math.max(1, Math.ceil(size / 65536));
