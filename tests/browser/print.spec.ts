import { readFile } from "node:fs/promises";
import { expect, open, test } from "@/tests/support/fixtures";
import { pdfText } from "@/tests/support/petition";
import { post, unique } from "@/tests/support/support-messages";

const PRINTED = [
  { path: "/es/acerca-de-tomas-ejemplo", sheets: 2, says: "una en inglés y otra en español" },
  { path: "/en/petition", sheets: 1, says: "Add your name at http://localhost" },
  { path: "/es/cronología-de-eventos", sheets: 2, says: "El último adiós" },
];

test("a story prints its words and whose they are, and no controls @full", async ({ page, ownSite }) => {
  // What other tests add to the shared site would fill more sheets.
  const site = await ownSite();
  for (const { path, sheets, says } of PRINTED) {
    await open(page, site.url + path);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByText(says)).toBeVisible();
    await expect(page.getByRole("complementary")).toContainText(/Tomás Ejemplo\s+localhost/, {
      useInnerText: true,
    });
    await expect(page.locator("nav, footer, button, input").filter({ visible: true })).toHaveCount(0);
    const pdf = (await page.pdf()).toString("latin1");
    expect(pdf.match(/\/MediaBox/g)?.length, path).toBeLessThanOrEqual(sheets);
  }
});

test("printed messages say that there are more, and the book has them all", async ({
  page,
  site,
  signIn,
}) => {
  const messages = Array.from({ length: 21 }, () => unique("Contigo "));
  await Promise.all(messages.map((message) => post(site, { message }, "A")));
  const waiting = unique("Espera ");
  await post(site, { message: waiting });
  await signIn("editor");
  await open(page, "/en/subscribe");
  await expect(page.getByText(waiting)).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(/only some of the [\d,]+ messages/)).toBeVisible();
  await expect(page.getByRole("main").getByRole("heading")).toHaveText(["Messages of Support"]);
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByText(waiting)).toBeHidden();

  await page.emulateMedia({ media: "screen" });
  await open(page, "/en/admin/more");
  await page.getByRole("searchbox").fill("libro");
  await page.getByRole("link", { name: "A book to keep" }).click();
  for (const part of ["Life story", "Photos", "Timeline", "Memories"])
    await page.getByRole("checkbox", { name: part }).uncheck();
  await page.getByRole("radio", { name: "Spanish" }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the book" }).click();
  const text = await pdfText(new Response(await readFile(await (await download).path())));
  expect(text).toMatch(/Índice Mensajes de apoyo7$/);
  for (const message of messages) expect(text).toContain(message);
  expect(text).not.toContain(waiting);
});
