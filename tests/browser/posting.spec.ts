import type { Page } from "playwright/test";
import sharp from "sharp";
import { VOICE_NOTE } from "@/tests/support/documents";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { plain } from "@/tests/support/photos";
import { unique } from "@/tests/support/support-messages";
import { UPDATES } from "@/tests/support/updates";

const FEED = "/api/updates/feed.xml?lang=es";
const box = (page: Page) => page.getByRole("textbox", { name: "¿Qué quieres contar?" });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const attach = (page: Page, label: string, name: string, buffer: Buffer) =>
  page
    .getByLabel(label, { exact: true })
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer });

/** Takes down the post whose page is open, since the site is shared. */
test.afterEach(async ({ page, site }) => {
  const id = /updates\/(\w{12})/.exec(page.url())?.[1];
  if (id) await (await site.as("editor")).ok(UPDATES, { id, published: false });
});

test("a photo and two lines are published, and offered to WhatsApp and as pictures", async ({
  page,
  site,
  signIn,
}) => {
  const words = unique("Gracias por venir");
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ files: [file] }: { files: File[] }) => void (document.title = file.type),
    }),
  );
  await signIn("editor");
  await open(page, "/es/admin/post");
  await press(page, "Publicar");
  await expect(page.getByText("Escribe unas palabras, o agrega una foto").first()).toBeVisible();
  await attach(page, "Foto", "vigilia.jpg", await plain(900, 600).jpeg().toBuffer());
  await box(page).fill(words);
  await press(page, "Publicar");
  await expect(page.getByRole("main").getByRole("link").first()).toHaveText("Compartir en WhatsApp");

  for (const [name, height] of Object.entries({ "Estado o historia": 1920, Cuadrada: 1080 })) {
    const download = page.waitForEvent("download");
    await page.getByRole("group", { name }).getByRole("link", { name: "Guardar imagen" }).click();
    expect(await sharp(await (await download).path()).metadata()).toMatchObject({ width: 1080, height });
  }
  await expectAccessible(page);
  await page.getByRole("button", { name: "Compartir imagen" }).first().click();
  await expect(page).toHaveTitle("image/jpeg");

  const [, photo] = /\/_images\/(\w{12})/.exec(await site.visitor().text(FEED)) ?? [];
  for (const path of ["/es", "/es/novedades"])
    expect(await site.visitor().text(path)).toMatch(new RegExp(`/_images/${photo}\\.jpg.{0,900}${words}`));
});

test("with no signal a post waits, is changed after a lost answer, and goes once, as its writer's @full", async ({
  page,
  context,
  site,
  signIn,
}) => {
  const words = unique("Vigilia");
  const copies = async () =>
    (await site.visitor().text(FEED)).split("<entry>").filter((each) => each.includes(words));
  await signIn("editor");
  await open(page, "/es/admin/post");
  await expect(box(page)).toBeVisible();
  await context.setOffline(true);
  await box(page).fill("Para descartar");
  await press(page, "Publicar");
  page.once("dialog", (question) => question.accept());
  await press(page, "Descartarla");
  await expect(box(page)).toHaveText("");
  await attach(page, "Foto", "vigilia.jpg", await plain(600, 900).jpeg().toBuffer());
  await attach(page, "Nota de voz", "nota.opus", VOICE_NOTE);
  await box(page).fill(`${words} a las 5`);
  await press(page, "Publicar");
  await expect(page.getByText("Sin señal. Tu novedad espera en este teléfono.")).toBeVisible();
  await expectAccessible(page);

  await test.step("another person's sign-in neither sends nor shows it", async () => {
    await signIn("owner");
    await context.setOffline(false);
    await expect(page.getByText("cuando vuelvas a entrar con tu cuenta")).toBeVisible();
    await open(page, "/es/admin/post");
    await expect(page.getByText(words)).toHaveCount(0);
    expect(await copies()).toEqual([]);
  });

  await test.step("the answer is lost, and the words are changed", async () => {
    await context.route(`**${UPDATES}`, (route) => route.fetch().then(() => route.abort()));
    await signIn("editor");
    await open(page, "/es/admin/post");
    await expect(page.getByText("Puede que ya haya llegado.")).toBeVisible({ timeout: 20_000 });
    await press(page, "Cambiarla");
    await box(page).fill(`${words} a las 6`);
    await context.route("**/api/auth/is_logged_in", (route) => route.abort());
    await press(page, "Publicar");
    await expect(page.getByText("Sin señal.")).toBeVisible();
  });

  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, `${site.url}/es/admin/more`);
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await page.getByRole("link", { name: "Compartirla" }).click({ timeout: 20_000 });
  await expect(page.getByRole("heading", { name: "Ya está en el sitio" })).toBeVisible();
  expect(await copies()).toEqual([expect.stringMatching(/_images.*_recordings.*a las 6/s)]);
  await expect(other.getByRole("complementary", { name: "Tu novedad" })).toHaveCount(0);
});
