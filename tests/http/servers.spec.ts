import { solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import type { Client } from "@/tests/support/client";
import { expect } from "@/tests/support/fixtures";
import { ON_POSTGRES, test } from "@/tests/support/hosting";
import { headOf } from "@/tests/support/html";
import { NGINX, startNginx } from "@/tests/support/nginx";
import { query } from "@/tests/support/postgres";
import { FROM_SCRATCH, freePort, PASSWORD, TestSite } from "@/tests/support/site";
import { submission, SUPPORT } from "@/tests/support/support-messages";

test.skip(!ON_POSTGRES || !NGINX, "needs TEST_DATABASE_URL and nginx");

const PHONE = {
  "user-agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1",
};
const WORDS = "¡Ánimo, familia!";

/** nginx keeps an answer for 20 s. */
const PAST_NGINX = { timeout: 40_000 };

async function solved(client: Client) {
  const { challenge } = await client.ok("/api/captcha");
  return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
}

test("two servers behind nginx are one site, and it goes on when one is killed @full", async ({
  keep,
  mail,
}) => {
  const port = await freePort();
  const shared = {
    SITE_URL: `http://localhost:${port}`,
    AUTH_SECRET: "one secret for all of the servers",
    CAPTCHA: "",
    ...mail.settings,
  };
  const one = keep(await TestSite.create(shared, FROM_SCRATCH));
  const { DATABASE_URL } = one.settings;
  const two = keep(await TestSite.create({ ...shared, DATABASE_URL }, FROM_SCRATCH));
  await Promise.all([one.start(), two.start()]);
  const nginx = keep(await startNginx([one.settings.PORT, two.settings.PORT], { port }));
  const owner = nginx.visitor();
  owner.headers.origin = nginx.url;

  await test.step("starting at once, they migrate and seed once", async () => {
    const repeats = `SELECT migration_name FROM _prisma_migrations GROUP BY 1 HAVING count(*) > 1
      UNION SELECT "titleEn" FROM "TimelineEntry" GROUP BY 1, day HAVING count(*) > 1`;
    expect(await query(DATABASE_URL, repeats)).toEqual([]);
    expect(one.output + two.output).not.toContain("AUTH_SECRET");
  });

  await test.step("a captcha, a sign-in and a rate limit hold on both", async () => {
    const link = Object.fromEntries(new URL(one.invitation).searchParams);
    const account = { email: "madre@example.org", username: "Madre Ejemplo", password: PASSWORD };
    const token = await solved(one.visitor());
    await two.visitor().ok("/api/auth/create_account", { ...link, ...account, token });
    expect((await one.visitor().call(SUPPORT, submission({ token }))).status).toBe(400);

    await owner.ok("/api/auth/login", { ...account, token: await solved(owner) });
    for (const { url } of [one, two])
      expect((await owner.ok(`${url}/api/auth/is_logged_in`)).role).toBe("owner");

    const eager = one.visitor();
    const statuses = [];
    for (let tries = 0; tries < 62; tries++) {
      statuses.push((await eager.call([one, two][tries % 2].url + SUPPORT, submission())).status);
    }
    expect(statuses).toEqual([...Array(60).fill(400), 429, 429]);
  });

  await test.step("a mail is sent once, and a visitor is counted once", async () => {
    const letter = submission({ subject: "Hola", token: await solved(owner) });
    await nginx.visitor().ok("/api/email/send", letter);
    const reader = one.visitor();
    for (const { url } of [one, two]) await reader.text(`${url}/api/analytics/visitor_count`, PHONE);
    const totals = `SELECT sum(visitors)::int AS visitors, sum(views)::int AS views FROM "VisitDay"`;
    await expect
      .poll(() => query(DATABASE_URL, totals), { timeout: 40_000 })
      .toEqual([{ visitors: 1, views: 2 }]);
    await mail.take("madre@example.org", /Hola/);
    expect(mail.received.filter(({ subject }) => subject.includes("Hola"))).toEqual([]);
  });

  await test.step("the support journey goes on while one is killed", async () => {
    const visitor = nginx.visitor();
    const moved = await visitor.fetch("/subscribirse?fbclid=1");
    expect(new URL(moved.headers.get("location"), nginx.url).href).toBe(
      `${nginx.url}/es/subscribirse?fbclid=1`,
    );
    expect((await visitor.fetch("/es/nada")).status).toBe(404);
    const { message_id } = await visitor.ok(
      SUPPORT,
      submission({ message: WORDS, token: await solved(visitor) }),
    );
    const link = `/es/subscribirse/${message_id}`;
    expect(await visitor.text(link)).not.toContain(WORDS);

    const crowd = Array.from({ length: 40 }, () => nginx.visitor().fetch(SUPPORT));
    await Promise.race(crowd);
    await one.stop("SIGKILL");
    expect((await Promise.all(crowd)).map(({ status }) => status)).toEqual(Array(40).fill(200));

    await owner.ok("/api/admin/post_moderation", { message_id, status: "A" });
    expect(await owner.text(link)).toContain(WORDS);
    await expect.poll(() => visitor.text(`${link}?fbclid=2`), PAST_NGINX).toContain(WORDS);
    const card = headOf(await visitor.text(link))["og:image"];
    expect((await visitor.fetch(card)).headers.get("content-type")).toBe("image/jpeg");
    expect((await visitor.fetch(link, { headers: { rsc: "1" } })).headers.get("x-cache")).toBeNull();
    await visitor.ok(SUPPORT, submission({ token: await solved(visitor) }));

    await owner.ok("/api/admin/post_moderation", { message_id, status: "R" });
    await expect.poll(() => visitor.text(link), PAST_NGINX).not.toContain(WORDS);
    await expect.poll(async () => (await visitor.fetch(card)).status, PAST_NGINX).toBe(404);
  });

  await one.start({ AUTH_SECRET: "" });
  await expect.poll(() => one.output).toContain("Give all servers the same AUTH_SECRET");
});
