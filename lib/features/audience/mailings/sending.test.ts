import { afterEach, expect, test, vi } from "vitest";
import { dayIn } from "@/lib/common/dates";
import { stopMailing } from "@/lib/features/audience/subscribers/leaving";
import { db } from "@/lib/server/db";
import { firstTry } from "@/lib/server/submissions";
import { findAccount } from "@/lib/services/mail/account";
import { claimRound } from "@/lib/services/mail/claim";
import * as outbox from "@/lib/services/mail/outbox";
import { sendRound } from "@/lib/services/mail/round";
import { addComing, addSubscribers, addVolunteer, letter, mailTo } from "@/tests/support/mailings";
import { later, withMail } from "@/tests/support/outbox";
import { nextTry } from "@/tests/support/tries";
import { endMailing, mailGroup } from "./commands";
import { sendMailings } from "./feeder";
import { findMailing, getReach } from "./queries";
import { mailingForm } from "./schema";

const { server, connect, recipients } = await withMail();
afterEach(() => db().$executeRaw`TRUNCATE "Volunteer", "Coming"`);

const readers = (count: number) => Array.from({ length: count }, (_, place) => `r${place}@example.org`);
const today = () => dayIn("America/New_York", Date.now());

test("the same words to the same group start once, whoever sends them, until a day has passed", async () => {
  await addSubscribers(readers(3));
  const answers = await Promise.all(["madre", "tía", "madre"].map((by) => mailGroup(letter("everyone"), by)));
  expect(answers.map(({ repeated }) => repeated).sort()).toEqual([false, true, true]);
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  await Promise.all([sendMailings(), sendMailings()]);
  expect(await mailTo("everyone")).toMatchObject({ repeated: true });
  expect(recipients().sort()).toEqual(readers(3));
  later(25);
  expect(await mailTo("everyone")).toMatchObject({ repeated: false });
});

test("words that were changed after a lost answer go only once the sender has been told", async () => {
  await addSubscribers(readers(1));
  const first = firstTry();
  await mailGroup(letter("everyone"), "madre", first);
  const [changed, retry] = [letter("everyone", [], "Changed"), nextTry(first)];
  await expect(mailGroup(changed, "madre", retry)).rejects.toThrow("mailings.earlierTry");
  expect(await mailGroup({ ...changed, another: true }, "madre", retry)).toMatchObject({ repeated: false });
  expect(await mailGroup({ ...changed, another: true }, "madre", retry)).toMatchObject({ repeated: true });
});

test("one language will do, but half of one will not", async () => {
  const group = { kind: "everyone" };
  const half = mailingForm.safeParse({ group, subject: { en: "Hi", es: "Hola" }, body: { es: "Texto" } });
  expect(half.error?.issues.map(({ path }) => path.join("."))).toEqual(["body.en"]);
  await addSubscribers(readers(1));
  await mailGroup(
    mailingForm.parse({ group, subject: { es: "Hola\nBcc: x" }, body: { es: "Texto" } }),
    "madre",
  );
  await sendMailings();
  expect(server.received).toMatchObject([
    { subject: "Hola Bcc: x", text: expect.stringMatching(/^Texto\s+You get this/) },
  ]);
});

test("stopping midway sends no more, and a mailing that has ended is not called stopped", async () => {
  await connect({ dailyLimit: 5 });
  await addSubscribers(readers(450));
  const { id } = await mailTo("everyone");
  await sendMailings();
  await Promise.all([endMailing(id), endMailing(id)]);
  later(25);
  await sendMailings();
  expect([recipients().length, await db().mailingBatch.count()]).toEqual([4, 0]);
  expect(await findMailing(id)).toMatchObject({
    stoppedAt: expect.any(Date),
    progress: { queued: 450, sent: 4, waiting: 0 },
  });

  await addVolunteer("driver@example.org", ["rides"]);
  const short = await mailTo("volunteers");
  await sendMailings();
  await endMailing(short.id);
  expect(await findMailing(short.id)).toMatchObject({ stoppedAt: null });
});

const notSent = async (id: string) => {
  const { queued, sent, waiting } = (await findMailing(id)).progress;
  return queued - sent - waiting;
};

test("a report that is read while copies move shows none as not sent", async () => {
  await addSubscribers(readers(120));
  const { id } = await mailTo("everyone");
  let sending = true;
  const shown = new Set();
  void sendMailings().finally(() => (sending = false));
  while (sending) shown.add(await notSent(id));
  expect(shown).toEqual(new Set([0]));
});

test("copies that are with the provider when it is stopped are not called unsent, and none is tried again", async () => {
  await connect({ dailyLimit: 5 });
  await addSubscribers(readers(10));
  const { id } = await mailTo("everyone");
  await sendMailings();
  later(25);
  const account = await findAccount();
  const round = await claimRound(account);
  await endMailing(id);
  expect(await notSent(id)).toBe(2);
  const full = round.mails[0].recipient;
  server.refuse = (address) => (address === full ? "452 4.2.2 Mailbox full" : undefined);
  await sendRound(account, round, Infinity);
  server.refuse = () => undefined;
  later(25);
  await sendMailings();
  expect([recipients().length, await notSent(id)]).toEqual([7, 3]);
});

test("news of an event leaves the family's own words to those who are coming in line", async () => {
  const { id: about } = await addComing("guest@example.org", "vigil");
  await server.stop();
  const { id } = await mailTo("coming", ["vigil"]);
  await sendMailings();
  await outbox.cancelMail([about], "notice");
  expect((await findMailing(id)).progress).toMatchObject({ queued: 1, waiting: 1 });
});

test("a failure between taking a batch and queueing it drops nobody, and who left meanwhile gets none", async () => {
  await connect({ dailyLimit: 1000 });
  await addSubscribers(readers(105));
  await mailTo("everyone");
  await stopMailing(["r104@example.org"], "unsubscribed");
  vi.spyOn(outbox, "queueMail").mockRejectedValueOnce(new Error("crash"));
  await expect(sendMailings()).rejects.toThrow("crash");
  while ((await sendMailings()) > 0);
  expect(recipients().sort()).toEqual(readers(104).sort());
});

test("a short mailing passes a long one, and an event's does not wait for tomorrow", async () => {
  vi.setSystemTime("2030-06-03T12:00:00-04:00");
  await connect({ dailyLimit: 10 });
  await addSubscribers(readers(450));
  await addVolunteer("driver@example.org", ["rides"]);
  await addComing("guest@example.org", "vigil");
  await mailTo("everyone");
  await sendMailings();
  later(1);
  expect(await getReach({ kind: "coming", choices: ["vigil"] })).toMatchObject({ finish: null });
  const { finish } = await getReach({ kind: "volunteers", choices: [] });
  await mailTo("volunteers");
  await mailTo("coming", ["vigil"]);
  await sendMailings();
  expect(recipients().slice(8)).toEqual(["guest@example.org"]);
  later(23.01);
  await sendMailings();
  expect([recipients()[9], finish]).toEqual(["driver@example.org", today()]);
});

test.each([8, 9, 24, 25])("a mailing to %i ends on the day that was foretold", async (count) => {
  vi.setSystemTime("2030-06-03T12:00:00-04:00");
  await connect({ dailyLimit: 10 });
  await addSubscribers(readers(count));
  const foretold = (await getReach({ kind: "everyone", choices: [] })).finish ?? today();
  const { id } = await mailTo("everyone");
  for (await sendMailings(); recipients().length < count; await sendMailings()) {
    expect(await findMailing(id)).toMatchObject({ finish: foretold, perDay: 8 });
    later(24.01);
  }
  expect(today()).toBe(foretold);
});

test("with no limit stated, the forecast keeps to the one that mailings assume", async () => {
  await addSubscribers(readers(361));
  expect(await getReach({ kind: "everyone", choices: [] })).toMatchObject({ count: 361, perDay: 360 });
});
