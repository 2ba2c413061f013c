import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { MailServer } from "@/tests/support/mail-server";
import { deliverMail } from "./deliver";
import { getOutboxStatus, purgeOutbox, queueMail } from "./outbox";

const server = await MailServer.create();
Object.assign(process.env, server.settings);
withDatabase();

afterEach(async () => {
  vi.useRealTimers();
  await server.stop();
  server.received.length = 0;
  await db().mail.deleteMany();
});

const mail = (to: string, changes = {}) => ({ to, subject: "Petición", body: "Año", ...changes });
const later = (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);

test("a mail waits while the server is down, is sent once, and then loses its words", async () => {
  await queueMail(mail("ana@example.org"));
  await deliverMail();
  expect(await getOutboxStatus()).toMatchObject({ waiting: 1, trouble: "unreachable" });
  await server.start();
  later(1);
  await Promise.all([deliverMail(), deliverMail()]);
  later(60);
  await deliverMail();
  expect(server.received).toMatchObject([{ to: ["ana@example.org"], subject: "Petición", text: "Año\n" }]);
  expect(JSON.stringify(await db().mail.findMany())).not.toMatch(/ana@|Petición|Año/);
});

test("a mailbox that does not exist is given up, one that is busy is retried, and neither holds up the rest", async () => {
  await server.start();
  await queueMail(mail("unknown@example.org"), mail("busy@example.org"), mail("ana@example.org"));
  await deliverMail();
  expect(server.received.map(({ to }) => to)).toEqual([["ana@example.org"]]);
  expect(await getOutboxStatus()).toMatchObject({ waiting: 1, failed: 1, trouble: "deferred" });
});

test("a mail past its time is never sent", async () => {
  await server.start();
  await queueMail(mail("ana@example.org", { expiresAt: new Date(Date.now() + 60_000) }));
  later(2);
  await deliverMail();
  await purgeOutbox();
  expect(server.received).toEqual([]);
  expect(await db().mail.findMany()).toMatchObject([{ recipient: "", body: "", trouble: "expired" }]);
});
