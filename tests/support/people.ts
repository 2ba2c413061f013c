import { TOTP } from "otpauth";
import type { Role } from "@/lib/common/roles";
import type { Client } from "./client";
import { query } from "./postgres";
import { PASSWORD, type TestSite } from "./site";
import { unique } from "./support-messages";

export const PEOPLE = "/api/admin/people";
export const CODES = "/api/admin/account/authenticator";
export const NEW_PASSWORD = "otra luz en el puerto";

export const parametersOf = (link: string) => Object.fromEntries(new URL(link).searchParams);

export const roleOf = async (client: Client) => (await client.ok("/api/auth/is_logged_in")).role;

/** A new account, invited by the site's owner and signed in. */
export async function newPerson(site: TestSite, role: Role) {
  const username = unique("persona-");
  const email = `${username}@example.org`;
  const { link } = await (await site.as("owner")).ok(`${PEOPLE}/invite`, { role, language: "es" });
  await site
    .visitor()
    .ok("/api/auth/create_account", { ...parametersOf(link), email, username, password: PASSWORD });
  const client = await site.logIn(username);
  const id: string = (await client.ok("/api/auth/is_logged_in")).userId;
  return { id, username, email, client };
}

/** Makes all of a person's sign-ins older. It needs a site on PostgreSQL. */
export function ageSignIns(site: TestSite, username: string, hours: number) {
  return query(
    site.settings.DATABASE_URL ?? "",
    `UPDATE "SignIn" SET "provedAt" = "provedAt" - interval '${hours} hours', "expiresAt" = "expiresAt" - interval '${hours} hours'
     WHERE "userId" = (SELECT id FROM "User" WHERE username = '${username}')`,
  );
}

/**
 * Turns on the authenticator. `nextCode()` gives the coming step's code, which the site accepts early.
 * A code lasts only a minute, so ask for it just before its use.
 */
export async function turnOnCodes(client: Client) {
  const { secret } = await client.ok(`${CODES}/start`, { currentPassword: PASSWORD });
  const app = new TOTP({ secret });
  const usedCode = app.generate();
  const recoveryCodes: string[] = (await client.ok(`${CODES}/confirm`, { code: usedCode })).recoveryCodes;
  return { usedCode, nextCode: () => app.generate({ timestamp: Date.now() + 30_000 }), recoveryCodes };
}

/** The status of a login from a new address. */
export async function tryLogin(site: TestSite, username: string, changes: object = {}) {
  return (await site.visitor().call("/api/auth/login", { username, password: PASSWORD, ...changes })).status;
}

export async function tryReset(site: TestSite, link: string) {
  const reset = { ...parametersOf(link), password: NEW_PASSWORD };
  return (await site.visitor().call("/api/auth/reset_password", reset)).status;
}
