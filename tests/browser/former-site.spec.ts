import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { startFormerSite } from "@/tests/support/former-site";

test("the owner brings over the former site, its shared links open, and she undoes it @full", async ({
  ownSite,
  page,
  signIn,
}) => {
  const { outlet, url } = await startFormerSite();
  const site = await ownSite({ FETCH_ALLOW: outlet.host });
  await signIn("owner", site);
  await open(page, `${site.url}/en/admin/setup`);
  await page.getByText("Bring over your former site").click();
  await page.getByLabel("Your former site’s web address").fill(url);
  await page.getByRole("button", { name: "See what would come" }).click();
  await expect(page.getByText("Messages of support: 3")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Bring it over" }).click();
  await expect(page.getByText("This came over")).toBeVisible();
  outlet.stop();

  const crawler = site.visitor();
  const shared = {
    "Old words 41": ["/subscribe/41", "/subscribirse/41", "/es/suscribir/41", "/en/subscribe/41"],
    "Vigil at dusk": ["/standouts/protestas/7", "/standouts/7", "/protestas/7", "/es/protestas/7"],
    Marcha: ["/standouts/protestas/A1@calendar.example"],
  };
  for (const [words, paths] of Object.entries(shared)) {
    for (const path of paths) {
      const html = await crawler.text((await crawler.fetch(path)).headers.get("location") ?? path);
      expect(html, path).toMatch(new RegExp(`property="og:(title|description)" content="${words}`));
      const card = /property="og:image" content="([^"]+)/.exec(html)?.[1] ?? "";
      expect(card, path).toMatch(/\/_cards\/e[ns]\/(support|standout)\//);
      if (path === paths[0]) expect((await crawler.fetch(card)).status, path).toBe(200);
    }
  }

  await open(page, `${site.url}/en/admin/messages?view=approved`);
  await page.getByRole("listitem").filter({ hasText: "Old words 42" }).getByLabel("Select").check();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Erase for good" }).click();
  await expect(page.getByText("Old words 42")).toBeHidden();

  await open(page, `${site.url}/en/admin/former-addresses`);
  await page.getByText("Bring over your former site").click();
  await page.getByRole("button", { name: "Undo the import" }).click();
  await page.getByRole("button", { name: "Remove these" }).click();
  await expect(page.getByText("This was removed")).toBeVisible();
  expect(await crawler.text("/en/subscribe/41")).not.toContain("Old words");
});
