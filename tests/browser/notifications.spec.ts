import { expect, open } from "@/tests/support/fixtures";
import { test } from "@/tests/support/hosting";
import { startPushService, zoneAtNoon } from "@/tests/support/push-service";
import { post } from "@/tests/support/support-messages";

test("a phone turns notifications on, is told of a message, and turns them off @full", async ({
  page,
  ownSite,
  signIn,
  keep,
}) => {
  const service = keep(await startPushService());
  const site = await ownSite(service.settings);
  const owner = await site.as("owner");
  await owner.ok("/api/admin/site/dates", {
    birthDate: "",
    deathDate: "2024-09-13",
    deathTime: "12:00",
    timeZone: zoneAtNoon(),
  });
  const phone = service.phone((await owner.ok("/api/admin/notifications")).publicKey);
  // The browser's own push service is outside this machine.
  await page.addInitScript((given) => {
    const own = { ...given, toJSON: () => given, unsubscribe: async () => sessionStorage.clear() };
    Object.assign(Notification, { requestPermission: async () => "granted" });
    Object.assign(PushManager.prototype, {
      subscribe: async () => (sessionStorage.setItem("subscribed", "yes"), own),
      getSubscription: async () => (sessionStorage.getItem("subscribed") ? own : null),
    });
  }, phone.subscription);
  await signIn("owner", site);
  await open(page, `${site.url}/es/admin/more`);
  await page.getByRole("button", { name: "Activar notificaciones" }).click();
  await page.getByRole("button", { name: "Enviar una prueba" }).click();
  await expect(page.getByText("Se envió la prueba.")).toBeVisible();
  await post(site);
  await expect
    .poll(() => phone.notices.map(({ tag }) => tag), { timeout: 30_000 })
    .toEqual(["adminHome", "adminModeration"]);

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(`registration.showNotification = async (...given) => (self.shown = given)`);
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [own] }) => own && resolve(own.registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  const message = {
    origin: site.url,
    registrationId: await registered,
    data: JSON.stringify(phone.notices[1]),
  };
  await devtools.send("ServiceWorker.deliverPushMessage", message);
  await expect
    .poll(() => worker.evaluate("self.shown"))
    .toMatchObject([
      "Tomás Ejemplo",
      { body: phone.notices[1].body, data: expect.stringMatching(/admin\/messages$/) },
    ]);

  await page.reload();
  await page.getByRole("button", { name: "Desactivar" }).click();
  await expect(page.getByRole("button", { name: "Activar notificaciones" })).toBeVisible();
  expect((await owner.call("/api/admin/notifications/test", {})).status).toBe(409);
});

test("an iPhone is told to install first, and a hint that is declined stays away", async ({
  page,
  signIn,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "userAgent", {
      value: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)",
    });
    Reflect.deleteProperty(window, "PushManager");
  });
  await signIn("moderator");
  await open(page, "/en/admin/home");
  const hint = page.getByRole("link", { name: "Install the app on your phone" });
  await hint.click();
  await expect(page.getByText("in Safari, tap Share")).toBeVisible();
  await expect(page.getByText("Add the app first.")).toBeInViewport();
  await open(page, "/en/admin/home");
  await page.getByRole("button", { name: "No, thanks" }).click();
  await expect(hint).toBeHidden();
});
