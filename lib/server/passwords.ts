import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** 32 MB and three passes. Each hash records its own cost, so this can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // NFKC: phones and computers spell the same accented letter differently.
    scrypt(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join("$");
}

/** Takes as long without a hash as with one, so that the time does not tell which accounts exist. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", expected] = hash?.split("$") ?? [];
  const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, "hex"));
}
