import { randomBytes } from "node:crypto";
import { generateX25519Identity, identityToRecipient } from "age-encryption";
import fc from "fast-check";
import { expect, test } from "vitest";
import { encrypted } from "@/lib/services/age";
import { inBlocks, joined, unlocked } from "./source";

const CHUNK = 2 ** 16;
const key = await generateX25519Identity();
const seal = async (plain: Buffer) => joined(encrypted(plain, await identityToRecipient(key)));

async function read(sealed: Buffer, start = 0, end?: number) {
  const blocks = inBlocks(sealed.length, 5000, async (place) =>
    sealed.subarray(place * 5000, (place + 1) * 5000),
  );
  const source = await unlocked(blocks, key);
  return joined(source.range(start, end ?? source.size));
}

test("any part of an age file reads as it was written", async () => {
  const sizes = fc.constantFrom(1, CHUNK - 1, CHUNK, CHUNK + 1, 2 * CHUNK, 150_000);
  await fc.assert(
    fc.asyncProperty(sizes, fc.noBias(fc.nat()), fc.noBias(fc.nat()), async (size, one, other) => {
      const plain = randomBytes(size);
      const [sealed, start] = [await seal(plain), one % size];
      const end = start + (other % (size - start + 1));
      expect((await read(sealed)).equals(plain)).toBe(true);
      expect((await read(sealed, start, end)).equals(plain.subarray(start, end))).toBe(true);
    }),
    { numRuns: 25 },
  );
});

test("one that is changed, or cut off even between two chunks, is refused", async () => {
  const sealed = await seal(randomBytes(2 * CHUNK));
  await expect(read(sealed.subarray(0, -CHUNK - 16))).rejects.toThrow("cut off");
  await expect(read(sealed.subarray(0, -1))).rejects.toThrow("cut off");
  await expect(read(Buffer.from(sealed).fill(0, 1000, 1010))).rejects.toThrow("cannot be decrypted");
});
