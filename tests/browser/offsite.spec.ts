import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Page } from "playwright/test";
import { decrypted } from "@/lib/services/age";
import { unzip } from "@/tests/support/backups";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { RCLONE, startObjectStore } from "@/tests/support/object-store";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const keyOn = (page: Page) => page.getByText(/^AGE-SECRET-KEY-1/).innerText();

async function downloadAfter(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

test("the owner connects a store, loses the sheet, proves a new key, and sees the copy on Today @full", async ({
  page,
  ownSite,
  signIn,
}) => {
  test.skip(!RCLONE, "needs rclone");
  const store = await startObjectStore();
  try {
    const site = await ownSite({ FETCH_ALLOW: store.host });
    await signIn("owner", site);
    await page.setViewportSize({ width: 360, height: 720 });
    await open(page, `${site.url}/es/admin/backup`);
    await page.getByLabel("Dirección (Endpoint)").fill(` ${store.access.endpoint}/${store.access.bucket}`);
    await page.getByLabel("Bucket").fill(store.access.bucket);
    await page.getByLabel("ID de la clave").fill(store.access.keyId);
    await page.getByLabel("Clave secreta").fill("otra");
    await press(page, "Conectar el almacén");
    await expect(page.getByText("Copia los dos de nuevo").first()).toBeVisible();
    await page.getByLabel("Clave secreta").fill(store.access.secret);
    await press(page, "Conectar el almacén");
    const lost = await keyOn(page);

    await open(page, `${site.url}/es/admin/home`);
    await page.getByRole("link", { name: "Confirma que tienes la clave" }).click();
    await expect(page.getByRole("button", { name: "Confirmar" })).toBeEnabled();
    page.once("dialog", (question) => question.accept());
    await press(page, "Crear otra clave de recuperación");
    const key = await keyOn(page);
    await expect(page.getByRole("main")).toContainText(
      /Bucket: memorial.*Quién tiene la cuenta del almacén.*Ya tenía un sitio.*I had a site before/s,
    );
    await expectAccessible(page);
    expect(String(await downloadAfter(page, "Guardar como archivo"))).toMatch(
      new RegExp(`^(#.*\n)+\n${key}\n$`),
    );
    await press(page, "Ya la guardé");
    await page.getByLabel("Últimos 8 caracteres").fill(lost);
    await press(page, "Confirmar");
    await expect(page.getByText("no termina así").first()).toBeVisible();
    await page.getByLabel("Últimos 8 caracteres").fill(key.slice(-8).toLowerCase());
    await press(page, "Confirmar");
    await expect(page.getByText("Última copia buena")).toBeVisible({ timeout: 30_000 });
    await expectAccessible(page);

    await open(page, `${site.url}/es/admin/home`);
    await expect(page.getByRole("link", { name: "Última copia buena fuera del servidor" })).toBeVisible();
    await expect(page.getByText("Confirma que tienes la clave")).toBeHidden();
    expect(await site.visitor().text("/en/privacy")).toContain("for up to 4 months");
    expect(site.output + JSON.stringify(await page.context().storageState())).not.toContain(key.slice(-20));
  } finally {
    await store.remove();
  }
});

test("the first download makes the key, and opens with it @full", async ({ page, ownSite, signIn }) => {
  const site = await ownSite();
  await signIn("owner", site);
  await open(page, `${site.url}/en/admin/backup`);
  await press(page, "Download a backup");
  const key = await keyOn(page);
  await press(page, "I have saved it");
  await page.getByLabel("Last 8 characters").fill(key);
  const file = await downloadAfter(page, "Confirm");
  expect([...(await unzip(await buffer(decrypted(file, key)))).keys()]).toContain("tables/User.jsonl");
  await expect(page.getByRole("link", { name: "Download a backup" })).toBeVisible();
});
