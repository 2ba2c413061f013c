import type { Page } from "playwright/test";
import type { GalleryImage } from "@/lib/features/content/pictures/schema";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { batch, colorError, halves, HEIC, noise, RED, sideways } from "@/tests/support/photos";

const UPLOAD = "/api/admin/post_images";
const ALL = "/api/images/get_all_images";
const PAGE = "/api/admin/photos";

const file = (name: string, buffer: Buffer, mimeType = "image/jpeg") => ({ name, buffer, mimeType });
const tiles = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).getByRole("listitem");
const alertOn = (page: Page) => page.getByRole("main").getByRole("alert");

/** Holds the requests to a path until the function that it gives is called. */
async function hold(page: Page, path: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**${path}`, (route) => released.then(() => route.fallback()));
  return release;
}

test.beforeEach(({ signIn }) => signIn("editor"));

test("a photo whose answer was lost is sent again, and is in the gallery once", async ({ page, site }) => {
  const gallery = async () => (await (await site.as("editor")).ok(ALL)).length;
  const before = await gallery();
  await open(page, "/en/admin/images");
  await page.getByLabel("Add photos").setInputFiles(file("once.jpg", await halves().jpeg().toBuffer()));
  // The upload arrives. What the browser gets back is a proxy's error.
  await page.evaluate(() => {
    const lose = { configurable: true, get: () => 502 };
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (body) {
      XMLHttpRequest.prototype.send = send;
      send.call(Object.defineProperty(this, "status", lose), body);
    };
  });
  const send = page.getByRole("button", { name: /^Upload/ });
  await send.click();
  await expect(alertOn(page)).toContainText("once.jpg");
  expect(await gallery()).toBe(before + 1);
  await send.click();
  await expect(page.getByText("Images uploaded successfully!")).toBeVisible();
  expect(await gallery()).toBe(before + 1);
});

test("photos are previewed, sent one by one, and a bad one is named @full", async ({ page }) => {
  const photo = await halves().jpeg().toBuffer();
  const list = await hold(page, PAGE);
  await open(page, "/en/admin/images");
  await expect(page.getByRole("main").getByRole("status")).toHaveText("Loading…");
  list();
  const choose = page.getByLabel("Add photos");
  const previews = tiles(page, "Photos to upload");
  const newest = tiles(page, "All photos").locator("img");
  const before = await newest.first().getAttribute("src");

  await choose.setInputFiles([file("a.jpg", photo), file("b.jpg", photo)]);
  await expect(previews.first().locator("img")).toHaveJSProperty("naturalWidth", 40);
  await page.getByRole("button", { name: "Remove a.jpg" }).click();
  await expect(previews).toHaveText([/b\.jpg/]);
  await page.getByRole("button", { name: "Clear All" }).click();
  await expect(previews).toHaveCount(0);

  await choose.setInputFiles([
    file("a.jpg", photo),
    file("cut.jpg", photo.subarray(0, 100)),
    file("b.HEIC", HEIC, "application/octet-stream"),
  ]);
  const send = await hold(page, UPLOAD);
  await page.getByRole("button", { name: "Upload 3 photos" }).click();
  await expect(page.getByRole("progressbar", { name: "a.jpg" })).toBeVisible();
  await expect(previews.last()).toContainText("Waiting");
  await expectAccessible(page);
  send();
  await expect(alertOn(page)).toHaveText(
    "An error has occurred!Not uploaded: cut.jpg.The other 2 photos are saved.",
    { timeout: 30_000 },
  );
  await expect(previews).toHaveText([/cut\.jpgThis photo is damaged or cut off/]);
  await expect(newest.nth(2)).toHaveAttribute("src", String(before));

  for (const [width, columns] of Object.entries({ 360: 2, 768: 3, 992: 4, 1200: 6 })) {
    await page.setViewportSize({ width: Number(width), height: 800 });
    const tracks = new RegExp(`^(\\S+px ?){${columns}}$`);
    await expect(page.getByRole("list", { name: "All photos" })).toHaveCSS("grid-template-columns", tracks);
  }
});

test("a big photo is shrunk for a host that takes 4.5 MB, or the admin is told why not @full", async ({
  page,
  site,
}) => {
  const grainy = noise(3000, 2000).extend({ left: 100, background: "red" });
  const big = await sideways(grainy);
  expect(big.length).toBeGreaterThan(4.5e6);
  await page.addInitScript(() => {
    const send = XMLHttpRequest.prototype.send;
    XMLHttpRequest.prototype.send = function (form: FormData) {
      if ((form.get("images[]") as File).size > 4.4e6) this.setRequestHeader("x-oversize", "1");
      send.call(this, form);
    };
  });
  await page.route(`**${UPLOAD}`, (route) =>
    route.request().headers()["x-oversize"]
      ? route.fulfill({ status: 413, body: "Too large" })
      : route.fallback(),
  );
  await open(page, "/en/admin/images");
  const choose = page.getByLabel("Add photos");
  const send = page.getByRole("button", { name: "Upload 1 photo" });
  await choose.setInputFiles(file("big.jpg", big));
  await send.click();
  await expect(page.getByText("Images uploaded successfully!")).toBeVisible({ timeout: 45_000 });
  const editor = await site.as("editor");
  const [newest] = (await editor.ok(ALL)) as [GalleryImage];
  const master = new Uint8Array(await (await editor.fetch(newest.image_path)).arrayBuffer());
  expect(await colorError(master, [0.5, 0.01], RED)).toBeLessThan(20);
  expect(newest.height).toBeGreaterThan(newest.width);

  await choose.setInputFiles(file("big.heic", Buffer.concat([HEIC], 5e6), "image/heic"));
  await send.click();
  await expect(tiles(page, "Photos to upload")).toContainText("your browser could not shrink it");
});

test("a photo is described, made a slide, moved, removed and deleted @full", async ({ page, site }) => {
  const editor = await site.as("editor");
  await editor.ok(UPLOAD, batch({ "a.jpg": await halves().jpeg().toBuffer() }));
  const count = (await editor.ok("/api/images/get_slide_show")).length;
  page.on("dialog", (question) => void question.accept());
  await open(page, "/en/admin/images");
  const tile = page.getByRole("group", { name: "Two colors" });

  /** Presses a button twice: the first request fails. */
  async function failThenPress(name: string, path: string, message: string) {
    await page.route(`**/api/admin/${path}`, (route) => route.abort(), { times: 1 });
    await tile.getByRole("button", { name }).click();
    await expect(alertOn(page)).toHaveText(message);
    await tile.getByRole("button", { name }).click();
  }

  await page.getByRole("button", { name: "Caption and credit" }).first().click();
  await page.getByLabel("Description in English").fill("Two colors");
  await page.getByRole("button", { name: "Take out of the Gallery" }).click();
  await expect(page.getByRole("dialog")).toContainText("Only the family");
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();

  await failThenPress("Add to slideshow", "post_add_slide_show_image", "Failed to add to slideshow");
  await expect(tile.getByRole("button", { name: "In the slideshow" })).toBeDisabled();
  await page.getByRole("tab", { name: `Slide Show (${count + 1})` }).click();
  await tile.getByRole("button", { name: "Move earlier" }).click();
  await expect(tile).toContainText(`${count} of ${count + 1}`);
  await expect(tile.getByRole("button", { name: "Move earlier" })).toBeFocused();

  const seconds = page.getByLabel("Seconds for each photo");
  await expect(seconds).toHaveValue("2");
  await seconds.fill("90");
  await seconds.press("Enter");
  await expect(seconds).toHaveAccessibleDescription(/Choose between 1 and 60 seconds/);
  await seconds.fill("2,0");
  await seconds.press("Enter");
  await expect(page.getByText("The slideshow now runs at this pace.")).toBeVisible();
  // Axe would take a button that is scrolled half under the bar for too small.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await failThenPress("Remove", "post_remove_slide_show_image", "Failed to remove from slideshow");
  await expect(page.getByRole("tab", { name: `Slide Show (${count})` })).toBeVisible();
  await page.getByRole("tab", { name: "Images" }).click();
  await failThenPress("Delete", "post_delete_image", "failed to delete image");
  await expect(tile).toHaveCount(0);

  await page.route(`**${ALL}?*`, (route) => route.fulfill({ json: [] }));
  await page.route(`**${PAGE}`, (route) => route.fulfill({ json: { rows: [], turns: {} } }));
  await page.route(`**${PAGE}`, (route) => route.abort(), { times: 1 });
  await open(page, "/en/admin/images");
  await page.getByRole("button", { name: "Try again" }).click();
  for (const name of ["Images", "Slide Show (0)"]) {
    await page.getByRole("tab", { name }).click();
    await expect(page.getByRole("tabpanel", { name })).toContainText("No Images to Display");
  }
});
