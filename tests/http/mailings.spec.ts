import { inDatabaseOf } from "@/scripts/bench/sites";
import { db } from "@/lib/server/db";
import { expect, test } from "@/tests/support/fixtures";

const MAILINGS = "/api/admin/mailings";
const words = { subject: { en: "Rides" }, body: { en: "We need drivers." } };

test("bad input gets its reason, and without mail nothing is said to be sent", async ({ site }) => {
  const editor = await site.as("editor");
  const refusals: [string, object, number][] = [
    [MAILINGS, words, 400],
    [MAILINGS, { ...words, group: { kind: "donors" } }, 400],
    [MAILINGS, { ...words, group: { kind: "towns", choices: ["nowhere"] } }, 400],
    [MAILINGS, { ...words, body: {}, group: { kind: "everyone" } }, 400],
    [MAILINGS, { ...words, group: { kind: "volunteers" } }, 409],
    [`${MAILINGS}/test`, words, 409],
    [`${MAILINGS}/stop`, { id: "made-up" }, 404],
  ];
  for (const [path, body, status] of refusals)
    expect((await editor.call(path, body)).status, JSON.stringify(body)).toBe(status);
  expect(await editor.ok(`${MAILINGS}/reach`, { kind: "everyone" })).toMatchObject({ count: 0 });
  expect(await editor.text("/en/admin/home")).not.toContain('href="/en/admin/mailings"');
});

test("the counter takes any query, and a marked address is the same cached page", async ({ site }) => {
  const visitor = site.visitor();
  for (const query of ["", "?from=qr", "?from=ana@example.org", "?from=qr&from=mail&x=1"])
    expect(Object.keys(await visitor.ok(`/api/analytics/visitor_count${query}`))).toEqual(["count", "views"]);
  expect(await visitor.text("/en/timer?via=qr")).not.toContain("via=");
  const old = await visitor.fetch("/temporizador?via=qr");
  expect(old.headers.get("location")).toMatch(/\/es\/temporizador\?via=qr$/);
});

test("a mailing that is killed midway reaches everyone, and only a copy in flight can go again, as itself @full", async ({
  ownSite,
  mail,
}) => {
  const site = await ownSite({ ...mail.settings, MAIL_DAILY_LIMIT: "10000" });
  const emails = Array.from({ length: 130 }, (_, place) => `v${place}@example.org`);
  for (const email of emails)
    await site.visitor().ok("/api/volunteers", { name: "Ana", email, town: "Villa", ways: ["rides"] });
  const [owner, editor] = [await site.as("owner"), await site.as("editor")];
  mail.refuse = () => void (mail.attempts === 70 && site.stop("SIGKILL"));
  const mailing = { ...words, group: { kind: "volunteers" } };
  const answers = await Promise.all([owner, owner, editor].map((each) => each.ok(MAILINGS, mailing)));
  expect(answers.filter(({ repeated }) => !repeated)).toHaveLength(1);
  await expect.poll(() => mail.attempts).toBeGreaterThanOrEqual(70);
  await site.stop("SIGKILL");
  expect(mail.received.length).toBeLessThan(emails.length);

  // In place of waiting for the dead server's claim to lapse.
  await inDatabaseOf(site, () =>
    db().mail.updateMany({ where: { nextAttemptAt: { not: null } }, data: { nextAttemptAt: new Date() } }),
  );
  await site.start();
  await expect
    .poll(() => owner.text(`/en/admin/mailings/${answers[0].id}`), { timeout: 30_000 })
    .not.toContain(">Stop sending<");
  const copies = new Set(mail.received.map(({ to, headers }) => `${to} ${headers["message-id"]}`));
  expect([...copies].map((copy) => copy.split(" ")[0]).sort()).toEqual(emails.sort());
  // The round of 50 that had ended is not sent again.
  for (const { to } of mail.received.slice(0, 50)) expect(mail.to(to[0])).toHaveLength(1);
});
