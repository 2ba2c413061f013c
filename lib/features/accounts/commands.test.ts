import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { createAccount, invite } from "./commands";
import { requireOpenInvitation } from "./queries";

withDatabase();
afterEach(() => vi.useRealTimers());

async function newLink(email: string) {
  return Object.fromEntries(new URL(await invite({ email, role: "editor" })).searchParams);
}

test("an invitation expires after seven days", async () => {
  const link = await newLink("tia@example.org");
  vi.setSystemTime(Date.now() + 6.9 * 86_400_000);
  await expect(requireOpenInvitation(link)).resolves.toMatchObject({ role: "editor" });
  vi.setSystemTime(Date.now() + 0.2 * 86_400_000);
  await expect(requireOpenInvitation(link)).rejects.toMatchObject({ key: "accounts.invitation.expired" });
});

test("neither the key nor the password is stored", async () => {
  const link = await newLink("tio@example.org");
  await createAccount({ ...link, username: "Tío Ejemplo", password: "vela río colina" }, "es");
  const stored = JSON.stringify([await db().invitation.findMany(), await db().user.findMany()]);
  expect(stored).toContain("scrypt$");
  expect(stored).not.toMatch(new RegExp(`${link.key}|colina`));
});
