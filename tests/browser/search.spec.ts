import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { post, unique } from "@/tests/support/support-messages";

test.use({ viewport: { width: 360, height: 720 } });

test("a search leads to the place, with or without script, and finds no supporter", async ({
  page,
  browser,
  site,
}) => {
  const [word, surname] = [unique("farolón"), "Quetzalcóatl"];
  const editor = await site.as("editor");
  const { id } = await editor.ok("/api/admin/updates", {
    title: { es: "<b>La carta</b>" },
    body: { es: `Encendimos un ${word} en la plaza.` },
    published: true,
  });
  const plain = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await plain.goto(`${site.url}/buscar`);
  await plain.getByLabel("¿Qué buscas?").fill(word.replace("ó", "o").toUpperCase());
  await plain.getByRole("button", { name: "Buscar" }).click();
  await expect(plain.locator("mark")).toHaveText(word);
  await plain.getByRole("link", { name: "<b>La carta</b>" }).click();
  await expect(plain).toHaveURL(`${site.url}/es/novedades/${id}`);
  await plain.context().close();

  await post(site, { lastName: surname, message: word }, "A");
  await open(page, "/es");
  await page.getByRole("button", { name: "Menú" }).click();
  await page.getByRole("dialog").getByRole("link", { name: "Buscar" }).click();
  await page.getByLabel("¿Qué buscas?").fill(surname);
  await page.keyboard.press("Enter");
  await expect(page.getByText("No se encontró nada")).toBeVisible();
  await open(page, `/es/buscar?q=${word}`);
  await expect(page.getByRole("list", { name: "Resultados" }).getByRole("listitem")).toHaveCount(1);
  await expect(page.getByRole("link", { name: "English" })).toHaveAttribute("href", "/en/search");
  await expectAccessible(page);

  await editor.ok("/api/admin/updates", { id, published: false });
  expect(await site.visitor().ok(`/api/search?q=${word}&lang=es`)).toEqual([]);
});

test("searching is limited like a form, on the page too", async ({ site }) => {
  const visitor = site.visitor();
  expect((await visitor.fetch(`/api/search?q=${"a".repeat(201)}`)).status).toBe(400);
  expect(await visitor.text(`/es/buscar?q=${"a".repeat(201)}`)).toContain("200 caracteres");
  await Promise.all(Array.from({ length: 60 }, () => visitor.ok("/api/search?q=")));
  expect((await visitor.fetch("/api/search?q=vigil")).status).toBe(429);
  expect(await visitor.text("/es/buscar?q=vigilia")).toContain("demasiadas búsquedas");
});

test("what is far from view is in the HTML, and comes alive at its first touch", async ({ page, site }) => {
  await open(page, "/en/petition");
  const copy = page.locator("[data-sharing]").getByRole("button", { name: "Copy link" }).last();
  const isAlive = () =>
    copy.evaluate((node) => Object.keys(node).some((key) => key.startsWith("__reactProps")));
  expect(await isAlive()).toBe(false);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  // With no scrolling and no pointer before it, as a screen reader may.
  await copy.dispatchEvent("click");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("/en/petition");
  expect(await isAlive()).toBe(true);

  const [, script] = /src="([^"]*turbopack-[^"]*)"/.exec(await site.visitor().text("/en"));
  expect(await site.visitor().text(script)).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
});
