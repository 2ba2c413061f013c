import type { Page } from "playwright/test";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import type { TestSite } from "@/tests/support/site";

const SEND = "**/api/collect/signatures";

/** Starting ends a sign-in, so each takes an account of its own. */
async function signIn(page: Page, site: TestSite) {
  const { cookies } = await site.newAccount(`collector-${Math.random().toString(36).slice(2, 8)}`, "editor");
  await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url: site.url })));
}

async function start(page: Page, site: TestSite) {
  await open(page, `${site.url}/en/admin/collect`);
  await page.getByRole("button", { name: "Sign out and start collecting" }).click();
  await expect(page.getByText("Ready to work with no signal", { exact: true })).toBeVisible();
}

async function sign(page: Page, firstName: string, lastName: string) {
  await expect(page.getByLabel("First name")).toHaveValue("");
  await page.getByLabel("First name").fill(firstName);
  await page.getByLabel("Last name").fill(lastName);
  await page.getByLabel("City or town").fill("Villa Prueba");
  await page.getByRole("button", { name: "Sign", exact: true }).click();
  await page.getByRole("button", { name: "Next person" }).click();
}

/** How often a surname is in the petition's spreadsheet. */
async function signedAs(site: TestSite, lastName: string) {
  const file = await (await site.as("owner")).fetch("/api/admin/export/signatures.csv");
  return (await file.text()).split(lastName).length - 1;
}

test("a tablet collects with no signal, across a reload, and sends each signature once @full", async ({
  page,
  context,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await signIn(page, site);
  await start(page, site);
  await expect(page.getByRole("link")).toHaveCount(0);

  await context.setOffline(true);
  await sign(page, "Ana", "Sinseñal");
  await page.reload();
  await sign(page, "Luis", "Sinseñal");
  await page.getByLabel("First name").fill("Eva");
  await page.getByRole("button", { name: "Español" }).click();
  await expect(page.getByLabel("Nombre")).toHaveValue("Eva");
  await page.getByRole("button", { name: "Firmar" }).click();
  await expect(page.getByLabel("Apellido")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel("Nombre")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Type in a paper sheet" }).click();
  await expect(page.getByLabel("First name")).toBeFocused();
  await page.keyboard.type("Eva");
  for (const text of ["Sinseñal", "Villa Prueba"]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(text);
  }
  await page.keyboard.press("Enter");
  await expect(page.getByText("3 waiting to send")).toBeVisible();
  await expect(page.getByLabel("First name")).toBeFocused();

  // A second tab sends them too, and the first answer is lost.
  const second = await context.newPage();
  await second.goto("/en/collect");
  await expect(second.getByText("3 waiting to send")).toBeVisible();
  await context.route(SEND, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await context.setOffline(false);
  for (const tab of [page, second])
    await expect(tab.getByText("Nothing left to send")).toBeVisible({ timeout: 15_000 });
  expect(await signedAs(site, "Sinseñal")).toBe(3);

  await second.goto("/en/petition");
  expect(await second.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
});

test("starting leaves no way into the admin pages @full", async ({ page, context, site }) => {
  await signIn(page, site);
  const cookies = await context.cookies();
  const other = await context.newPage();
  await open(other, "/en/admin/inbox");
  await open(page, "/en/admin/texts/biography");
  await page.getByRole("textbox").first().fill("An unsaved confidence");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).toContain("confidence");
  page.on("dialog", (question) => question.accept());
  await start(page, site);

  expect(await stored()).not.toContain("confidence");
  await expect(other).toHaveURL(/\/en\/admin\?/);
  await page.goBack();
  await expect(page).toHaveURL(/\/en\/admin\?/);
  // Not in the browser, whose open pages would clear the dead cookie just as the next sign-in sets its own.
  const headers = { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; ") };
  expect(headers.cookie).toContain("session-token");
  expect((await fetch(`${site.url}/api/images/get_all_images`, { headers })).status).toBe(401);

  await signIn(page, site);
  await page.goto("/en/collect");
  await expect(page.getByRole("heading", { name: "Do not hand this device round yet" })).toBeVisible();
});

test("a device that was stopped keeps its signatures until an editor starts it again @full", async ({
  page,
  context,
  ownSite,
}) => {
  test.slow();
  const site = await ownSite();
  await signIn(page, site);
  await start(page, site);
  // The site itself is down, while the browser believes that it is online.
  await site.stop();
  await page.reload();
  await sign(page, "Ana", "Detenida");
  await sign(page, "Luis", "Detenida");
  await page.goto("about:blank");
  await site.start();
  const editor = await site.as("editor");
  const [, id] =
    /\\"body\\":\{\\"id\\":\\"(\w+)/.exec(await (await editor.fetch("/en/admin/collect")).text()) ?? [];
  await editor.ok("/api/admin/collect/stop", { id });

  await page.goto(`${site.url}/en/collect`);
  await expect(page.getByRole("heading", { name: "This device has stopped collecting" })).toBeVisible();
  await expect(page.getByText("2 waiting to send")).toBeVisible();
  await signIn(page, site);
  await open(page, `${site.url}/en/admin/collect`);
  await expect(page.getByText("2 signatures are still on this device")).toBeVisible();

  // One that the site refuses stays, and holds up no other.
  await context.route(SEND, (route) => {
    const sent = route.request().postDataJSON() as { firstName: string };
    return route.continue({ postData: { ...sent, ...(sent.firstName === "Ana" && { wording: "lost" }) } });
  });
  await start(page, site);
  await expect(page.getByText("The site would not take 1 signature.")).toBeVisible();
  await expect.poll(() => signedAs(site, "Detenida")).toBe(1);
  await context.unroute(SEND);
  await page.reload();
  await expect(page.getByText("Nothing left to send")).toBeVisible();
  expect(await signedAs(site, "Detenida")).toBe(2);
});

test("the sheet is one page, with the statement in both languages @full", async ({ page, signIn }) => {
  await signIn("editor");
  await open(page, "/es/admin/collect/sheet");
  for (const lang of ["en", "es"])
    await expect(page.locator(`article div[lang=${lang}] p`).first()).toBeVisible();
  await expect(page.getByRole("img", { name: /Código QR/ })).toBeVisible();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});
