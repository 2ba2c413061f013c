import { startDns } from "@/tests/support/dns";
import { expect, expectAccessible, open } from "@/tests/support/fixtures";
import { test } from "@/tests/support/hosting";
import { Outlet } from "@/tests/support/outlet";

// As from a browser with no proxy in between.
test.use({ extraHTTPHeaders: {} });

test("the owner is led from Today to what is wrong, and sees it mended @full", async ({
  ownSite,
  page,
  signIn,
  mail,
  keep,
}) => {
  const dns = keep(await startDns());
  const service = await Outlet.start();
  keep({ remove: async () => service.stop() });
  const site = await ownSite({
    FETCH_ALLOW: service.host,
    ...mail.settings,
    MAIL_FROM: "hola@memorial.test",
    DNS_SERVER: dns.address,
    TRUST_PROXY: "0",
  });
  await signIn("owner", site);
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, `${site.url}/es/admin/home`);
  expect(dns.asked).toEqual([]);
  await page.getByRole("link", { name: "La revisión del sitio encontró" }).click();
  const main = page.getByRole("main");
  const unfold = () => page.getByText("Para quien te ayuda con el servidor").click();
  const row = (name: string) => main.getByRole("listitem").filter({ hasText: name });
  const backups = main.getByRole("link", { name: "Copias de seguridad" });
  await expect(page.getByText("Gmail y Yahoo podrían rechazar tus correos.")).toBeVisible();
  await expect(backups).toContainText("Todavía no se ha descargado");
  expect(await main.innerText()).not.toMatch(/SPF|DMARC|[A-Z]_[A-Z]|http/);
  await unfold();
  await expect(row("DMARC")).toContainText(/Hay que atenderlo.*_dmarc.memorial.test.*v=DMARC1; p=none/s);
  await expectAccessible(page);

  dns.zone["_dmarc.memorial.test"] = { TXT: ["v=DMARC1; p=none"] };
  await (await (await site.as("owner")).fetch("/api/admin/export/backup")).arrayBuffer();
  await page.getByRole("link", { name: "Revisar de nuevo" }).click();
  await expect(backups).toContainText("Se descargó una copia");
  await unfold();
  await expect(row("DMARC")).toContainText("Todo bien");

  const { stdout } = await site.run(["cli", "check", "--lang", "es"]);
  const shown = await main.getByRole("group").getByRole("listitem").allTextContents();
  expect(shown).toHaveLength(9);
  for (const text of shown.filter((each) => !each.includes(" GB"))) expect(stdout).toContain(text);

  await page.getByText("Conectar un monitor").click();
  const save = async (address: string) => {
    await page.getByLabel("Dirección del monitor").fill(address);
    await page.getByRole("button", { name: "Probar y guardar" }).click();
  };
  await save(`http://${service.host}/mistyped`);
  await expect(main).toContainText("Esa no es la dirección de un monitor.");
  await save(service.serve("/ping/a-private-key", "OK"));
  await expect(main).toContainText(`le manda una señal a ${service.host}`);
  await expectAccessible(page);
  for (const path of ["/es/admin/check", "/es/admin/log"])
    expect(await (await site.as("owner")).text(path)).not.toContain("private-key");
  page.once("dialog", (question) => void question.accept());
  await page.getByRole("button", { name: "Quitar el monitor" }).click();
  await expect(main).toContainText("Nadie se enteraría.");

  await expect(main).not.toContainText("TRUST_PROXY");
  await page.setExtraHTTPHeaders({ "x-forwarded-for": "203.0.113.9" });
  await page.reload();
  await expect(main).toContainText("Pon TRUST_PROXY en 1");
  const home = await (await site.as("editor")).text("/es/admin/home");
  expect([home.includes("/es/admin/texts"), home.includes("/es/admin/check")]).toEqual([true, false]);
});
