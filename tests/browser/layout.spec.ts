import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";

test("the language toggle stays on the page, keeps the query and is remembered for a year", async ({
  page,
  context,
}) => {
  await open(page, "/en/subscribe/bcdfghjkmnpq?from=flyer");
  await page.getByRole("link", { name: "Español" }).click();
  await expect(page).toHaveURL("/es/subscribirse/bcdfghjkmnpq?from=flyer");
  const [cookie] = await context.cookies();
  expect(cookie).toMatchObject({ name: "language", value: "es" });
  expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(365);
  await page.goto("/");
  await expect(page).toHaveURL("/es");
  await open(page, "/es/acerca-de-tomas-ejemplo");
  await page.getByRole("link", { name: "English" }).click();
  await expect(page).toHaveURL("/en/about-tomas-ejemplo");
});

test("the phone's menu lists each title before its items, and closes by Escape or by choosing", async ({
  page,
}) => {
  await open(page, "/en");
  const [button, menu] = [page.getByRole("button", { name: "Menu" }), page.getByRole("dialog")];
  await button.click();
  await expect(menu.getByRole("link").first()).toHaveAccessibleName("Search");
  await expect(menu.getByRole("link")).toHaveText([
    "",
    "Donate",
    "Home",
    "Family sign-in",
    ...["About", "Timeline", "Memories", "Gallery", "The story so far"],
    ...["Petition", "Write to officials"],
    ...["Media", "Updates", "For the press"],
    ...["Get involved", "Voice your support", "Standouts and events"],
    ...["Volunteer", "Contact us"],
  ]);
  await expect(menu.getByRole("link", { name: "Donate" })).toHaveAttribute("target", "_blank");
  await expect(menu.getByRole("button", { name: "Logout" })).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
  await expect(button).toBeFocused();
  await button.click();
  await menu.getByRole("link", { name: "Timeline" }).click();
  await expect(page).toHaveURL("/en/timeline-of-events");
  await expect(menu).toBeHidden();
});

test("the whole menu fits a phone's screen in Spanish", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await open(page, "/es");
  await page.getByRole("button", { name: "Menú" }).click();
  const menu = page.getByRole("dialog");
  await expect(menu.getByRole("link").last()).toBeInViewport({ ratio: 1 });
  await expect(menu.getByRole("link", { name: "Expresa tu apoyo" })).toHaveAttribute(
    "href",
    "/es/subscribirse",
  );
});

test("the footer counts visitors, and hides the sentence when it cannot", async ({ page }) => {
  const footer = page.getByRole("contentinfo");
  await page.route("**/visitor_count", (route) => route.fulfill({ json: { count: 1234, views: 56789 } }));
  await page.goto("/en");
  await expect(footer).toContainText("1,234 visitors have come here, with 56,789 page views.");
  await expect(footer).toContainText(/© 2024–20\d\d/);
  await page.route("**/visitor_count", (route) => route.abort());
  await open(page, "/en");
  await expect(footer).not.toContainText("come here");
});

test("an error in the browser shows the Oops page in the page's language", async ({
  page,
  browserErrors,
}) => {
  await open(page, "/es/subscribirse");
  // The dialog's code arrives, and fails as it is drawn.
  await page.route("**/_next/static/**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(".useState", ".useNothing") });
  });
  await page.getByRole("button", { name: "Agrega tu apoyo" }).click();
  await expect(page.getByRole("heading", { name: "¡Ups!" })).toBeVisible();
  await expect(page.getByText("Lo sentimos, ocurrió un error inesperado.")).toBeVisible();
  expect(browserErrors.splice(0).join()).toContain("is not a function");
});

test("an error outside a public page's content shows the Oops page too", async ({ page, browserErrors }) => {
  // The frame of the family's app calls this.
  await page.addInitScript(() => Object.assign(ServiceWorkerContainer.prototype, { register: null }));
  await page.goto("/es/admin");
  await expect(page.getByRole("heading", { name: "¡Ups!" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Ir a la página de inicio" })).toHaveAttribute("href", "/es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  expect(browserErrors.splice(0).join()).toContain("is not a function");
});

test.describe("on a wide screen", () => {
  test.use({ viewport: { width: 1200, height: 700 }, hasTouch: true });

  test("a dropdown opens by mouse, keyboard and touch, and its title is a link", async ({ page }) => {
    await open(page, "/en");
    const nav = page.getByRole("navigation", { name: "Main" });
    const [title, more, item] = [
      nav.getByRole("link", { name: "About" }),
      nav.getByRole("button", { name: "More: About" }),
      nav.getByRole("link", { name: "Timeline" }),
    ];
    await title.hover();
    await expect(item).toBeVisible();
    await page.mouse.move(5, 600);
    await expect(item).toBeHidden();

    await more.press("Enter");
    await page.keyboard.press("Tab");
    await expect(item).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(item).toBeHidden();
    await expect(more).toBeFocused();

    await more.tap();
    await expect(item).toBeVisible();
    await page.getByRole("heading", { level: 1 }).tap();
    await expect(item).toBeHidden();

    await title.click();
    await expect(page).toHaveURL("/en/about-tomas-ejemplo");
    await page.setViewportSize({ width: 1199, height: 700 });
    await expect(nav).toBeHidden();
    await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();
  });

  test("past the banner the bar stays on top and the logo shrinks", async ({ page }) => {
    await open(page, "/en");
    const bar = page.getByRole("banner");
    const logoWidth = async () =>
      (await bar.getByRole("link", { name: "Tomás Ejemplo" }).boundingBox())?.width ?? 0;
    const full = await logoWidth();
    expect((await bar.boundingBox())?.y).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 600));
    await expect.poll(logoWidth).toBeLessThan(full * 0.9);
    expect((await bar.boundingBox())?.y).toBe(0);
  });
});
