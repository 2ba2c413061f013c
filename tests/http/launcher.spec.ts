import { spawn } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import path from "node:path";
import { expect, keepClearOfMidnight, test } from "@/tests/support/fixtures";
import { FROM_SCRATCH, freePort, PASSWORD, TestSite } from "@/tests/support/site";
import { post, SUPPORT } from "@/tests/support/support-messages";

const linkOf = (site: TestSite) => Object.fromEntries(new URL(site.invitation).searchParams);

test("the owner's link is printed until an account exists, and then every earlier one is void @full", async ({
  ownSite,
}) => {
  const site = await ownSite({ OWNER_EMAIL: "Madre@example.org" });
  expect(site.output).toContain("CAPTCHA is off");
  const first = linkOf(site);
  expect(first.email).toBe("madre@example.org");
  await site.restart();
  await site
    .visitor()
    .ok("/api/auth/create_account", { ...linkOf(site), username: "Madre Ejemplo", password: PASSWORD });
  expect((await site.visitor().call("/api/auth/outstanding_invite", first)).status).toBe(409);

  const owner = await site.logIn("madre ejemplo");
  expect(await site.stop("SIGINT")).toBe(0);
  await site.start();
  expect(site.invitation).toBe("");
  expect((await owner.ok("/api/auth/is_logged_in")).role).toBe("owner");
});

test("a new DATA_DIR, however deep, is locked while in use and opens again after a crash @full @embedded", async () => {
  const site = await TestSite.create({ DATABASE_URL: "" }, FROM_SCRATCH);
  try {
    await site.start({
      DATA_DIR: path.join(site.settings.DATA_DIR, "a long folder name ".repeat(6), "niño"),
    });
    const id = await post(site, {}, "A");
    const second = await site.run(["start"], { PORT: String(await freePort()) });
    expect([second.code, second.stderr]).toEqual([1, expect.stringMatching(/^DATA_DIR .* is in use.*\n$/)]);
    await site.stop("SIGKILL");
    await site.start();
    expect((await site.visitor().ok(SUPPORT))[0].message_id).toBe(id);
  } finally {
    await site.remove();
  }
});

test("the CLI invites with the site stopped, and says what is wrong with its words @full @embedded", async ({
  ownSite,
}) => {
  const site = await ownSite();
  await site.as("editor");
  await site.stop();
  const link = await site.invite("tia@example.org", "owner");
  await rm(path.join(site.settings.DATA_DIR, "secret"));
  await site.start();
  expect((await site.visitor().ok("/api/auth/outstanding_invite", link)).role).toBe("owner");

  const refusals = {
    "invite nobody": "Usage",
    "invite a@example.org --role king": "Usage",
    "invite --what": "Usage",
    dance: "no command",
    "invite test-editor@example.org": "already exists",
  };
  for (const [words, reason] of Object.entries(refusals)) {
    expect(await site.run(["cli", ...words.split(" ")])).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  }
});

test("a wrong setting stops the start with a line that names it @full", async ({ site }) => {
  const nothingThere = `postgresql://nobody@127.0.0.1:${await freePort()}/none`;
  const oldNode = `Object.defineProperty(process.versions, "node", { value: "18.20.0" })`;
  const wrong = [
    [{ PORT: "eighty" }, "PORT"],
    [{ CAPTCHA: "recaptcha" }, "RECAPTCHA_KEY"],
    [{ DATABASE_URL: nothingThere, PORT: String(await freePort()) }, "DATABASE_URL"],
    // The running site has the port, which is tried before the database.
    [{ DATABASE_URL: nothingThere }, "is in use.*set PORT"],
    [{ DATABASE_URL: "", DATA_DIR: path.join(import.meta.filename, "data") }, "DATA_DIR"],
    [{ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(oldNode)}` }, "too old. Install"],
  ] as const;
  for (const [settings, name] of wrong) {
    const { code, stderr } = await site.run(["start"], settings);
    expect([code, stderr]).toEqual([1, expect.stringMatching(`^.*${name}.*\\n$`)]);
  }
});

test("the counter counts people once a day, skips bots and prefetches, and is saved on stop @full @embedded", async ({
  ownSite,
}) => {
  await keepClearOfMidnight();
  const site = await ownSite();
  const phone =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";
  const [ana, luis] = [site.visitor(), site.visitor()];
  const view = async (client, headers = {}) =>
    JSON.parse(await client.text("/api/analytics/visitor_count", { "user-agent": phone, ...headers }));
  for (const client of [ana, ana, luis]) await view(client);
  await view(site.visitor(), { "user-agent": "Googlebot/2.1" });
  expect(await view(site.visitor(), { "sec-purpose": "prefetch" })).toEqual({ count: 2, views: 3 });
  await site.restart();
  await view(ana);
  await site.restart();
  expect(await view(ana, { "user-agent": "Twitterbot/1.0" })).toEqual({ count: 2, views: 4 });
  expect(ana.cookies.size).toBe(0);
  expect(await ana.ok("/api/health")).toEqual({ success: true });
});

test("SIGTERM sent to npm reaches the site @full", async () => {
  const site = await TestSite.create({}, FROM_SCRATCH);
  const npm = spawn("npm", ["start"], { env: { ...process.env, ...site.settings } });
  let output = "";
  npm.stdout.on("data", (chunk) => (output += chunk));
  try {
    await expect.poll(() => output, { timeout: 90_000 }).toContain("The site is running");
  } finally {
    npm.kill("SIGTERM");
    await once(npm, "exit");
    await site.remove();
  }
  await expect.poll(() => output).toContain('"event":"stopped"');
});
