import { once } from "node:events";
import https from "node:https";
import tls from "node:tls";
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { env } from "@/lib/server/env";
import { withDatabase } from "@/tests/support/database";
import { startDns } from "@/tests/support/dns";
import { Outlet } from "@/tests/support/outlet";
import { selfSigned } from "@/tests/support/self-signed";
import { beat, getHeartbeat, removeHeartbeat, saveHeartbeat, whyWithheld } from "./heartbeat";
import { getCheckUp } from "./queries";
import { wordCertificate } from "./schema";

const [dns, service, unlisted] = [await startDns(), await Outlet.start(), await Outlet.start()];
Object.assign(process.env, { DNS_SERVER: dns.address, FETCH_ALLOW: service.host });
const usual = { ...env() };
const MINUTE = 60_000;
let url: string;

withDatabase();
beforeEach(async () => {
  Object.assign(env(), usual);
  await db().offsiteStore.deleteMany();
  url = service.serve("/ping/a-private-key", "OK", "text/plain");
  await saveHeartbeat(url);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks().unstubAllEnvs());
afterAll(() => (service.stop(), unlisted.stop(), dns.remove()));

/** How often the service is called when two servers do their upkeep so many minutes later. */
async function callsAfter(minutes: number) {
  vi.setSystemTime(Date.now() + minutes * MINUTE);
  service.asked.length = 0;
  await Promise.all([beat(), beat()]);
  return service.asked.length;
}

const known = () => getCheckUp({ looking: "never" });

test("one server calls every ten minutes, until the heartbeat is removed", async () => {
  expect([await callsAfter(0), await callsAfter(5), await callsAfter(6)]).toEqual([1, 0, 1]);
  expect(await getHeartbeat()).toEqual({ host: service.host, calledAt: new Date(), failed: false });
  expect(JSON.stringify(await db().heartbeat.findMany())).not.toContain("private-key");
  await removeHeartbeat();
  expect([await callsAfter(11), await getHeartbeat()]).toEqual([0, null]);
});

test.each([
  ["private", () => unlisted.serve("/ping", "OK")],
  ["private", () => service.redirect("/elsewhere", unlisted.serve("/ping", "OK"))],
  ["wrong", () => `${url}-mistyped`],
  ["wrong", () => service.serve("/unknown", "OK (not found)")],
  ["wrong", () => service.serve("/dashboard", "\n<!DOCTYPE html><title>Sign in</title>")],
  ["noAnswer", () => service.on("/broken", (response) => response.destroy())],
])("an address is refused as %s, and the earlier one stays", async (why, address) => {
  await expect(saveHeartbeat(address())).rejects.toMatchObject({ key: `checkup.heartbeat.${why}` });
  await callsAfter(0);
  expect([service.asked, unlisted.asked]).toEqual([["/ping/a-private-key"], []]);
});

test("a call that is not taken is not shown as made", async () => {
  const { calledAt } = await getHeartbeat();
  service.on("/ping/a-private-key", (response) => response.writeHead(500).end());
  await callsAfter(11);
  expect(await getHeartbeat()).toMatchObject({ calledAt, failed: true });
});

test("under another secret the address is asked for again", async () => {
  vi.stubEnv("AUTH_SECRET", "the secret of the server that the site moved to");
  expect([await callsAfter(11), (await getHeartbeat()).host]).toEqual([0, null]);
});

test("it is silent while the copies fail, or room is short", async () => {
  const store = { id: 1, endpoint: "", bucket: "", keyId: "", region: "", sealed: "" };
  await db().offsiteStore.create({ data: { ...store, copiedAt: new Date() } });
  expect([await callsAfter(11), (await known()).backup.outcome]).toEqual([1, "backupKeyUnsaved"]);
  expect([await callsAfter(3 * 24 * 60), (await known()).backup.outcome]).toEqual([0, "backupStopped"]);
  expect(await whyWithheld(await known())).toBe("copies");
  await db().offsiteStore.updateMany({ data: { copiedAt: new Date() } });
  expect(await callsAfter(11)).toBe(1);
  for (const short of [{ disk: { outcome: "diskLow" } }, { database: { outcome: "databaseReadOnly" } }])
    expect(await whyWithheld({ ...(await known()), ...short })).toBe("room");
});

test("it is silent on a server that the site has left", async () => {
  const store = { id: 1, endpoint: "", bucket: "", keyId: "", region: "", sealed: "" };
  await db().offsiteStore.create({ data: { ...store, copiedAt: new Date(), rivalUsedAt: new Date() } });
  expect([await callsAfter(11), await whyWithheld(await known())]).toEqual([0, "superseded"]);
});

test("it is silent while the site's own address fails, and Today warns of a certificate that is not renewed", async () => {
  const own = selfSigned("memorial.test");
  const site = https.createServer(own, (_, response) =>
    response.writeHead(200, { "content-type": "application/json" }).end("{}"),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  const { createSecureContext } = tls;
  vi.spyOn(tls, "createSecureContext").mockImplementation((options) =>
    createSecureContext({ ...options, ca: own.cert }),
  );
  env().SITE_URL = `https://memorial.test:${site.address().port}`;
  const warning = async () => wordCertificate(await known(), translator("es"))?.heading;

  expect([await callsAfter(0), await whyWithheld(await known())]).toEqual([0, "address"]);
  dns.zone["memorial.test"] = { A: ["127.0.0.1"] };
  // With 29 of its 90 days left, it is being renewed as usual.
  expect([await callsAfter(61 * 24 * 60), await warning()]).toEqual([1, undefined]);
  expect([await callsAfter(20 * 24 * 60), await warning()]).toEqual([
    0,
    "El certificado del sitio está por vencer",
  ]);
});
