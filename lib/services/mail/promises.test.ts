import fc from "fast-check";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { DAY } from "@/lib/common/durations";
import { sendTestMail } from "@/lib/features/audience/mail/connect";
import type { MailAnswer } from "@/lib/features/audience/mail/news";
import { sendMailings } from "@/lib/features/audience/mailings/feeder";
import { subscribe } from "@/lib/features/audience/subscribers/commands";
import { requestErasure } from "@/lib/features/audience/supporters/erase";
import { sign } from "@/lib/features/campaign/petition/signing";
import { countWaiting, undoCounting } from "@/lib/features/campaign/petition/waiting";
import { mailResetLink } from "@/lib/features/operations/accounts/passwords";
import { db, transaction } from "@/lib/server/db";
import { addSubscribers, mailTo } from "@/tests/support/mailings";
import { later, withMail } from "@/tests/support/outbox";
import { signer } from "@/tests/support/petition";
import { type NewMail, queueMail } from "./outbox";
import { promiseAccountMail, takePlace } from "./promises";

const { server, connect, recipients } = await withMail();

const OWNER = "madre@example.org";
beforeAll(async () => {
  const names = { username: "Madre", usernameKey: "madre", language: "en" } as const;
  await db().user.create({ data: { id: "owner", ...names, email: OWNER, passwordHash: "", role: "owner" } });
  await db().text.createMany({ data: { key: "petition", en: "We ask.", es: "" }, skipDuplicates: true });
});

const promised = new Map<string, number>();
const came = new Map<string, number>();
let people = 0;
const forget = () => [promised, came].forEach((each) => each.clear());
beforeEach(forget);

const mail = (kind: NewMail["kind"], to = `other${people++}@example.org`): NewMail => ({
  ...{ kind, to, language: "en", subject: "News", body: "…" },
});

/** Whoever is told nothing expects their mail before the clock moves on. */
async function ask(form: (email: string) => Promise<MailAnswer>) {
  const email = `p${people++}@example.org`;
  const { message, mailAt } = await form(email);
  if (!message || mailAt) promised.set(email, mailAt ? Date.parse(mailAt) : Date.now());
}

const signs = (email: string) => sign({ ...signer(email), language: "es" });
const answer = (when: Date | "unknown" | null): MailAnswer =>
  when === "unknown" ? { success: true, message: when } : { success: true, mailAt: when?.toISOString() };

async function send() {
  while ((await sendMailings()) > 0);
  for (const to of recipients()) if (!came.has(to)) came.set(to, Date.now());
}

/** As a server at rest does, it looks for mail once an hour. */
async function wait(hours: number) {
  await send();
  for (let left = hours; left > 0; left--) {
    later(1.001);
    await send();
  }
}

const broken = () => [...promised].filter(([email, by]) => (came.get(email) ?? Date.now() + 1) > by);

const STEPS = {
  sign: () => ask(signs),
  subscribe: () => ask((email) => subscribe(email, "en")),
  erase: () => ask((email) => requestErasure(email, "en")),
  // Each in a transaction of its own, as on as many servers.
  elsewhere: () =>
    ask((email) =>
      transaction(async () => {
        const { promisedAt, when } = await takePlace();
        await queueMail({ ...mail("signature", email), promisedAt });
        return answer(when);
      }),
    ),
  invite: () =>
    ask((email) =>
      transaction(async () => {
        const when = await promiseAccountMail();
        await queueMail(mail("account", email));
        return answer(when);
      }),
    ),
  notice: () => queueMail(mail("notice")),
  toFamily: () => queueMail(mail("confirmation")),
  test: () => sendTestMail("owner", "en").catch((error) => expect(error.key).toBe("mail.trouble.limit")),
  mailing: () => mailTo("everyone", [], `News ${people++}`),
  count: countWaiting,
  undo: () => undoCounting(true),
  send,
};

test("whatever comes later, each mail goes by the time that was promised, and within the limit @full", async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(STEPS), "sign", "notice"),
    fc.integer({ min: 1, max: 7 }),
  );
  const crowd = fc.record({
    steps: fc.array(step, { minLength: 2, maxLength: 5 }),
    hours: fc.constantFrom(0, 1, 5, 18, 23),
  });
  await addSubscribers(["r1@example.org", "r2@example.org"]);
  const property = fc.asyncProperty(
    fc.constantFrom(10, 12, 20),
    fc.array(crowd, { minLength: 4, maxLength: 5 }),
    async (dailyLimit, crowds) => {
      await db().$executeRaw`TRUNCATE "Mail", "MailRound", "Mailing", "MailTemplate" CASCADE`;
      await connect({ dailyLimit });
      forget();
      server.received.length = 0;
      later(0);
      const sentAt: number[] = [];
      server.refuse = () => void sentAt.push(Date.now());
      for (const { steps, hours } of crowds) {
        await Promise.all(
          steps.flatMap(([name, times]) => Array.from({ length: times }, () => STEPS[name]())),
        );
        await wait(hours);
      }
      // Notices go on taking all that they may.
      while ([...promised].some(([email, by]) => !came.has(email) && by >= Date.now())) {
        await queueMail(mail("notice"), mail("notice"), mail("account"));
        await wait(6);
      }
      expect(broken()).toEqual([]);
      expect(sentAt.filter((at, place) => sentAt[place + dailyLimit] < at + DAY)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 21, numRuns: 5, endOnFailure: true });
});

test("of signers who arrive together, those told to look now get their mail now, and the rest by their day", async () => {
  await connect({ dailyLimit: 10 });
  later(0);
  const start = Date.now();
  await Promise.all(Array.from({ length: 30 }, STEPS.sign));
  await Promise.all([STEPS.notice(), STEPS.notice(), countWaiting()]);
  await send();
  expect(
    [...promised]
      .filter(([, by]) => by === start)
      .map(([email]) => email)
      .sort(),
  ).toEqual(recipients().sort());
  expect(recipients()).toHaveLength(9);

  // A notice does not wait for the whole line.
  later(24.5);
  await send();
  expect(
    recipients()
      .slice(9)
      .filter((to) => to.startsWith("other")),
  ).toHaveLength(1);
  for (let day = 2; day <= 3; day++) {
    later(24.5);
    await send();
  }
  expect(broken()).toEqual([]);
  expect(Math.max(...promised.values()) - start).toBeLessThan(3.5 * DAY);
});

test("no test and no warning touches the reserve, so a new password still comes", async () => {
  await connect({ dailyLimit: 5 });
  for (let press = 0; press < 6; press++) await STEPS.test();
  await STEPS.notice();
  await send();
  expect(recipients()).toHaveLength(4);
  expect(await mailResetLink(OWNER, "en")).toEqual({ success: true });
  await send();
  expect(server.received.at(-1).text).toContain("reset-password");
});
