import type { Page } from "playwright/test";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { ON_POSTGRES } from "@/tests/support/hosting";
import { ageSignIns, NEW_PASSWORD, newPerson, PEOPLE, turnOnCodes } from "@/tests/support/people";
import { PASSWORD, type TestSite } from "@/tests/support/site";
import { unique } from "@/tests/support/support-messages";

const LOGIN = "/api/auth/passkey/login";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** A new owner on Today, with a phone that can hold passkeys. */
async function arrive(page: Page, site: TestSite) {
  const person = await newPerson(site, "owner");
  await page
    .context()
    .addCookies([...person.client.cookies].map(([name, value]) => ({ name, value, url: site.url })));
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("WebAuthn.enable");
  await chromium.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await open(page, "/en/admin/home");
  return person;
}

test("a passkey signs in with no name or code, outlives a new password, and ends with a reset", async ({
  page,
  site,
}) => {
  const { id, client } = await arrive(page, site);
  await press(page, "Add a passkey");
  await expect(page.getByText("Your passkey is ready")).toBeVisible();
  await turnOnCodes(client);
  await client.ok("/api/admin/account/password", { currentPassword: PASSWORD, password: NEW_PASSWORD });
  expect((await client.ok("/api/admin/account")).passkeys).toHaveLength(1);

  await page.context().clearCookies();
  await open(page, "/en/admin?next=/en/admin/home");
  const sent = page.waitForRequest(`**${LOGIN}`);
  await press(page, "Use a passkey");
  await expect(page).toHaveURL("/en/admin/home");
  await expect(page.getByRole("button", { name: "Not now" })).toHaveCount(0);
  expect((await site.visitor().call(LOGIN, (await sent).postDataJSON())).status).toBe(401);

  await page.context().clearCookies();
  await open(page, (await (await site.as("owner")).ok(`${PEOPLE}/reset_link`, { id })).link);
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "Show password");
  await expect(page.getByLabel("Password")).toHaveAttribute("type", "text");
  await press(page, "Save password");
  await expect(page).toHaveURL("/en/admin/home");
  await page.waitForLoadState("networkidle");
  await press(page, "Not now");
  await expect(page.getByRole("button", { name: "Add a passkey" })).toHaveCount(0);

  await page.context().clearCookies();
  await open(page, "/en/admin");
  await press(page, "Use a passkey");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("That passkey did not work");
});

test("after a day, a form and a download each ask, and then go on by themselves @full", async ({
  page,
  site,
}) => {
  test.skip(!ON_POSTGRES, "The sign-in is aged in the database");
  const { username } = await arrive(page, site);
  await press(page, "Add a passkey");
  await expect(page.getByText("Your passkey is ready")).toBeVisible();
  await ageSignIns(site, username, 25);

  const [name, prompt] = [unique("Tía "), page.getByRole("dialog")];
  await open(page, "/en/admin/people");
  await page.getByText("Invite someone").click();
  await page.getByLabel("Name (optional)").fill(name);
  await press(page, "Create invitation");
  await expect(prompt.getByRole("button", { name: "Use a passkey" })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("This was not done");
  await press(page, "Create invitation");
  await prompt.getByLabel("Password").fill(PASSWORD);
  await press(page, "Continue");
  await expect(page.getByRole("listitem").filter({ hasText: name })).toHaveCount(1);

  // Refused if the site has a key already.
  const owner = await site.as("owner");
  const { recoveryKey } = (await owner.call("/api/admin/offsite/key", {})).body;
  if (recoveryKey) await owner.ok("/api/admin/offsite/key/saved", { ending: recoveryKey });
  await ageSignIns(site, username, 25);
  await open(page, "/en/admin/backup");
  await page.locator('a[href$="export/encrypted_backup"]').click();
  const download = page.waitForEvent("download");
  await press(page, "Use a passkey");
  expect((await download).suggestedFilename()).toMatch(/\.zip\.age$/);
  await expect(page).toHaveURL("/en/admin/backup");
});

test("removing a passkey signs out whoever came in with it @full", async ({ page, site }) => {
  const { client } = await arrive(page, site);
  await open(page, "/en/admin/account");
  await press(page, "Add a passkey");
  await expect(page.getByRole("button", { name: "Remove" })).toBeVisible();
  await press(page, "Add a passkey");
  await expect(page.getByText("already has a passkey")).toBeVisible();

  await page.context().clearCookies();
  await open(page, "/en/admin");
  await press(page, "Use a passkey");
  await expect(page).toHaveURL("/en");
  const [{ id }] = (await client.ok("/api/admin/account")).passkeys;
  await client.ok("/api/admin/account/passkeys/remove", { id });
  expect(await client.ok("/api/admin/account")).toMatchObject({ passkeys: [], devices: [{ current: true }] });
});
