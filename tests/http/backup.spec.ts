import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import pg from "pg";
import { startEmbeddedDatabase } from "@/lib/host/embedded-database";
import { everyRow, manifestOf, unzip } from "@/tests/support/backups";
import { savePage } from "@/tests/support/family-pages";
import { expect, test } from "@/tests/support/fixtures";
import { newPerson, tryLogin, turnOnCodes } from "@/tests/support/people";
import { batch, noise } from "@/tests/support/photos";
import { TestSite } from "@/tests/support/site";
import { post, SUPPORT, unique } from "@/tests/support/support-messages";
import { keyIn, statement, UPDATES } from "@/tests/support/updates";

const BACKUP = "/api/admin/export/backup";
const NEW_SECRET = { AUTH_SECRET: "another secret, of thirty-two characters" };

const inFolderOf = (site: TestSite, name: string) => path.join(site.settings.DATA_DIR, name);

const refusal = (reason: string) => ({
  code: 1,
  stdout: "",
  stderr: expect.stringMatching(`^.*${reason}.*\\n$`),
});

async function cli(site: TestSite, ...words: string[]) {
  const { code, stdout, stderr } = await site.run(["cli", ...words]);
  expect(code, stderr).toBe(0);
  return stdout;
}

async function connected<T>(url: string | undefined, work: (client: pg.Client) => Promise<T>) {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** Of a site that is stopped. */
async function rowsOf(site: TestSite) {
  if (site.settings.DATABASE_URL) return connected(site.settings.DATABASE_URL, everyRow);
  const { url, stop } = await startEmbeddedDatabase(inFolderOf(site, "database"));
  return connected(url, everyRow).finally(stop);
}

/** As a hosted database does: the site's user owns it, and has no other right. Returns the way to clean up. */
async function withoutSuperuser(site: TestSite) {
  const [url, user] = [new URL(site.settings.DATABASE_URL), unique("presente_test_")];
  const onServer = (sql: string) => connected(process.env.TEST_DATABASE_URL, (client) => client.query(sql));
  await onServer(
    `CREATE ROLE ${user} LOGIN PASSWORD '${user}'; ALTER DATABASE ${url.pathname.slice(1)} OWNER TO ${user}`,
  );
  site.settings.DATABASE_URL = Object.assign(url, { username: user, password: user }).href;
  return () => onServer(`DROP ROLE ${user}`);
}

const cleanUps: (() => Promise<unknown>)[] = [];
test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

async function stoppedSite(settings: Record<string, string>, embedded: boolean) {
  const site = await TestSite.create(settings, { embedded });
  cleanUps.push(() => site.remove());
  if (!embedded) cleanUps.push(await withoutSuperuser(site));
  return site;
}

test("the owner downloads a backup, and the CLI writes one beside the running site @full @embedded", async ({
  site,
}) => {
  const owner = await site.as("owner");
  const id = await post(site);
  const response = await owner.fetch(BACKUP);
  expect(response.headers.get("cache-control")).toBe("private, no-store");
  expect(response.headers.get("content-disposition")).toMatch(
    /^attachment; filename="presente-backup-.*\.zip"$/,
  );
  const entries = await unzip(Buffer.from(await response.arrayBuffer()));
  expect(String(entries.get("tables/Post.jsonl"))).toContain(id);
  expect(entries.has("tables/SignIn.jsonl")).toBe(false);
  expect((await owner.fetch(BACKUP, { method: "HEAD" })).status).toBe(200);
  expect(await owner.text("/es/admin/backup")).toContain("/api/admin/export/encrypted_backup");
  expect(await owner.text("/es/admin/check")).toContain('href="/es/admin/backup"');

  const file = inFolderOf(site, "copia del año.zip");
  await cli(site, "backup", file);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  expect(manifestOf(await unzip(await readFile(file))).format).toBe(1);

  const refusals: [string[], string][] = [
    [["backup"], "Usage"],
    [["backup", inFolderOf(site, "secret")], "is not a backup"],
    [["backup", inFolderOf(site, "nowhere/site.zip")], "folder does not exist"],
    [["restore", file], site.settings.DATABASE_URL ? "add --replace" : "Stop it"],
  ];
  for (const [words, reason] of refusals) expect(await site.run(["cli", ...words])).toEqual(refusal(reason));
});

// Without a PostgreSQL server, the site in the middle is embedded too.
test("a site moves to the other database and back, whole, under a new secret @full", async ({ mail }) => {
  test.slow();
  const first = await (await stoppedSite(mail.settings, true)).start();
  const owner = await first.as("owner");
  const person = await newPerson(first, "editor");
  const { nextCode } = await turnOnCodes(person.client);
  const message = await post(first, { message: "Te extrañamos 🕯" }, "A");
  await owner.ok("/api/admin/post_images", batch({ "vela.jpg": await noise(900, 600).jpeg().toBuffer() }));
  await first.visitor().ok("/api/updates/subscribe", { email: "ana@example.org" });
  await first.visitor().ok("/api/updates/confirm", { key: keyIn((await mail.take("ana@example.org")).text) });
  await owner.ok(`${UPDATES}/mail`, { id: (await owner.ok(UPDATES, statement())).id });
  await savePage(owner, { oldAddresses: ["/our-story"] });
  const unsubscribeKey = keyIn((await mail.take("ana@example.org")).text);
  await first.stop();
  const rows = await rowsOf(first);

  const middle = await stoppedSite({}, !process.env.TEST_DATABASE_URL);
  const last = await stoppedSite({ ...mail.settings, ...NEW_SECRET }, true);
  await rm(last.settings.DATA_DIR, { recursive: true });
  for (const [from, to] of [
    [first, middle],
    [middle, last],
  ]) {
    await cli(from, "backup", inFolderOf(from, "site.zip"));
    expect(await cli(to, "restore", inFolderOf(from, "site.zip"))).toContain("is restored");
    expect(await rowsOf(to)).toEqual(rows);
  }

  await last.start();
  expect(last.invitation).toBe("");
  expect((await last.visitor().ok(SUPPORT))[0].message_id).toBe(message);
  expect(await tryLogin(last, person.username)).not.toBe(200);
  expect(await tryLogin(last, person.username, { code: nextCode() })).toBe(200);
  const again = await last.logIn("test-owner");
  const subscribers = () => again.text("/api/admin/export/subscribers.csv");
  expect(await subscribers()).toContain("ana@example.org");
  expect(await (await last.visitor().fetch("/our-story", { redirect: "follow" })).text()).toContain(
    "Little, so far.",
  );
  await last.visitor().ok("/api/updates/unsubscribe", { key: unsubscribeKey });
  expect(await subscribers()).not.toContain("ana@example.org");
  await post(last);
});

test("a site that is running on PostgreSQL goes on with the restored one @full", async () => {
  test.skip(!process.env.TEST_DATABASE_URL, "The embedded database is restored with the site stopped.");
  const site = await (await stoppedSite({}, false)).start();
  const owner = await site.as("owner");
  const kept = await post(site, {}, "A");
  const file = inFolderOf(site, "downloaded.zip");
  await writeFile(file, Buffer.from(await (await owner.fetch(BACKUP)).arrayBuffer()));
  await post(site, {}, "A");

  const said = await cli(site, "restore", file, "--replace");
  expect(await readdir(inFolderOf(site, "backups"))).toEqual([/[^/]+before-restore\.zip/.exec(said)?.[0]]);
  expect((await owner.fetch(BACKUP)).status).toBe(401);
  await site.logIn("test-owner");
  expect((await site.visitor().ok(SUPPORT)).map(({ message_id }) => message_id)).toEqual([kept]);
  await post(site);
});
