import { readFile, truncate, writeFile } from "node:fs/promises";
import path from "node:path";
import { generateX25519Identity, identityToRecipient } from "age-encryption";
import type { Page } from "playwright/test";
import { ROOT } from "@/lib/host/root";
import { encrypted } from "@/lib/services/age";
import { RELEASES } from "@/tests/release/fixture";
import { unzip } from "@/tests/support/backups";
import type { Client } from "@/tests/support/client";
import { expect, expectAccessible, open, scriptRun } from "@/tests/support/fixtures";
import { ON_POSTGRES, test } from "@/tests/support/hosting";
import { RCLONE, startMeddler, startObjectStore } from "@/tests/support/object-store";
import { NEW_PASSWORD, turnOnCodes } from "@/tests/support/people";
import { batch, noise } from "@/tests/support/photos";
import { PASSWORD, TestSite } from "@/tests/support/site";
import { post } from "@/tests/support/support-messages";

const SETUP_CODE = "vela-azul-del-norte";

test.use({ viewport: { width: 360, height: 720 } });

async function begin(page: Page, address: string) {
  await open(page, address);
  await Promise.all([scriptRun(page), page.getByRole("link", { name: "Ya tenía un sitio" }).click()]);
  await expect(page.getByRole("button", { name: "Recuperar mi sitio" })).toBeEnabled();
}

async function send(page: Page, key: string) {
  await page.getByRole("textbox", { name: "Clave de recuperación" }).fill(key);
  await page.getByRole("button", { name: "Recuperar mi sitio" }).click();
}

/** Every picture by its checksum, and the rows of each table but those that a visit or the upkeep writes. */
async function contents(owner: Client) {
  const entries = await unzip(
    Buffer.from(await (await owner.fetch("/api/admin/export/backup")).arrayBuffer()),
  );
  const lasting = [...entries].filter(
    ([name]) => !/^manifest|\/(Change|Visit\w+|Authenticator)\./.test(name),
  );
  return Object.fromEntries(
    lasting.map(([name, bytes]) => [
      name,
      name.startsWith("files/") ? bytes.length : String(bytes).split("\n").sort(),
    ]),
  );
}

test("a deleted site comes back from its store on the other kind of database, through a crash @full", async ({
  keep,
  page,
}) => {
  test.skip(!RCLONE, "needs rclone");
  test.slow();
  const store = keep(await startObjectStore({ checksKeys: false }));
  const relay = await startMeddler(store.host);
  keep({ remove: relay.stop });
  // The sixth request for a file gets no answer.
  const fetched: string[] = [];
  relay.meddle = ({ method, url }) => method === "GET" && url.includes("/files/") && fetched.push(url) === 6;
  const former = await (await TestSite.create({ FETCH_ALLOW: store.host })).start();
  keep({ remove: () => former.stop() });
  const owner = await former.as("owner");
  async function copy(by: Client) {
    while (!(await by.ok("/api/admin/offsite/run", {})).done);
    return store.keys().filter((name) => name.includes("/copies/"));
  }
  await post(former, { message: "Te extrañamos 🕯" }, "A");
  await owner.ok("/api/admin/post_images", batch({ "vela.jpg": await noise(900, 600).jpeg().toBuffer() }));
  const { nextCode, recoveryCodes } = await turnOnCodes(owner);
  const { recoveryKey } = await owner.ok("/api/admin/offsite", store.access);
  await copy(owner);
  const held = await contents(owner);
  await post(former, { message: "Solo en la copia dañada" }, "A");
  const newest = (await copy(owner)).at(-1);
  await truncate(path.join(store.folder, newest), 5000);
  await former.remove();

  const settings = { SETUP_CODE, FETCH_ALLOW: relay.host };
  const site = await keep(
    await TestSite.create(settings, ON_POSTGRES ? { embedded: true } : undefined),
  ).start();
  expect(await site.visitor().text("/es/subscribirse")).not.toContain("Te extrañamos");
  await begin(page, `${site.url}/es/admin`);
  await page.getByLabel("Endpoint").fill(`http://${relay.host}`);
  await page.getByLabel("Bucket").fill(store.access.bucket);
  await page.getByLabel("Key ID").fill(store.access.keyId);
  await page.getByLabel("Secret key").fill(store.access.secret);
  await page.getByLabel("Código de instalación").fill(SETUP_CODE);
  const main = page.getByRole("main");
  await send(page, await generateX25519Identity());
  await expect(main.getByRole("alert")).toContainText("no abre ninguna de las copias");
  await send(page, recoveryKey.toLowerCase().replace(/.{20}/g, "$&\n"));
  await expect(main.getByRole("alert")).toContainText("Esta copia está dañada");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Usar la copia anterior" }).first().click();
  await expect.poll(() => fetched.length).toBeGreaterThan(5);
  await site.stop("SIGKILL");
  await expect(main.getByRole("status")).toContainText("Esperando a que el sitio responda");
  await site.start();
  await expect(main.getByText("Tu sitio está de vuelta")).toBeVisible({ timeout: 120_000 });
  expect(fetched.filter((file) => file === fetched[0])).toHaveLength(1);
  await expect(main.getByRole("listitem")).toContainText(["El correo", former.url, "se dio de baja"]);
  await expectAccessible(page);
  const request = { ...store.access, endpoint: `http://${relay.host}`, recoveryKey, code: SETUP_CODE };
  expect(await site.visitor().ok("/api/auth/recover", request)).toMatchObject({ done: true });
  expect(await site.visitor().text("/es/subscribirse")).toContain("Te extrañamos");

  await Promise.all([scriptRun(page), main.getByRole("link", { name: "Iniciar sesión" }).click()]);
  await main.locator("[name=username]").fill("test-owner");
  await main.locator("[name=password]").fill(PASSWORD);
  await main.getByRole("button", { name: "Entrar" }).click();
  const again = site.visitor();
  await again.ok("/api/auth/login", { username: "test-owner", password: PASSWORD, code: nextCode() });
  expect.soft(await contents(again)).toEqual(held);
  await main.getByLabel("Código", { exact: true }).fill(recoveryCodes[0]);
  await main.getByRole("button", { name: "Entrar" }).click();
  await expect(page).toHaveURL(`${site.url}/es`);
  expect((await site.visitor().call("/api/auth/recover", request)).status).toBe(404);
  expect((await copy(again)).at(-1) > newest).toBe(true);
  expect(site.output).not.toMatch(/AGE-SECRET/i);
});

test("a released backup, encrypted, is uploaded from the first invitation, and its owner gets in with no mail @full", async ({
  ownSite,
  page,
}) => {
  test.slow();
  const site = await ownSite({ CAPTCHA: "altcha" });
  const [key, file] = [await generateX25519Identity(), path.join(site.settings.DATA_DIR, "copia.zip.age")];
  await writeFile(file, encrypted(await readFile(RELEASES[1].backup), await identityToRecipient(key)));
  await begin(page, site.invitation.replace("/create_my", "/es/create_my"));
  await page.getByLabel("que descargué").check();
  await page.getByLabel("Archivo de la copia").setInputFiles(file);
  const main = page.getByRole("main");
  await send(page, "");
  await expect(main.getByRole("alert")).toContainText("está cifrado", { timeout: 30_000 });
  await expectAccessible(page);

  // The answer that says "done" is lost, so the call comes again with its spent token.
  await page.evaluate(() => {
    const real = fetch;
    window.fetch = async (...call) => {
      const answer = await real(...call);
      if (!(await answer.clone().json()).done) return answer;
      window.fetch = real;
      throw new TypeError("lost");
    };
  });
  await send(page, key);
  await expect(main.getByText("Tu sitio está de vuelta")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("banner")).toContainText("Noé Ejemplo");
  await Promise.all([
    page.waitForURL(/reset-password/),
    main.getByRole("button", { name: "Otra contraseña" }).click(),
  ]);
  await main.locator("[name=password]").fill(NEW_PASSWORD);
  await main.getByRole("button", { name: "Guardar" }).click();
  await expect(page).not.toHaveURL(/reset-password/, { timeout: 30_000 });

  // Vercel gives a function only the files that were traced for it.
  for (const route of ["recover", "recover/file"]) {
    const traced = await readFile(
      path.join(ROOT, `.next/server/app/api/auth/${route}/route.js.nft.json`),
      "utf8",
    );
    expect(traced).toContain("_recovery/migration.sql");
  }
});
