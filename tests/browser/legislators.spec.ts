import { randomBytes } from "node:crypto";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import {
  FILES,
  idOf,
  keepScore,
  ROSTER,
  rosterUpload,
  sourceFiles,
  tarOf,
} from "@/tests/support/legislators";

test.use({ viewport: { width: 360, height: 700 } });

test("a supporter finds their legislators with nothing sent, and a call counts once @full", async ({
  page,
  site,
}) => {
  const editor = await site.as("editor");
  await editor.ok(`${ROSTER}/import`, rosterUpload());
  await editor.ok(`${ROSTER}/phone`, { id: idOf("Ana"), phone: "617-555-0100" });
  await editor.ok(`${ROSTER}/stances`, { ids: [idOf("Ana")], stance: "supports" });
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.url() + request.postData()));
  await open(page, "/es/escribe-a-las-autoridades");
  const [main, zip] = [page.getByRole("main"), page.getByLabel("Tu código postal")];
  const card = (name: string) => main.getByRole("listitem").filter({ hasText: name });
  await expect(zip).toBeInViewport();
  expect(sent.join()).not.toContain("/api/legislators");

  await page.route("**/api/legislators", (route) => route.abort(), { times: 1 });
  await zip.fill("99999");
  await main.getByRole("button", { name: /de nuevo|reintentar/i }).click();
  await expect(main).toContainText("No tenemos legisladores para el 99999");
  await zip.fill("00103");
  await expect(main).toContainText(/abarca 2 distritos.*Eloy Ejemplo.*3rd Alba District: no tenemos a nadie/);
  await zip.fill("00102-1234");
  await expect(main.getByRole("heading", { level: 4 })).toHaveText([
    "Ana Ejemplo",
    "Dora Ejemplo",
    "Cruz Ejemplo",
  ]);
  await expect(card("Ana")).toContainText("oficina de Ana Ejemplo? Gracias por estar");
  await expect(card("Dora")).toContainText(/oficina de Dora Ejemplo\? Hola.*Llamar al 413-555-0100/);

  await page.getByLabel("Tu carta", { exact: true }).fill("Privado");
  await page.getByLabel("Enviar también el texto en inglés").check();
  await page.reload();
  await expect(page.getByRole("link", { name: "Enviarla a Dora Ejemplo" })).toHaveAttribute(
    "href",
    /^mailto:dora@example.org\?.*Dora%20Ejemplo.*Privado.*Dear%20Representative%20Dora/,
  );
  await expect(main.locator('[href^="mailto:?"]')).toHaveCount(0);

  await card("Dora").getByRole("button", { name: "Ya llamé o escribí" }).click();
  await expectAccessible(page);
  await page.route("**/outcomes", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole("button", { name: "Dejé un mensaje" }).click();
  await expect(card("Dora")).toContainText("Sin conexión");
  await page.reload();
  await page.getByRole("button", { name: "Enviar de nuevo" }).click();
  await expect(card("Dora")).toContainText("Ya quedó contado");
  expect(await editor.text("/en/admin/legislators")).toContain("Spoke: 0 · Messages: 1 ·");
  expect(sent.join()).not.toMatch(/\b(99999|00102|00103)\b|Privado/);
  await editor.ok(`${ROSTER}/remove`, {});
});

test("an editor uploads a roster and sets stances while another does, and visitors search them @full", async ({
  page,
  ownSite,
  signIn,
}) => {
  const site = await ownSite();
  await signIn("editor", site);
  await open(page, `${site.url}/en/admin/legislators`);
  const main = page.getByRole("main");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  async function upload(...files: (string | Buffer)[]) {
    for (const [place, file] of files.entries())
      await main
        .locator("[type=file]")
        .nth(place)
        .setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(file) });
    await press("Upload");
  }
  await press("Load the legislators");
  await expect(main.getByRole("alert")).toContainText("could not be downloaded");
  await page.getByText("Upload the files yourself", { exact: true }).click();
  await upload(FILES.roster, FILES.upper, FILES.lower);
  await expect(main).toContainText("The files are swapped");
  // Too large for one request on Vercel, so it goes in pieces.
  await upload(await tarOf({ ...sourceFiles(), other: randomBytes(1_200_000) }), FILES.lower, FILES.upper);
  await expect(main).toContainText(
    /5 legislators are new.*Massachusetts.*House: 3 members in 4 districts.*1 legislator has no phone.*3rd Alba/,
  );

  await page.getByRole("searchbox").fill("ejemplo senate");
  await page.getByRole("checkbox", { name: "Ana Ejemplo" }).check();
  await page.getByRole("searchbox").clear();
  await page.getByRole("combobox", { name: "Show" }).selectOption("House");
  await page.getByLabel("Tick all 3").check();
  await press("Set the stance of 4");
  await page.getByRole("dialog").getByLabel("Stance", { exact: true }).selectOption("Opposes");
  await keepScore(await site.as("owner"));
  await press("Save");
  await expect(page.getByRole("dialog")).toContainText(
    /another stance was set for Ana Ejemplo.*Ana Ejemplo \(Supports\)/,
  );
  await press("Save");
  await expect(main).toContainText("4 stances saved.");

  await page.getByRole("combobox", { name: "Show" }).selectOption("Without a phone");
  await main.getByRole("listitem").locator("summary").click();
  await press("Add a phone: Eloy Ejemplo");
  await page.getByRole("dialog").getByLabel("Phone").fill("(617) 555-0199");
  await press("Save");
  await expect(main).toContainText("Everyone has a phone");

  const given = { stance: "undecided", day: "2025-03-01", source: "A call" };
  await (await site.as("owner")).ok(`${ROSTER}/stances`, { ids: [idOf("Beto")], ...given });
  await open(page, `${site.url}/en/admin/legislators`);
  await press("1 Undecided");
  await main.getByRole("listitem").locator("summary").click();
  await press("Change the stance: Beto Ejemplo");
  for (const [name, value] of Object.entries(given))
    await expect(page.getByRole("dialog").locator(`[name=${name}]`)).toHaveValue(value);
  await press("Save");
  await expect(main).toContainText(/Undecided · .*March 1, 2025 · A call.*1 stance saved/);

  await open(page, `${site.url}/en/where-legislators-stand`);
  await expect(main.getByRole("heading", { level: 3 })).toHaveCount(0);
  await page.getByRole("searchbox").fill("opposes senate");
  await expect(main.getByRole("heading", { level: 3 })).toHaveText(["Ana Ejemplo"]);
});
