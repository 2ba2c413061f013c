import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { tablesHolding } from "@/tests/support/scan";
import { post } from "@/tests/support/support-messages";
import { keyIn, statement, UPDATES } from "@/tests/support/updates";

const EMAIL = "zoraida.quiroga@gmail.com";
const TRACES = "zoraida|quiroga|Villalejos";

test("a supporter signs, comes, subscribes, leaves and is erased without a trace @full @embedded", async ({
  page,
  ownSite,
  mail,
}) => {
  test.slow();
  const site = await ownSite(mail.settings);
  const [editor, visitor] = [await site.as("editor"), site.visitor()];
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const fill = async (typed: Record<string, string>) => {
    for (const [label, value] of Object.entries(typed)) await page.getByLabel(label).first().fill(value);
  };
  const signatures = async () => (await visitor.ok("/api/petition/count")).count;

  /** Opens a mail's link, which does nothing until its button is pressed. */
  async function confirm(subject: RegExp, unchanged?: () => Promise<void>) {
    await open(page, (await mail.take(EMAIL, subject)).link);
    await unchanged?.();
    await expectAccessible(page);
    await page.getByRole("main").getByRole("button").first().click();
    await expect(page.getByRole("main").getByRole("status")).toBeVisible();
  }

  await page.goto(`${site.url}/es`);
  await page.getByRole("link", { name: "Firma la petición" }).first().click();
  await page.waitForLoadState("networkidle");
  await fill({
    Nombre: "Zoraida",
    Apellido: "Quiroga",
    "Correo electrónico": EMAIL,
    "Ciudad o pueblo": "Villalejos",
  });
  await press("Firmar la petición");
  await confirm(/firma/i, async () => expect(await signatures()).toBe(0));
  expect(await signatures()).toBe(1);

  const startDate = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
  const { id } = await editor.ok("/api/admin/post_event", {
    titleEs: "Vigilia",
    startDate,
    startTime: "17:00",
  });
  await open(page, `${site.url}/es/protestas/${id}`);
  await page.getByRole("button", { name: "Voy a ir" }).click();
  await fill({ "Tu nombre": "Zoraida Quiroga", "Correo electrónico": EMAIL });
  await press("Cuenten conmigo");
  await confirm(/Vigilia/);
  await editor.ok("/api/admin/cancel_event", { id });
  await mail.take(EMAIL, /^Cancelado: Vigilia/);

  await open(page, `${site.url}/es/novedades`);
  await fill({ "Correo electrónico": EMAIL });
  await press("Suscribirme");
  await confirm(/suscripción/);
  await editor.ok(`${UPDATES}/mail`, { id: (await editor.ok(UPDATES, statement())).id });
  const { text } = await mail.take(EMAIL, /Un año de preguntas/);
  const oneClick = {
    method: "POST",
    headers: { origin: "https://mail.example" },
    body: new URLSearchParams("List-Unsubscribe=One-Click"),
  };
  expect((await visitor.fetch(`/api/updates/unsubscribe?key=${keyIn(text)}`, oneClick)).status).toBe(200);

  await test.step("the rest of what can be held, some under another spelling of the address", async () => {
    const person = { firstName: "Zoraida", lastName: "Quiroga", email: "ZoraidaQuiroga+otro@googlemail.com" };
    await post(site, person, "A");
    await visitor.ok("/api/volunteers", {
      name: "Zoraida",
      email: EMAIL,
      town: "Villalejos",
      ways: ["standouts"],
    });
    await post(site, { message: "De otra persona" }, "A");
    await mail.stop();
    await visitor.ok("/api/email/send", { ...person, subject: "Hola", message: "Soy Zoraida" });
    expect(await tablesHolding(site, TRACES)).toEqual([
      "Coming",
      "ContactMessage",
      "Leaver",
      "Mail",
      "MailedLink",
      "Post",
      "Signature",
      "Volunteer",
    ]);
    await site.start();
    await mail.start();
  });

  await open(page, `${site.url}/es/privacidad`);
  await fill({ "Correo electrónico": EMAIL });
  await press("Enviarme el enlace");
  await confirm(/Borra tus datos/, async () => expect(await signatures()).toBe(1));
  expect(await signatures()).toBe(0);
  const wall = await visitor.text("/es/subscribirse");
  expect([wall.includes("Zoraida"), wall.includes("De otra persona")]).toEqual([false, true]);
  expect(await tablesHolding(site, TRACES)).toEqual([]);
});

test("an owner erases someone who asked, and the log does not say who", async ({ page, site, signIn }) => {
  await post(site, { email: "se.va@example.org" });
  await signIn("owner");
  await open(page, "/es/admin/privacy");
  await page.getByLabel("Correo electrónico").fill("Se.Va@example.org");
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Borrar todo" }).click();
  await expect(page.getByText("Se borró 1 elemento guardado")).toBeVisible();
  await page.goto("/es/admin/log");
  await expect(page.getByRole("main")).toContainText("borró los datos de una persona");
  await expect(page.getByRole("main")).not.toContainText("se.va");
});
