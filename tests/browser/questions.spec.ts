import { dayIn } from "@/lib/common/dates";
import { DOCUMENTS, pdf, upload } from "@/tests/support/documents";
import { expect, expectAccessible, keepClearOfMidnight, open, test } from "@/tests/support/fixtures";
import { unique } from "@/tests/support/support-messages";

const QUESTIONS = "/api/admin/questions";
const DAY = 86_400_000;
const daysAgo = (days: number) =>
  new Date(Date.parse(dayIn("America/New_York", Date.now())) - days * DAY).toISOString().slice(0, 10);

test.beforeEach(keepClearOfMidnight);

test("a question shows nowhere until it is published, and then counts on in a cached page", async ({
  page,
  site,
}) => {
  const [editor, visitor] = [await site.as("editor"), site.visitor()];
  const question = { en: unique("Who <b>was</b> there "), es: "" };
  const asked = { question, askedOf: "The Ejemplo Office", askedOn: daysAgo(214) };
  const { id } = await editor.ok(QUESTIONS, asked);
  const places = ["/en", "/en/press", "/en/questions", `/es/preguntas/${id}`, "/sitemap.xml"];
  const showing = () =>
    Promise.all(
      places.map(async (path) => /Ejemplo Office|\/en\/questions\/\w{12}</.test(await visitor.text(path))),
    );
  const story = async () => (await visitor.fetch(`/_cards/es/question/${id}/story.jpg`)).status;
  try {
    expect([await showing(), await story()]).toEqual([places.map(() => false), 404]);
    await editor.ok(QUESTIONS, { ...asked, id, published: true });
    expect([await showing(), await story()]).toEqual([places.map(() => true), 200]);
    expect(await visitor.text("/es/preguntas")).toContain(">214 días sin respuesta<");

    await page.clock.setFixedTime(Date.parse(`${daysAgo(-3)}T17:00Z`));
    await open(page, `/en/questions/${id}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(question.en);
    await expect(page.getByText("217 days without an answer")).toBeVisible();
    await expectAccessible(page);
  } finally {
    await editor.ok(`${QUESTIONS}/delete`, { id });
  }
  expect([await showing(), await story()]).toEqual([places.map(() => false), 404]);
});

test("a records request goes from its letter to the timeline, with a reminder on Today @full", async ({
  page,
  site,
  signIn,
}) => {
  const [editor, question, letter] = [
    await site.as("editor"),
    unique("¿Quién estaba? "),
    unique("La carta "),
  ];
  const file = await editor.ok(DOCUMENTS, upload(await pdf(), { title: letter }));
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await signIn("editor");
  await open(page, "/es/admin/questions/new");
  await page.locator("[name='question.es']").fill(question);
  await page.locator("[name='askedOf.es']").fill("La Oficina Ejemplo");
  await page.getByLabel("Fecha de la pregunta").fill(daysAgo(12));
  await page.getByLabel("Es una solicitud de registros").check();
  await expect(page.getByLabel("Plazo para responder")).toHaveAccessibleDescription(/Fecha estimada/);
  await press("Adjuntar un documento");
  await page.getByRole("button", { name: letter }).click();
  await page.getByLabel("Mostrarla en el sitio").check();
  await press("Guardar");
  await expect(page.getByText("12 días sin respuesta")).toBeVisible();
  const id = page.url().split("/").pop();
  try {
    await open(page, "/es/admin/home");
    await page.getByRole("link", { name: question }).filter({ hasText: "(fecha estimada)" }).click();
    await page.getByRole("link", { name: "Agregar un paso" }).click();
    await page.getByLabel("Qué pasó").selectOption("Respuesta");
    await expectAccessible(page);
    await press("Guardar");
    await press("Poner la respuesta en la cronología");
    await expect(page.getByText("En la cronología", { exact: true })).toBeVisible();
    await expectAccessible(page);

    await open(page, "/es/cronología-de-eventos");
    await page.locator("li", { hasText: question }).getByRole("link", { name: "Ver la pregunta" }).click();
    await expect(page.getByText("Respondida después de 12 días")).toBeVisible();
    await expect(page.getByRole("link", { name: letter })).toHaveAttribute("href", file.url);
  } finally {
    await editor.ok(`${QUESTIONS}/delete`, { id });
    await editor.ok(`${DOCUMENTS}/delete`, { id: file.id });
  }
});
