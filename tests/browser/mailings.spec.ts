import { devices } from "playwright/test";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { select, useTool } from "@/tests/support/writing";

// Axe would take what is scrolled half under a bar for too small.
test.use({ viewport: { width: 360, height: 2400 } });

test("an editor tests a mailing, sends it through a lost answer and stops it, and a volunteer leaves @full", async ({
  page,
  ownSite,
  mail,
  signIn,
}) => {
  test.slow();
  // The test leaves room for three copies.
  const site = await ownSite({ ...mail.settings, MAIL_DAILY_LIMIT: "5" });
  for (const [place, way] of ["rides", "rides", "rides", "rides", "rides", "calls"].entries())
    await site
      .visitor()
      .ok("/api/volunteers", { name: "Ana", email: `v${place}@example.org`, town: "Villa", ways: [way] });
  await site.visitor().fetch("/api/analytics/visitor_count?from=qr", {
    headers: { "user-agent": devices["iPhone 13"].userAgent },
  });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const subject = page.getByLabel("Asunto", { exact: true });
  const body = page.getByRole("textbox", { name: "¿Qué quieres contar?" });

  await signIn("editor", site);
  await open(page, `${site.url}/es/admin/mailings/new`);
  await press("Enviarla al grupo");
  await expect(page.getByText("Elige quiénes lo recibirán.").first()).toBeVisible();
  await page.getByRole("radio", { name: "Voluntarios" }).check();
  await expect(page.getByText("Lo recibirán 6 personas")).toBeVisible();
  await page.getByRole("checkbox", { name: /comida/ }).check();
  await expect(page.getByText("Lo recibirán 5 personas")).toBeVisible();
  await expect(page.getByText("El envío debería terminar")).toBeVisible();
  await subject.fill("El sábado");
  await body.fill("Necesitamos choferes.");
  await select(body, "choferes");
  await useTool(body, "Negrita");
  await page.reload();
  await expect(page.getByRole("checkbox", { name: /comida/ })).toBeChecked();
  await press("Enviarme una prueba");
  await expect(page.getByText("Enviamos una prueba a")).toBeVisible();
  expect(mail.received.splice(0)).toMatchObject([
    { subject: "Prueba: El sábado", html: expect.stringContaining("<strong>choferes</strong>") },
  ]);
  await expectAccessible(page);

  page.once("dialog", (question) => question.dismiss());
  await press("Enviarla al grupo");
  await expect(page.getByText("Decidiste no enviarlo.")).toBeVisible();
  page.on("dialog", (question) => question.accept());
  await page.route("**/api/admin/mailings", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press("Enviarla al grupo");
  await expect(page.getByText("Sin conexión")).toBeVisible();
  await subject.fill("El domingo");
  await press("Enviarla al grupo");
  await expect(page.getByText("Tu intento anterior sí inició un envío")).toBeVisible();
  await subject.fill("El sábado");
  await press("Enviarla al grupo");
  await expect(page.getByText("Enviado a 3 de 5")).toBeVisible({ timeout: 20_000 });
  await expectAccessible(page);
  // With a signal too weak to answer, the report stays on the screen and keeps trying.
  await page.clock.install();
  await open(page, page.url());
  await page.route("**/*", (route) => route.abort());
  for (let minute = 0; minute < 2; minute++)
    await Promise.all([
      page.waitForEvent("requestfailed", (request) => request.url().endsWith("/api/health")),
      page.clock.fastForward(60_000),
    ]);
  await page.unrouteAll();
  await press("Detener el envío");
  await expect(page.getByText("El envío se detuvo y quedaron 2 sin enviar.")).toBeVisible();
  expect(mail.received).toHaveLength(3);

  await open(page, mail.received[0].link);
  await expect(page.getByText("It does not withdraw an offer to help")).toBeVisible();
  await press("Unsubscribe");
  await expect(page.getByText("You will get no more updates.")).toBeVisible();
  const editor = await site.as("editor");
  expect(await editor.ok("/api/admin/mailings/reach", { kind: "volunteers" })).toMatchObject({ count: 5 });
  await expect
    .poll(() => editor.text("/en/admin/home"), { timeout: 15_000 })
    .toMatch(/>A printed QR code<.*?>1</);
});

test("a marked link tells the counter one word, and loses its mark", async ({ page }) => {
  const asked: string[] = [];
  page.on(
    "request",
    (request) => request.url().includes("visitor_count") && asked.push(new URL(request.url()).search),
  );
  await open(page, "/en/timer?via=qr#main");
  await expect(page).toHaveURL("/en/timer#main");
  await page.goto("/en/contact", { referer: "http://l.facebook.com/l.php?u=private" });
  await expect.poll(() => asked).toEqual(["?from=qr", "?from=facebook"]);
  await page.goBack();
  await expect(page).toHaveURL("/en/timer#main");
});
