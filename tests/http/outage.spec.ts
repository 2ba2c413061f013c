import pg from "pg";
import { expect, expectAccessible, open } from "@/tests/support/fixtures";
import { logOf, ON_POSTGRES, storedMessages, test } from "@/tests/support/hosting";
import { NGINX, startNginx } from "@/tests/support/nginx";
import { POSTGRES, query, startPostgres } from "@/tests/support/postgres";
import { TestSite } from "@/tests/support/site";
import { post, submission, SUPPORT } from "@/tests/support/support-messages";

test.skip(!ON_POSTGRES || !POSTGRES || !NGINX, "needs TEST_DATABASE_URL, PostgreSQL's programs and nginx");

const WORDS = "Aquí seguimos, pase lo que pase.";

test("the site rides out a stopped and a frozen PostgreSQL without a restart @full", async ({
  keep,
  page,
}) => {
  const postgres = keep(await startPostgres());
  const site = keep(await TestSite.create({ DATABASE_URL: postgres.url }));
  await site.start();
  const nginx = keep(await startNginx([site.settings.PORT]));
  const health = async () => (await nginx.visitor().fetch("/api/health")).status;

  await open(page, `${nginx.url}/es/subscribirse`);
  await page.getByRole("button", { name: "Agrega tu apoyo" }).click();
  await page.getByLabel("Nombre").fill("Begoña");
  await page.getByLabel("Apellido").fill("Ejemplo");
  await page.getByLabel("Correo electrónico").fill("begona@example.org");
  await page.getByLabel("Mensaje", { exact: true }).fill(WORDS);
  const send = () => page.getByRole("button", { name: "Enviar mensaje" }).click();

  await test.step("it stops while a post is in its transaction", async () => {
    // An approval expires Next's own copy, so that only nginx has the page.
    await post(site, {}, "A");
    const holder = new pg.Client(postgres.url).on("error", () => undefined);
    await holder.connect();
    await holder.query(`BEGIN; LOCK "Post" IN SHARE MODE`);
    const caught = site.visitor().call(SUPPORT, submission());
    const waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'INSERT%'";
    await expect.poll(() => query(postgres.url, waiting)).not.toEqual([]);
    await postgres.stop();
    expect((await caught).status).toBe(503);
  });

  await test.step("cached pages answer, others apologize, and the form keeps its text", async () => {
    const cached = () => nginx.visitor().fetch("/es/subscribirse?fbclid=1");
    await expect.poll(async () => (await cached()).headers.get("x-cache"), { timeout: 40_000 }).toBe("STALE");
    expect(await (await cached()).text()).toContain("Tomás Ejemplo");

    const reader = await page.context().newPage();
    for (const [address, retry] of [
      ["/es/medios", "Intentar de nuevo"],
      ["/en/withdraw?key=private-key", "Try again"],
    ]) {
      expect((await reader.goto(nginx.url + address))?.status()).toBe(503);
      await expect(reader.getByRole("link", { name: retry })).toBeVisible();
    }
    await expectAccessible(reader);

    await send();
    await expect(page.getByText(/no puede hacer esto/)).toBeVisible();
    await expect(page.getByLabel("Mensaje", { exact: true })).toHaveValue(WORDS);
    expect(await health()).toBe(503);
  });

  await test.step("it comes back", async () => {
    await postgres.start();
    await send();
    await expect(page.getByText("¡Mensaje recibido!")).toBeVisible();
    expect((await nginx.visitor().fetch("/es/medios")).status).toBe(200);
    expect(await storedMessages(site)).toHaveLength(2);
  });

  await test.step("it freezes, and thaws", async () => {
    postgres.freeze();
    const [refusal, cached] = await Promise.all([
      nginx.visitor().call(SUPPORT, submission()),
      nginx.visitor().fetch("/es/subscribirse"),
    ]);
    expect(refusal).toMatchObject({ status: 503, body: { message: expect.stringContaining("try again") } });
    expect(cached.status).toBe(200);
    postgres.thaw();
    await expect.poll(health).toBe(200);
    const id = await post(site);
    expect(await query(postgres.url, `SELECT id FROM "Post" WHERE id = '${id}'`)).toEqual([{ id }]);
  });

  expect(await site.stop()).toBe(0);
  expect(logOf(site)).toContainEqual(expect.objectContaining({ event: "page failed" }));
  expect(site.output).not.toMatch(/Begoña|begona@|seguimos|private-key|198\.1[89]\./);
});
