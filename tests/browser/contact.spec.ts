import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { unique } from "@/tests/support/support-messages";

test("a visitor writes privately, and an editor reads, marks and deletes it @full", async ({
  page,
  signIn,
}) => {
  const subject = unique("Question ");
  await open(page, "/en/contact");
  await expect(page.getByRole("main").getByRole("link")).toHaveAttribute("href", "/en/subscribe");
  const send = page.getByRole("button", { name: "Send Message" });
  await send.click();
  await expect(page.locator("main form").getByRole("listitem")).toHaveCount(5);
  const typed = {
    "First name": "Ana",
    "Last name": "O’Ejemplo",
    Email: "ana@example.org",
    Subject: subject,
    Message: "Hello",
  };
  for (const [label, value] of Object.entries(typed)) await page.getByLabel(label).fill(value);
  await page.route("**/api/email/send", (route) => route.fulfill({ status: 502, body: "<html>" }), {
    times: 1,
  });
  await send.click();
  await expect(page.getByText("API Error: Status Code (502)")).toBeVisible();
  await send.click();
  await expect(page.getByRole("status")).toHaveText(
    "Message Received!Thank you for contacting us. Your message has been received.",
  );
  await expect(send).toBeHidden();

  await signIn("editor");
  await open(page, "/es/admin/inbox");
  await expect(page.getByText("El sitio todavía no puede enviar correos")).toBeVisible();
  const item = page.getByRole("listitem").filter({ hasText: subject });
  await expect(item.getByRole("link", { name: "Responder" })).toHaveAttribute(
    "href",
    /^mailto:ana@example\.org\?subject=Re%3A/,
  );
  await expectAccessible(page);
  await item.getByRole("button", { name: "Marcar como leído" }).click();
  await expect(item).not.toContainText("Nuevo");
  await item.getByRole("button", { name: "Marcar como respondido" }).click();
  await expect(item).toContainText("Lo respondió test-editor");
  await item.getByRole("button", { name: "Agregar una nota" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("La llamé <hoy>.");
  await page.getByRole("button", { name: "Guardar la nota" }).click();
  await item.getByRole("button", { name: "Marcar como no respondido" }).click();
  await expect(item).not.toContainText("Lo respondió");
  await expect(item).toContainText("Nota: La llamé <hoy>.");
  page.once("dialog", (question) => question.accept());
  await item.getByRole("button", { name: "Eliminar" }).click();
  await expect(item).toHaveCount(0);
});
