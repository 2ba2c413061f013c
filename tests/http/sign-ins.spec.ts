import { readdirSync } from "node:fs";
import type { Client } from "@/tests/support/client";
import { expect, test } from "@/tests/support/fixtures";
import { ON_POSTGRES } from "@/tests/support/hosting";
import { ageSignIns, PEOPLE, roleOf } from "@/tests/support/people";
import { PASSWORD } from "@/tests/support/site";
import { unique } from "@/tests/support/support-messages";

const ACCOUNT = "/api/admin/account";
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

const cookiesFrom = async (client: Client, path: string) => (await client.fetch(path)).headers.getSetCookie();

test("each person sees their own devices, and ends one or all the others", async ({ site }) => {
  const username = unique("devices");
  const [laptop, tablet, phone] = [
    await site.newAccount(username, "moderator"),
    await site.logIn(username),
    site.visitor(),
  ];
  phone.headers["user-agent"] = IPHONE;
  await phone.ok("/api/auth/login", { username, password: PASSWORD });
  const { devices } = await laptop.ok(ACCOUNT);
  expect(devices).toMatchObject([
    { current: true },
    { device: "iPhone · Safari", current: false },
    { device: "" },
  ]);

  await (await site.as("owner")).ok(`${ACCOUNT}/devices/end`, { id: devices[1].id });
  expect(await roleOf(phone)).toBe("moderator");
  await laptop.ok(`${ACCOUNT}/devices/end`, { id: devices[1].id });
  expect([await roleOf(phone), await roleOf(tablet)]).toEqual([undefined, "moderator"]);
  await laptop.ok(`${ACCOUNT}/devices/end`, { id: "others" });
  expect([await roleOf(tablet), await roleOf(laptop)]).toEqual([undefined, "moderator"]);
});

test.describe("an older sign-in", () => {
  test.skip(!ON_POSTGRES, "It is aged in the database");

  test("renews itself once a day, and never through a public answer", async ({ site }) => {
    const username = unique("renewed");
    const client = await site.newAccount(username, "editor");
    const [{ id }] = (await client.ok(ACCOUNT)).devices;
    for (const path of ["/es/admin/account", "/api/auth/is_logged_in"]) {
      await ageSignIns(site, username, 29 * 24);
      for (const shared of ["/es", "/api/media/links"]) expect(await cookiesFrom(client, shared)).toEqual([]);
      const renewed = await cookiesFrom(client, path);
      expect(renewed.map((cookie) => [cookie.split("=")[0], /HttpOnly/.test(cookie)]).sort()).toEqual([
        ["authjs.session-token", true],
        ["signed_in", false],
      ]);
      for (const cookie of renewed)
        expect(Date.parse(/Expires=([^;]+)/.exec(cookie)?.[1] ?? "")).toBeGreaterThan(
          Date.now() + 29 * 86_400_000,
        );
      expect(await cookiesFrom(client, path)).toEqual([]);
    }
    expect((await client.ok(ACCOUNT)).devices).toMatchObject([{ id, current: true }]);
    await ageSignIns(site, username, 31 * 24);
    expect(await roleOf(client)).toBeUndefined();
  });

  test("exports nobody and changes no access until it gives the password again", async ({ site }) => {
    const username = unique("stale");
    const [client, other] = [await site.newAccount(username, "owner"), await site.logIn(username)];
    const exports = readdirSync("app/api/admin/export")
      // These hold only what is public.
      .filter((name) => !["archive", "book.pdf", "legislator.pdf"].includes(name))
      .map((name) => `/api/admin/export/${name}`);
    const writes = [
      ...readdirSync("app/api/admin/people").map((name) => `${PEOPLE}/${name}`),
      "/api/admin/mail/settings",
    ];
    const csv = "/api/admin/export/volunteers.csv";
    const asked = { status: 403, body: { confirm: "identity" } };
    await ageSignIns(site, username, 23);
    expect((await client.fetch(csv)).status).toBe(200);
    expect(await client.call(`${ACCOUNT}/passkeys/options`, {})).toMatchObject(asked);

    await ageSignIns(site, username, 2);
    for (const path of exports) expect(await client.call(path), path).toMatchObject(asked);
    for (const path of writes) expect(await client.call(path, {}), path).toMatchObject(asked);
    const link = await client.fetch(csv, {
      headers: { accept: "text/html", referer: "https://elsewhere.example/" },
    });
    expect(link.headers.get("location")).toBe(`/en/admin/account#download=${csv}`);

    for (const wrong of [{}, { currentPassword: "wrong" }])
      expect((await client.call(`${ACCOUNT}/confirm`, wrong)).status).toBe(400);
    expect((await client.fetch(csv)).status).toBe(403);
    await client.ok(`${ACCOUNT}/confirm`, { currentPassword: PASSWORD });
    expect([(await client.fetch(csv)).status, (await other.fetch(csv)).status]).toEqual([200, 403]);
  });
});
