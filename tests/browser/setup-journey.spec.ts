import sharp from "sharp";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { headOf } from "@/tests/support/html";
import { PUBLIC_PAGES } from "@/tests/support/pages";
import { PASSWORD } from "@/tests/support/site";
import { post, SUPPORT } from "@/tests/support/support-messages";

test.use({ locale: "es-US" });

test("a family goes from the invitation to a published site on a phone, in Spanish @full", async ({
  page,
  context,
  ownSite,
}) => {
  test.slow();
  const site = await ownSite();
  const visitor = site.visitor();
  const samplePictures = [...(await visitor.text("/es")).matchAll(/src="(\/_images\/[^"]+)"/g)].map(
    ([, path]) => path,
  );
  page.on("dialog", (question) => void question.accept());
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const field = (label: string) => page.getByLabel(label, { exact: true });

  /** Waits for a page whose form is ready. */
  async function reach(heading: string) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await page.waitForLoadState("networkidle");
  }

  async function follow(name: string | RegExp, heading: string) {
    await page.getByRole("link", { name }).first().click();
    await reach(heading);
  }

  async function acceptInvitation(link: string, username: string, email: string) {
    await page.goto(link);
    await field("Correo electrónico").fill(email);
    await field("Nombre de usuario").fill(username);
    await field("Contraseña").fill(PASSWORD);
    await field("Confirma la contraseña").fill(PASSWORD);
    await press("Crear cuenta");
    await reach("Iniciar sesión");
    await field("Nombre de usuario").fill(username);
    await field("Contraseña").fill(PASSWORD);
    await press("Entrar");
  }

  await acceptInvitation(site.invitation, "Madre Prueba", "madre@example.org");
  await reach("Prepara el sitio");
  await expect(page.getByRole("button", { name: "Publicar el sitio" })).toBeDisabled();

  await follow("Comenzar", "El nombre");
  await field("Nombre completo").fill("Inés Muñoz Prueba");
  await field("En español").fill("Hija, hermana y amiga.");
  await expectAccessible(page);
  await press("Guardar y continuar");

  await test.step("set-up is left and resumed", async () => {
    await reach("Las fechas");
    await follow("Nombre, fechas y retrato", "Prepara el sitio");
    await follow(/^Hoy$/, "Hoy");
    await follow("Termina el sitio y publícalo", "Prepara el sitio");
    await follow("Continuar", "Las fechas");
  });
  await field("Fecha de nacimiento (opcional)").fill("1999-02-03");
  await field("Fecha de fallecimiento").fill("2024-10-01");
  await field("Hora de fallecimiento").fill("21:15");
  await expectAccessible(page);
  await press("Guardar y continuar");

  await reach("El retrato");
  const buffer = await sharp({ create: { width: 400, height: 500, channels: 3, background: "#3a7" } })
    .jpeg()
    .toBuffer();
  const portrait = page.getByRole("group", { name: "Retrato" });
  await portrait
    .locator("input[type=file]")
    .setInputFiles({ name: "ines.jpg", mimeType: "image/jpeg", buffer });
  await expect(portrait.getByRole("button", { name: "Quitar la foto" })).toBeVisible();
  await expectAccessible(page);
  await press("Guardar y continuar");

  await reach("Hashtag y enlaces");
  await field("Hashtag").fill("Justicia Para Inés");
  await field("Página de donaciones").fill("donar.example/ines");
  await press("Guardar y continuar");

  await reach("La historia de su vida");
  await page
    .getByRole("group", { name: "Biografía completa" })
    .getByLabel("En español")
    .fill("Creció junto al mar.");
  await press("Guardar y continuar");

  await reach("Lo que piden");
  await follow("Dejar esto para después", "Prepara el sitio");
  await expect(page.getByText("La petición quedará cerrada")).toBeVisible();
  await expectAccessible(page);
  await follow("Escribir la petición", "Lo que piden");
  await field("En español").fill("Pedimos una revisión.");
  await press("Guardar y continuar");
  await reach("Prepara el sitio");
  await expect(page.getByText("La petición quedará cerrada")).toHaveCount(0);
  await press("Publicar el sitio");
  await expect(page.getByText("El sitio está publicado.")).toBeVisible();

  await follow(/^Más$/, "Más");
  await follow(/^Textos y páginas/, "Textos");
  await follow(/^Cronología$/, "Cronología");
  await follow("Agregar una entrada", "Agregar una entrada");
  await field("Fecha").fill("2024-10-05");
  await page.getByRole("group", { name: "Título" }).getByLabel("En español").fill("La primera vigilia");
  await expectAccessible(page);
  await press("Guardar");
  await reach("Cronología");

  await open(page, `${site.url}/es/admin/events/new`);
  await field("Título en español").fill("Marcha por Inés");
  await field("Fecha").fill(new Date(Date.now() + 9 * 86_400_000).toISOString().slice(0, 10));
  await field("Empieza a las").fill("17:00");
  await press("Guardar");
  await expect(page.getByText("Guardado. Ya está en el calendario.")).toBeVisible();

  await test.step("a model letter stays", async () => {
    expect(await visitor.text("/es/escribe-a-las-autoridades")).toContain(
      "Le escribo acerca de Inés Muñoz Prueba",
    );
  });

  await test.step("no trace of the sample is left in any page, feed or card", async () => {
    let all = "";
    const feeds = [
      "/sitemap.xml",
      "/api/calendar/feed.ics?lang=es",
      "/api/updates/feed.xml?lang=es",
      "/api/images/get_slide_show",
    ];
    for (const path of [...PUBLIC_PAGES.map(({ path }) => path), ...feeds]) {
      const response = await visitor.fetch(path, { redirect: "follow" });
      expect(response.status, path).toBe(200);
      all += await response.text();
    }
    expect(all).not.toMatch(
      /Tom[aá]s|Ejemplo|de muestra|Sample content|\b1997\b|donations-and-social|donaciones-y-redes/,
    );
    for (const own of [
      "Inés Muñoz Prueba",
      "Creció junto al mar.",
      "Pedimos una revisión.",
      "La primera vigilia",
      "Marcha por Inés",
      "#JusticiaParaInés",
      "https://donar.example/ines",
    ]) {
      expect(all).toContain(own);
    }
    expect(samplePictures).not.toEqual([]);
    for (const path of samplePictures) expect((await visitor.fetch(path)).status).toBe(404);
    const head = headOf(await visitor.text("/es"));
    expect(head.robots).toBeUndefined();
    const card = sharp(await (await visitor.fetch(head["og:image"])).arrayBuffer());
    const [red, green] = await card.extract({ left: 1000, top: 300, width: 1, height: 1 }).raw().toBuffer();
    expect(green - red).toBeGreaterThan(100);
  });

  await test.step("an invited moderator clears 200 messages", async () => {
    await Promise.all(
      Array.from({ length: 200 }, (_, number) => post(site, { message: `Con ustedes, siempre. ${number}` })),
    );
    await open(page, `${site.url}/es/admin/people`);
    await press("Crear invitación");
    const link = await page.getByText(/create_my_account\?/).innerText();
    await context.clearCookies();
    await acceptInvitation(/http\S+/.exec(link)?.[0] ?? "", "Tía Moderadora", "tia@example.org");
    await page.getByRole("link", { name: "200 mensajes por revisar" }).click();
    await page.waitForLoadState("networkidle");
    await press("Aprobar todos (200)");
    await expect(page.getByText("Aprobaste 200 mensajes.")).toBeVisible();
    expect(await visitor.ok(SUPPORT)).toHaveLength(20);
  });
});
