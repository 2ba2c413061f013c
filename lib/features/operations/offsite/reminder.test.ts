import { buffer } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import { backupDownload } from "@/lib/features/operations/backup/download";
import { getDownloadStatus } from "@/lib/features/operations/backup/queries";
import { db } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { adoptRecovery, makeRecoveryKey } from "./commands";
import { remindOfBackup } from "./reminder";

// Nothing here sends the mail.
Object.assign(process.env, {
  SMTP_URL: "smtp://mail.invalid",
  MAIL_FROM: "site@example.org",
});
withDatabase();
afterEach(() => void vi.useRealTimers());

async function remindedAfter(days) {
  vi.setSystemTime(Date.now() + days * 86_400_000);
  await db().mail.deleteMany();
  await Promise.all([remindOfBackup(), remindOfBackup()]);
  return db().mail.findMany();
}

test("owners are reminded monthly until there is a copy off the server, and again when copies stop", async () => {
  for (const role of ["owner", "editor"]) {
    const names = { id: role, username: role, usernameKey: role, email: `${role}@example.org` };
    await db().user.create({ data: { ...names, passwordHash: "", role, language: "es" } });
  }
  expect(await remindedAfter(29)).toEqual([]);
  expect(await remindedAfter(2)).toMatchObject([
    { recipient: "owner@example.org", body: expect.stringMatching(/no envía copias[^]*\/es\/admin\/backup/) },
  ]);
  expect(await remindedAfter(29)).toEqual([]);
  expect(await remindedAfter(2)).toHaveLength(1);

  await remindedAfter(1);
  const access = { endpoint: "https://store.invalid", bucket: "b", keyId: "k", secret: "s", region: "auto" };
  await adoptRecovery((await makeRecoveryKey()).recoveryKey, { access, madeAt: new Date() });
  expect(await remindedAfter(1)).toEqual([]);
  expect(await remindedAfter(2)).toMatchObject([{ subject: expect.stringContaining("se detuvieron") }]);
  expect(await remindedAfter(29)).toEqual([]);
  await db().offsiteStore.updateMany({ data: { copiedAt: new Date(Date.now() + 2 * 86_400_000) } });
  expect(await remindedAfter(2)).toEqual([]);
});

test("only a download that was read to its end counts as one", async () => {
  await buffer(backupDownload("HEAD").body);
  await backupDownload("GET").body.cancel();
  expect(await getDownloadStatus()).toMatchObject({ downloaded: false });
  await buffer(backupDownload("GET").body);
  expect(await getDownloadStatus()).toMatchObject({ downloaded: true });
});
