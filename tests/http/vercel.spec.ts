import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { ROOT } from "@/lib/host/root";
import { startDaemon } from "@/tests/support/daemon";
import { savePage } from "@/tests/support/family-pages";
import { expect } from "@/tests/support/fixtures";
import { ON_POSTGRES, test } from "@/tests/support/hosting";
import { headOf } from "@/tests/support/html";
import { batch, HEIC } from "@/tests/support/photos";
import { query } from "@/tests/support/postgres";
import { startPushService, zoneAtNoon } from "@/tests/support/push-service";
import { FROM_SCRATCH, freePort, PASSWORD, TestSite } from "@/tests/support/site";
import { post, submission } from "@/tests/support/support-messages";

const CRON_SECRET = "the secret of the daily call";
const PHONE = { "user-agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" };
const vercel = JSON.parse(readFileSync(path.join(ROOT, "vercel.json"), "utf8"));

function writtenSince(time: number, folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.filter((file) => statSync(path.join(folder, file)).mtimeMs > time);
}

test("the cron is closed while it has no secret", async ({ site }) => {
  for (const authorization of ["", "Bearer ", "Bearer undefined"]) {
    expect((await site.visitor().fetch("/api/cron", { headers: { authorization } })).status).toBe(401);
  }
});

test("the build works as on Vercel: no launcher, no disk and no timers @full", async ({ keep, mail }) => {
  test.skip(!ON_POSTGRES, "needs TEST_DATABASE_URL");
  const service = keep(await startPushService());
  const secrets = { AUTH_SECRET: "a secret of thirty-two characters", CRON_SECRET };
  const site = keep(
    await TestSite.create(
      { VERCEL: "1", TRUST_PROXY: "", ...secrets, ...mail.settings, ...service.settings },
      FROM_SCRATCH,
    ),
  );
  site.settings.SITE_URL = site.url;
  const { DATABASE_URL, DATA_DIR, PORT } = site.settings;
  const task = vercel.buildCommand.split(" ").slice(2);

  expect((await site.run(task, { VERCEL_ENV: "preview" })).code).toBe(0);
  expect(await query(DATABASE_URL, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  const build = await site.run(task, {
    DATABASE_URL: `postgresql://pooler@127.0.0.1:${await freePort()}/none`,
    DATABASE_URL_UNPOOLED: DATABASE_URL,
  });
  expect(build).toMatchObject({ code: 0, stdout: expect.stringContaining("create_my_account") });
  site.output = build.stdout;

  const began = Date.now();
  const next = await startDaemon(
    [process.execPath, "node_modules/next/dist/bin/next", "start", "-p", PORT, "-H", "localhost"],
    () => fetch(`${site.url}/api/health`),
    { cwd: ROOT, env: { ...process.env, ...site.settings, TMPDIR: DATA_DIR } },
  );
  keep({ remove: () => next.stop("SIGKILL") });

  const link = Object.fromEntries(new URL(site.invitation).searchParams);
  const account = { email: "madre@example.org", username: "Madre Ejemplo", password: PASSWORD };
  await site.visitor().ok("/api/auth/create_account", { ...link, ...account });
  const owner = await site.logIn(account.username);
  const message_id = await post(site, { message: "Con ustedes siempre" });
  await owner.ok("/api/admin/post_moderation", { message_id, status: "A" });
  const [photo] = (await owner.ok("/api/admin/post_images", batch({ "photo.heic": HEIC }))).images;
  const head = headOf(await site.visitor().text(`/es/subscribirse/${message_id}`));
  expect(head["og:description"]).toBe("Con ustedes siempre");
  expect((await site.visitor().fetch(head["og:image"])).headers.get("content-type")).toBe("image/jpeg");

  expect(await site.visitor().text("/es")).toMatch(
    /<meta http-equiv="Content-Security-Policy" content="script-src (?![^"]*google)/i,
  );

  await test.step("the CDN may keep a public photo, and no instance serves it once it is deleted", async () => {
    const ask = async () => {
      const { status, headers } = await site.visitor().fetch(photo.image_path);
      return [status, headers.get("vercel-cdn-cache-control"), headers.get("vercel-cache-tag")];
    };
    expect(await ask()).toEqual([200, "max-age=75", "files"]);
    await owner.ok("/api/admin/post_delete_image", { image_id: photo.image_id });
    expect(await ask()).toEqual([404, null, null]);
  });

  await test.step("the middleware alone leads to a page, and answers for a made-up one", async () => {
    const { address } = await savePage(owner, { oldAddresses: ["/our-story"] });
    const arrived = await site.visitor().fetch("/our-story", { redirect: "follow" });
    expect([arrived.status, new URL(arrived.url).pathname]).toEqual([200, address.en]);
    expect((await site.visitor().fetch("/en/pages/made-up")).status).toBe(404);
  });

  await test.step("a post brings its notification, with no visit or timer", async () => {
    const dates = { birthDate: "", deathDate: "2024-09-13", deathTime: "12:00", timeZone: zoneAtNoon() };
    await owner.ok("/api/admin/site/dates", dates);
    const phone = service.phone((await owner.ok("/api/admin/notifications")).publicKey);
    await owner.ok("/api/admin/notifications", phone.subscription);
    await post(site);
    await expect.poll(() => phone.notices).toMatchObject([{ tag: "adminModeration" }]);
  });

  await test.step("the cron purges and sends, for its secret alone", async () => {
    await query(DATABASE_URL, `UPDATE "SignIn" SET "expiresAt" = now() - interval '1 day'`);
    await mail.stop();
    await site.visitor().ok("/api/email/send", submission({ subject: "Hola" }));
    const putOff = `SELECT 1 FROM "MailPause" WHERE trouble = 'unreachable'`;
    await expect.poll(() => query(DATABASE_URL, putOff)).not.toEqual([]);
    await mail.start();
    await query(DATABASE_URL, `UPDATE "MailPause" SET until = '2000-01-01'`);

    const [{ path: address, schedule }] = vercel.crons;
    expect(schedule, "the free plan allows one run a day").toMatch(/^\d+ \d+ \* \* \*$/);
    const cron = (secret: string) =>
      site.visitor().fetch(address, { headers: { authorization: `Bearer ${secret}` } });
    expect((await cron("another")).status).toBe(401);
    expect(await query(DATABASE_URL, `SELECT 1 FROM "SignIn"`)).toHaveLength(1);
    expect((await cron(CRON_SECRET)).status).toBe(200);
    expect(await query(DATABASE_URL, `SELECT 1 FROM "SignIn"`)).toEqual([]);
    await mail.take(account.email, /Hola/);
  });

  await site.visitor().text("/api/analytics/visitor_count", PHONE);
  await expect.poll(() => query(DATABASE_URL, `SELECT views FROM "VisitDay"`)).toEqual([{ views: 1 }]);
  expect([DATA_DIR, path.join(ROOT, ".next")].flatMap((folder) => writtenSince(began, folder))).toEqual([]);
  expect(next.output).not.toMatch(/"level":"error","event":"(?!mail not sent)/);
});
