import { expect, expectAccessible, open, scriptRun, test } from "@/tests/support/fixtures";
import { signer } from "@/tests/support/petition";
import { post } from "@/tests/support/support-messages";

const EMAIL = "zoraida@example.org";
const INFORMED = "Manténganme al tanto";

test("a signer asks to be kept informed, is led on a step at a time, and is one row in the owner's list @full", async ({
  page,
  ownSite,
  mail,
  signIn,
}) => {
  const site = await ownSite(mail.settings);
  const main = page.getByRole("main");
  const press = (name: string | RegExp) => main.getByRole("button", { name }).click();
  const step = page.locator("[data-steps]");
  const startDate = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  const owner = await site.as("owner");
  await owner.ok("/api/admin/post_event", { titleEs: "Vigilia", startDate, startTime: "17:00" });
  await page.setViewportSize({ width: 360, height: 740 });

  await open(page, `${site.url}/es/petición`);
  const whatsApp = main.getByRole("link", { name: /WhatsApp/ });
  expect(decodeURIComponent((await whatsApp.getAttribute("href")) ?? "")).toContain("/es/petici%C3%B3n");
  await expect(page.getByLabel(INFORMED)).not.toBeChecked();
  const typed = {
    Nombre: "Zoraida",
    Apellido: "Quiroga",
    "Correo electrónico": EMAIL,
    "Ciudad o pueblo": "Lynn",
  };
  for (const [label, value] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByLabel(INFORMED).check();
  await press("Firmar la petición");
  await expect(main.getByText("El mismo enlace confirma las novedades.")).toBeVisible();
  await expect(step.getByRole("heading")).toHaveText("Pídele a alguien más que firme");
  await expect(whatsApp).toHaveCount(1);

  await open(page, (await mail.take(EMAIL)).link);
  await press("Confirmar mi firma y las novedades");
  await expect(step.getByRole("link", { name: /WhatsApp/ })).toBeVisible();
  await expectAccessible(page);
  await press("Siguiente paso");
  await expect(step.getByRole("heading", { name: "Contacta a tus legisladores" })).toBeFocused();
  const [letter] = await Promise.all([page.waitForEvent("popup"), step.getByRole("link").click()]);
  await expect(letter).toHaveURL(/escribe-a-las-autoridades/);
  await letter.close();
  await expect(step.getByRole("link")).toHaveAttribute("href", /^\/es\/protestas\//);
  await expect(step.getByRole("button")).toHaveCount(0);

  await site
    .visitor()
    .ok("/api/volunteers", { name: "Zori", email: "Zoraida+x@example.org", town: "Lynn", ways: ["rides"] });
  await post(site, { email: "otra@example.org", firstName: "Otra" }, "A");
  await signIn("owner", site);
  await open(page, `${site.url}/es/admin/supporters`);
  await expect(main.getByRole("status")).toHaveText("2 personas");
  await Promise.all([scriptRun(page), main.getByRole("link", { name: "Suscritos" }).click()]);
  await expect(main.getByRole("status")).toHaveText("1 persona encontrada");
  await page.getByRole("searchbox").fill("QUIRÓGA");
  await Promise.all([scriptRun(page), press("Buscar")]);
  const row = main.getByRole("listitem");
  await expect(row).toContainText([
    /Zoraida Quiroga.*Firmó la petición.*Ofreció ayuda.*Ayuda que ofrece Zori.*formulario de la petición/,
  ]);
  await main.getByText("Importar, descargar o borrar").click();
  const sheet = await owner.text(
    (await main.getByRole("link", { name: /hoja/i }).getAttribute("href")) ?? "",
  );
  expect([sheet.includes(EMAIL), sheet.includes("otra@")]).toEqual([true, false]);

  await open(page, `${site.url}/es/admin/supporters?did=signed`);
  page.on("dialog", (question) => question.accept());
  await row.locator("summary").click();
  await press(/^Dar de baja/);
  await expect(row).toContainText([/Firmó la petición.*se dio de baja/]);
  await press(/^Borrar/);
  await expect(main.getByRole("status")).toHaveText("No se encontró a nadie");
});

test("the other forms ask too, and a repeat signer's link confirms only the updates @full", async ({
  page,
  ownSite,
  mail,
}) => {
  const site = await ownSite(mail.settings);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  const owner = await site.as("owner");
  const startDate = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
  const { id } = await owner.ok("/api/admin/post_event", {
    titleEs: "Vigilia",
    startDate,
    startTime: "17:00",
  });
  await page.setViewportSize({ width: 360, height: 740 });

  await open(page, `${site.url}/es/protestas/${id}`);
  await page.getByRole("button", { name: "Voy a ir" }).click();
  await page.getByLabel("Tu nombre").fill("Ana");
  await page.getByLabel(INFORMED).check();
  await press("Cuenten conmigo");
  await expect(page.getByText("Escribe tu correo, o desmarca").first()).toBeVisible();
  await page.getByLabel("Correo electrónico").first().fill("ana@example.org");
  await press("Cuenten conmigo");
  await expect(page.getByText("el recordatorio y las novedades")).toBeVisible();
  await open(page, (await mail.take("ana@example.org")).link);
  await press("Confirmar mi correo y las novedades");
  await expect(page.getByText("Te mantendremos al tanto")).toBeVisible();

  async function volunteer(email: string, meanwhile?: () => Promise<unknown>) {
    await open(page, `${site.url}/es/voluntariar`);
    await page.getByLabel("Otra cosa").check();
    for (const [label, value] of Object.entries({
      "Tu nombre": "Luis",
      ciudad: "Lynn",
      "Correo electrónico": email,
    }))
      await page.getByLabel(label).fill(value);
    await page.getByLabel(INFORMED).check();
    await meanwhile?.();
    await page.getByRole("main").locator("[type=submit]").click();
  }
  await volunteer("luis@example.org");
  await expect(page.getByText("abre el enlace que te enviamos")).toBeVisible();
  await open(page, (await mail.take("luis@example.org")).link);
  await press("Confirmar mi suscripción");
  await expect(page.getByText("Tu suscripción está confirmada")).toBeVisible();

  for (const [subscribe, button] of [
    [false, "Confirm my signature"],
    [true, "Confirm my subscription"],
  ] as const) {
    await site.visitor().ok("/api/petition/signatures", signer(EMAIL, { subscribe }));
    await open(page, (await mail.take(EMAIL)).link);
    await press(button);
    await expect(page.locator("[data-steps]")).toBeVisible();
  }
  const sheet = await owner.text("/api/admin/export/supporters.csv?mail=updates");
  expect(
    sheet
      .match(/"Yes","[\d-]+","[^"]+/g)
      ?.map((cells) => cells.split('"').at(-1))
      .sort(),
  ).toEqual(["petition form", "volunteer form", "“I’m coming” form"]);

  await volunteer("tarde@example.org", () =>
    owner.ok("/api/admin/site/sections", { section: "mailing", on: false }),
  );
  await expect(page.getByText("no pudimos inscribirte")).toBeVisible();
});
