import { PASSWORD } from "@/tests/support/accounts";
import { expect, open, test } from "@/tests/support/fixtures";
import { unique } from "@/tests/support/support-messages";

test("Back closes the menu or a dialog, and is never pressed for nothing @full", async ({ page }) => {
  const dialog = page.getByRole("dialog").getByRole("button").first();
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await open(page, "/en/timer");
  await open(page, "/en/subscribe");
  for (const opener of ["Menu", "Add your Support"]) {
    await press(opener);
    await expect(dialog).toBeVisible();
    await page.goBack();
    await expect(dialog).toBeHidden();
    await press(opener);
    await expect(dialog).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }
  await press("Menu");
  await page.getByRole("dialog").locator('a[href="/en/media"]').first().click();
  await expect(page).toHaveURL("/en/media");
  await page.goBack();
  await expect(page).toHaveURL("/en/subscribe");
  await press("Add your Support");
  await press("Close");
  await page.reload();
  await page.goBack();
  await expect(page).toHaveURL("/en/timer");
});

test("what was typed in a dialog outlasts Back and an ended sign-in @full", async ({
  page,
  context,
  site,
  signIn,
}) => {
  await signIn("moderator");
  await open(page, "/en/timer");
  const desk = "/en/admin/messages?search=Ana+P.";
  await open(page, desk);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const list = page.getByLabel("Words and phrases");
  await press("Word list");
  const words = await list.inputValue();
  const typed = `${words}\n${unique("word")}`.trim();
  await list.fill(typed);
  await page.goBack();
  await expect(list).toBeHidden();
  await press("Word list");
  await expect(list).toHaveValue(typed);

  await context.clearCookies();
  await press("Save the list");
  await page.getByRole("link", { name: "Sign in, and come back here" }).click();
  await page.getByLabel("Username").fill("test-moderator");
  await page.getByLabel("Password").fill(PASSWORD);
  await press("Login");
  await expect(page).toHaveURL(desk);
  await page.waitForLoadState("networkidle");
  await press("Word list");
  await expect(list).toHaveValue(typed);
  await expect(page.getByText("It is not saved yet.")).toBeVisible();
  await press("Save the list");
  await expect(list).toBeHidden();
  await press("Word list");
  await expect(list).toHaveValue(typed);
  await expect(page.getByText("It is not saved yet.")).toBeHidden();
  await (await site.as("moderator")).ok("/api/admin/moderation/words", { words });
});
