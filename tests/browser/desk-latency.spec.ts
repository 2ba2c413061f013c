import { expect, open, test } from "@/tests/support/fixtures";
import { post, unique } from "@/tests/support/support-messages";

const DECIDE = "**/api/admin/moderation/decide";

test("on a slow line the desk drops no tap, and a failed one claims nothing @full", async ({
  site,
  page,
  signIn,
}) => {
  const word = unique("lenta");
  for (const place of [1, 2, 3]) await post(site, { message: `${word} ${place}${"\n".repeat(1500)}fin` });
  await signIn("moderator");
  await open(page, `/es/admin/messages?search=${word}`);
  const rows = page.getByRole("listitem").filter({ hasText: word });
  const approve = (place: number) =>
    rows
      .filter({ hasText: `${word} ${place}` })
      .getByRole("button", { name: "Aprobar" })
      .click();
  expect((await rows.first().boundingBox()).height).toBeLessThan(400);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(DECIDE, (route) => held.then(() => route.continue()));
  await approve(1);
  await approve(2);
  await expect(rows.filter({ hasText: "Guardando…" })).toHaveCount(2);
  release();
  await expect(rows).toHaveCount(1);
  await expect(page.getByText("Aprobaste 1 mensaje")).toBeVisible();

  await page.route(DECIDE, (route) => route.abort());
  await approve(3);
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await expect(page.getByText("Aprobaste")).toBeHidden();
  await expect(page.getByRole("button", { name: "Deshacer" })).toBeHidden();

  await open(page, `/es/admin/messages?search=${word}&view=approved`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mensajes aprobados");
  await expect(rows).toHaveCount(2);
});

test("a double tap decides one message, and a rejection is never overturned unasked @full", async ({
  site,
  page,
  signIn,
}) => {
  const word = unique("doble");
  const ids = [];
  for (const firstName of ["Ana", "Eva", "Luz", "Sol"])
    ids.push(await post(site, { firstName, message: `${word} ${firstName}` }));
  await signIn("moderator");
  await page.clock.install();
  await open(page, `/es/admin/messages?search=${word}`);
  const rows = page.getByRole("listitem").filter({ hasText: word });
  const button = (name: string) => page.getByRole("button", { name, exact: true }).first();
  const bar = page.getByRole("main").getByRole("status");

  /** The second tap comes as soon as the first one's answer shows. The page's clock stands still meanwhile. */
  async function tapTwice(name: string, answer: string) {
    await button(name).click({ trial: true });
    const { x, y, width, height } = await button(name).boundingBox();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForFunction((text) => document.querySelector("main").innerText.includes(text), answer);
    await page.mouse.click(x + width / 2 + 3, y + height / 2 + 3);
    await page.clock.resume();
    await expect(page.getByRole("list", { name: "Pendientes" })).toHaveAttribute("aria-busy", "false");
  }

  await tapTwice("Rechazar", "De Ana Prueba");
  await expect(rows).toHaveCount(3);
  await tapTwice("Aprobar", "De Eva Prueba");
  await expect(rows).toHaveCount(2);
  await expect(bar).toHaveText("Aprobaste 1 mensaje. De Eva Prueba");
  await tapTwice("Deshacer", "Se deshizo");
  await expect(rows).toHaveCount(3);
  await expect(bar).toContainText("De Eva PruebaAntes: Rechazaste 1 mensaje. De Ana Prueba");

  const colleague = await site.as("editor");
  await colleague.ok("/api/admin/post_moderation", { message_id: ids[1], status: "R" });
  const asked = page.waitForEvent("dialog").then((question) => question.dismiss());
  await button("Aprobar").click();
  await asked;
  await expect(bar).toHaveText("1 mensaje sigue rechazado.");
  await colleague.ok("/api/admin/post_moderation", { message_id: ids[2], status: "A" });
  await button("Rechazar").click();
  await expect(bar).toHaveText("Rechazaste 1 mensaje. De Luz Prueba");
  expect(await site.visitor().text("/es/subscribirse")).not.toContain(word);
});
