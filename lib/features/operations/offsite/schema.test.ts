import { generateX25519Identity } from "age-encryption";
import fc from "fast-check";
import { expect, test } from "vitest";
import { keysOf } from "./layout";
import { proofSchema, recoveryKeyField, storeSchema } from "./schema";

const typed = { bucket: " memorial ", keyId: "00 4a\u200b", secret: " a/b+c\n" };
const B2 = "https://s3.us-west-004.backblazeb2.com";
const R2 = "https://1a2b.r2.cloudflarestorage.com";

test.each([
  [" s3.us-west-004.backblazeb2.com ", B2, "us-west-004"],
  ["https://memorial.s3.us-west-004.backblazeb2.com/", B2, "us-west-004"],
  [`${R2}/memorial/`, R2, "auto"],
  ["https://store.example/storage/v1/s3?x#y", "https://store.example/storage/v1/s3", "us-east-1"],
])("the endpoint %s is understood, and again by the server", (given, endpoint, region) => {
  const store = storeSchema.parse({ ...typed, endpoint: given });
  expect(store).toEqual({ endpoint, region, bucket: "memorial", keyId: "004a", secret: "a/b+c" });
  expect(storeSchema.parse(store)).toEqual(store);
});

test.each([
  { endpoint: "ftp://a.example" },
  { endpoint: "" },
  { bucket: ".." },
  { bucket: "a/b" },
  { region: "a\nb" },
])("%o is refused", (wrong) => {
  const { error } = storeSchema.safeParse({ ...typed, endpoint: R2, ...wrong });
  expect(error?.issues[0]?.path).toEqual(Object.keys(wrong));
});

test("a recovery key is read however it was copied, and a wrong character is noticed", async () => {
  const key = await generateX25519Identity();
  const slips = [
    (c) => c,
    (c) => c.toLowerCase(),
    (c) => `${c} `,
    (c) => `\n${c}`,
    (c) => c.replace("0", "O").replace("8", "B"),
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...slips), { minLength: 74, maxLength: 74 }), (each) => {
      const copied = [...key].map((character, place) => each[place](character)).join("");
      expect(recoveryKeyField.parse(`# Clave de recuperación\n${copied}\n`)).toBe(key);
      expect(proofSchema.parse({ ending: copied }).ending).toBe(key.slice(-8));
    }),
  );
  const mistyped = key.slice(0, -1) + (key.endsWith("Q") ? "P" : "Q");
  await expect(keysOf(mistyped)).rejects.toMatchObject({
    status: 400,
    message: "offsite.invalid.recoveryKey",
  });
});
