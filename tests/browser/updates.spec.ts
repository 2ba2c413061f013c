import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { batch, plain } from "@/tests/support/photos";

// Axe would take what is scrolled half under a bar for too small.
test.use({ viewport: { width: 360, height: 2400 } });

test("a reader subscribes, the family writes and mails an update, the press finds it, and the reader leaves @full", async ({
  page,
  ownSite,
  mail,
  signIn,
}) => {
  test.slow();
  const site = await ownSite(mail.settings);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const title = "Un año <sin> respuestas ]]> & más";

  await test.step("subscribing", async () => {
    await open(page, `${site.url}/es`);
    await press("Menú");
    await page.getByRole("dialog").getByRole("link", { name: "Recibe las novedades por correo" }).click();
    await expect(page).toHaveURL(`${site.url}/es/novedades#subscribe`);
    await page.waitForLoadState("networkidle");
    await page.getByLabel("Correo electrónico").fill("ana@example.org");
    await press("Suscribirme");
    await expect(page.getByText("Revisa tu correo")).toBeVisible();
    await open(page, (await mail.take("ana@example.org", /Confirma/)).link);
    await press("Confirmar mi suscripción");
    await expect(page.getByText("Tu suscripción está confirmada")).toBeVisible();
  });

  await test.step("writing and mailing", async () => {
    await signIn("editor", site);
    await open(page, `${site.url}/es/admin/updates/new`);
    await page
      .getByRole("textbox", { name: "¿Qué quieres contar?" })
      .fill("Seguimos esperando una respuesta, y damos las gracias a quienes nos acompañan cada semana.");
    await page.getByText("Título, inglés, fecha o borrador").click();
    await page.getByLabel("Título", { exact: true }).fill(title);
    await page.getByRole("checkbox", { name: "Enviar por correo" }).check();
    await expect(page.getByText("Lo recibirá 1 persona")).toBeVisible();
    page.once("dialog", (question) => question.dismiss());
    await press("Publicar");
    await expect(page.getByText("Decidiste no enviarlo.")).toBeVisible();

    // With no signal nobody was asked, so nobody is mailed.
    await page.context().setOffline(true);
    await press("Publicar");
    await expect(page.getByText("Te preguntaremos antes de enviarla por correo")).toBeVisible();
    await page.context().setOffline(false);
    await expect(page.getByText("Todavía no se envió por correo.")).toBeVisible({ timeout: 20_000 });
    await page.getByRole("link", { name: "Editarla" }).click();
    const field = page.getByRole("group", { name: "Título" }).getByRole("textbox", { name: "En español" });
    await page.waitForLoadState("networkidle");
    await field.fill("Sin guardar");
    await expect(page.getByText("Tienes cambios sin guardar.")).toBeVisible();
    await field.fill(title);
    await press("Elegir quiénes la reciben");
    page.once("dialog", (question) => question.accept());
    await press("Enviarla al grupo");
    await expect(page.getByText("Enviado a 1 de 1")).toBeVisible({ timeout: 20_000 });
    await expectAccessible(page);
  });

  const { link, text } = await mail.take("ana@example.org", /Un año/);
  await test.step("reading and sharing", async () => {
    await open(page, link);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expectAccessible(page);
    await press("Compartir esta novedad");
    await expect(page.getByRole("dialog").getByRole("link", { name: /WhatsApp/ })).toHaveAttribute(
      "href",
      new RegExp(encodeURIComponent(link)),
    );
    await expectAccessible(page);

    const feed = await page.evaluate(async () => {
      const xml = new DOMParser().parseFromString(
        await (await fetch("/api/updates/feed.xml?lang=es")).text(),
        "text/xml",
      );
      const names = (parent: string) =>
        [...xml.querySelectorAll(`${parent} > *`)].map(({ tagName }) => tagName);
      const html = xml.querySelector("entry > title")?.textContent ?? "";
      return {
        feed: names("feed"),
        entry: names("entry"),
        title: new DOMParser().parseFromString(html, "text/html").body.textContent,
      };
    });
    expect(feed).toEqual({
      feed: ["id", "title", "updated", "author", "link", "link", "subtitle", "entry"],
      entry: ["title", "id", "link", "updated", "summary", "content", "published"],
      title,
    });
  });

  await test.step("the press page", async () => {
    const editor = await site.as("editor");
    const files = {
      "a.jpg": await plain(2400, 1600).jpeg().toBuffer(),
      "b.jpg": await plain(300, 200).jpeg().toBuffer(),
    };
    const [credited, other] = (await editor.ok("/api/admin/post_images", batch(files))).images;
    await editor.ok("/api/admin/post_image_texts", { image_id: credited.image_id, creditEn: "Eva Prueba" });
    await open(page, `${site.url}/es/prensa`);
    await expect(page.getByRole("link", { name: title, exact: true })).toBeVisible();
    await expect(page.locator(`[src="${other.image_path}"]`)).toHaveCount(0);
    const download = page.waitForEvent("download");
    await page.getByRole("listitem").filter({ hasText: "Eva Prueba" }).getByRole("link").click();
    expect(await sharp(readFileSync(await (await download).path())).metadata()).toMatchObject({
      width: 2400,
    });
    await expectAccessible(page);
  });

  await test.step("leaving", async () => {
    const leave = /\S+unsubscribe\S+/.exec(text)?.[0] ?? "";
    await open(page, leave);
    await press("Darme de baja");
    await expect(page.getByText("Ya no recibirás más novedades.")).toBeVisible();
    await open(page, leave);
    await expect(page.getByText("Ya te diste de baja")).toBeVisible();
    await open(page, leave.slice(0, -4));
    await expect(page.getByText("no dimos de baja a nadie")).toBeVisible();
    await expect(page.getByRole("link", { name: "Escribirle a la familia" })).toBeVisible();
  });
});
