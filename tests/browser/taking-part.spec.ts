import { gzipSync } from "node:zlib";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";

const VIGIL = {
  titleEn: "Candlelight vigil at the bridge",
  titleEs: "Vigilia con velas y oración en el puente",
  location: "Plaza Muñoz, 1 Example St, Villa Ejemplo",
  startTime: "17:00",
  endTime: "18:30",
};
const SAVE = "/api/admin/post_event";

test("a visitor goes from Connect to the list, hears of the cancellation and leaves @full", async ({
  page,
  ownSite,
  mail,
  signIn,
}) => {
  const site = await ownSite(mail.settings);
  const editor = await site.as("editor");
  const startDate = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
  const { id } = await editor.ok(SAVE, { ...VIGIL, startDate });
  await editor.ok("/api/admin/site/sections", { section: "volunteer", on: false });
  await open(page, `${site.url}/es/conectar`);
  await expect(page.getByRole("link", { name: "Firma la petición" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Ofrece tu ayuda" })).toHaveCount(0);
  await page.getByRole("link", { name: "Voy a ir" }).click();

  const main = page.getByRole("main");
  await main.getByRole("button", { name: "Voy a ir" }).click();
  await main.getByLabel("Tu nombre").fill("Ana Ejemplo");
  await main.getByLabel("Correo electrónico").fill("ana@example.org");
  await expectAccessible(page);
  await main.getByRole("button", { name: "Cuenten conmigo" }).dblclick();
  await expect(main).toContainText(/Va 1 persona.*Ya estás en la lista/);

  await open(page, (await mail.take("ana@example.org", /^Confirma/))?.link ?? "");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Confirmar mi correo" }).click();
  await expect(page.getByText("Tu correo está confirmado.")).toBeVisible();

  await signIn("editor", site);
  await open(page, `${site.url}/es/admin/events/${id}`);
  await page.getByText("Quiénes van").click();
  await page.getByRole("link", { name: "1 persona" }).click();
  await expect(page.getByText("ana@example.org · recibe avisos")).toBeVisible();
  await expectAccessible(page);

  await editor.ok("/api/admin/cancel_event", { id });
  const notice = await mail.take("ana@example.org", /^Cancelado: Vigilia/);
  await open(page, /\S+key=\w+/.exec(notice?.text ?? "")?.[0] ?? "");
  await page.getByRole("button", { name: "Ya no voy a ir" }).click();
  await expect(page.getByText("Ya no estás en la lista.")).toBeVisible();
  expect(await site.visitor().ok(`/api/standouts/coming?id=${id}`)).toEqual({ count: 0 });
  await editor.ok("/api/admin/site/sections", { section: "coming", on: false });
  expect((await site.visitor().call(`/api/standouts/coming?id=${id}`)).status).toBe(404);
});

test("a date promises no mail where none is sent, and its flyer is one Letter page @full", async ({
  page,
  site,
}) => {
  const editor = await site.as("editor");
  const event = { ...VIGIL, startDate: "2094-09-15" };
  const { id } = await editor.ok(SAVE, event);
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await open(page, `/es/protestas/${id}`);
  const main = page.getByRole("main");
  await expect(main).toContainText("Voy a ir");
  await page.waitForLoadState("networkidle");
  page.removeAllListeners("response");
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes / 1024).toBeLessThanOrEqual(165);
  await main.getByRole("button", { name: "Voy a ir" }).click();
  await expect(main.getByRole("textbox")).toHaveCount(1);
  await main.getByRole("link", { name: "Imprimir un volante" }).click();
  const flyer = page.getByRole("article");
  await expect(flyer).toContainText(
    /Tomás.*miércoles, 15 de septiembre.*Wednesday, September 15.*Plaza Muñoz/,
  );
  await expectAccessible(page);

  async function printedPages() {
    await page.waitForLoadState("networkidle");
    return (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/MediaBox \[.*?\]/g);
  }
  expect(await printedPages()).toEqual(["/MediaBox [0 0 612 792]"]);
  const long = {
    titleEn: "Candle ".repeat(28),
    titleEs: "Oración ".repeat(25),
    location: "Plaza ".repeat(50),
  };
  await editor.ok(SAVE, { ...event, ...long, id, endDate: "2094-10-17" });
  await page.reload();
  await expect(flyer).toContainText("Oración Oración");
  expect(await printedPages()).toEqual(["/MediaBox [0 0 612 792]"]);
});

test("a volunteer offers help, and an editor reads and deletes the offer @full", async ({ page, signIn }) => {
  await open(page, "/es/voluntariar");
  await page.getByLabel("Tu nombre").fill("Luz Ejemplo");
  await page.getByLabel("Ciudad o pueblo").fill("Villa Ejemplo");
  await page.getByLabel("Correo electrónico").fill("luz@example.org");
  const send = page.getByRole("button", { name: "Ofrecer mi ayuda" });
  await send.click();
  await expect(page.getByRole("button", { name: "Elige al menos una forma de ayudar." })).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Traducir o interpretar").check();
  await page.getByRole("checkbox", { name: "Español" }).check();
  await send.click();
  await expect(page.getByText("Gracias por ofrecer tu ayuda.")).toBeVisible();

  await signIn("editor");
  await open(page, "/en/admin/volunteers");
  const offer = page.getByRole("listitem").filter({ hasText: "Luz Ejemplo" });
  await expect(offer).toContainText(/Villa Ejemplo.*Translate or interpret.*Spanish/);
  await expectAccessible(page);
  page.once("dialog", (question) => question.accept());
  await offer.getByRole("button", { name: "Delete" }).click();
  await expect(offer).toHaveCount(0);
});
