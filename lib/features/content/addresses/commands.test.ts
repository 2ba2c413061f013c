import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { plainPath } from "@/lib/i18n/read-address";
import { db } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { addFormerAddress, deleteFormerAddress, savePage } from "./commands";
import { findAddress, findShadowedPage } from "./queries";
import { formerAddressForm, pageForm } from "./schema";

withDatabase();
afterEach(() => db().$executeRaw`TRUNCATE "FamilyPage", "FormerAddress"`);

const add = (address: string, to = "/en/timeline") =>
  addFormerAddress(formerAddressForm.parse({ address, to }));
const addPage = (more: object) =>
  savePage(pageForm.parse({ title: { en: "Facts", es: "Hechos" }, body: { en: "Words." }, ...more }), "Ana");

/** As another server finds it, a moment later. */
function find(path: string) {
  vi.setSystemTime(Date.now() + 1500);
  return findAddress(path);
}

test.each([
  ["/Our-Story/", "our-story"],
  [" our-story ", "our-story"],
  ["//our-story", "our-story"],
  ["about.html", "about.html"],
  ["/ana.ejemplo", "ana.ejemplo"],
  ["v1.2/notes", "v1.2/notes"],
  ["index.php/about", "index.php/about"],
  ["example.org/2024/05/post", "2024/05/post"],
  ["https://www.example.org:8443/Qui%C3%A9n era?utm=1#top", "quien era"],
])("%s is read as %s", (typed, path) => {
  expect(plainPath(formerAddressForm.shape.address.parse(typed))).toBe(path);
});

test.each(["", "/-", "/a%00b", "/one\n/two", "mailto:ana@example.org", "https://", `/${"a".repeat(301)}`])(
  "%j is no address",
  (typed) => expect(formerAddressForm.shape.address.safeParse(typed).success).toBe(false),
);

test.each([
  ...["/", "example.org", "Justicia.Example.ORG.", "www.example.org/", "//example.org", "example.org:8080"],
  ...["niño.example", "example.org#top", "192.0.2.7", "https://example.org", "https://example.org/?p=12"],
])("%s is refused as only a domain", (typed) => {
  expect(formerAddressForm.shape.address.safeParse(typed).error?.issues).toMatchObject([
    { message: expect.stringContaining("onlyDomain") as string },
  ]);
});

test("what the form makes of an address, the server reads the same", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.webUrl()), (typed) => {
      const { data } = formerAddressForm.shape.address.safeParse(typed);
      if (data) expect(plainPath(formerAddressForm.shape.address.parse(data))).toBe(plainPath(data));
    }),
  );
});

test("the site's own addresses are refused, and what only fits their patterns is not", async () => {
  await addPage({});
  const ours = ["/es", "/Petición/", "/about", "/about-in-memoriam", "/admin/x"];
  for (const address of [...ours, "/api/x", "/sitemap.xml", "/en/updates/a-post", "/pages/facts"])
    await expect(add(address), address).rejects.toMatchObject({ key: "addresses.builtIn" });
  for (const address of ["/about-us", "/updates/a-post", "/pages/our-story"]) {
    await add(address);
    expect(await find(address), address).toMatchObject({ route: "timeline" });
  }
  expect(await find("/about-another")).toMatchObject({ route: "about" });
});

test("an address that a later release takes for itself is no longer the family's", async () => {
  await db().formerAddress.createMany({
    data: [
      { path: "gallery", route: "timeline", rowId: "" },
      { path: "old", route: "removedSince", rowId: "" },
    ],
  });
  await addPage({ title: { en: "Press" }, published: true });
  expect(await find("/gallery")).toMatchObject({ route: "gallery" });
  expect(await find("/en/press")).toMatchObject({ route: "press" });
  expect(await find("/old")).toMatchObject({ route: null });
});

test("the family keeps /questions and /buscar where it used them, and the site's own links stay the site's", async () => {
  expect(await find("/preguntas")).toMatchObject({ route: "questions", lang: "es", changeable: true });
  expect(await findShadowedPage("/es/preguntas")).toBeUndefined();
  await add("/buscar");
  await addPage({ title: { en: "Questions", es: "Preguntas" }, published: true });
  const paths = ["/buscar", "/es/buscar", "/search", "/preguntas", "/questions", "/en/questions"];
  const routes = [];
  for (const path of paths) routes.push((await find(path)).route);
  expect(routes).toEqual(["timeline", "search", "search", "familyPage", "familyPage", "questions"]);
  expect(await findShadowedPage("/es/preguntas")).toBe("questions");
});

test("an address leads to one public page, and to a draft only once it is published", async () => {
  const { id, address } = await addPage({});
  for (const to of ["/en/admin/home", "/en/subscribe/bcdfghjkmnpq", "/en/pages/none", "/none", "mailto:a"])
    await expect(add("/our-story", to), to).rejects.toMatchObject({ key: "addresses.noSuchPage" });
  await add("/our-story", address.es);
  await add("/Our-Story/", address.en);
  await expect(add("/our-story")).rejects.toMatchObject({ status: 409 });
  expect(await find("/our-story")).toMatchObject({ route: null });
  await addPage({ id, published: true });
  expect(await find("/es/our-story")).toMatchObject({
    route: "familyPage",
    lang: "es",
    ids: { es: "hechos" },
  });
  await deleteFormerAddress("/OUR-STORY");
  expect(await find("/our-story")).toMatchObject({ route: null });
});

test("made-up addresses are answered from one reading of the database", async () => {
  await add("/our-story");
  await find("/first");
  await db().formerAddress.create({ data: { path: "made-up", route: "press", rowId: "" } });
  expect(await findAddress("/made-up")).toMatchObject({ route: null });
  expect(await find("/made-up")).toMatchObject({ route: "press" });
});

test("while the database fails, addresses lead where they last did", async () => {
  await add("/our-story");
  await find("/our-story");
  await db().$executeRaw`ALTER TABLE "FormerAddress" RENAME TO "Away"`;
  const found = [await find("/our-story"), await find("/en/pages/made-up")];
  await db().$executeRaw`ALTER TABLE "Away" RENAME TO "FormerAddress"`;
  expect(found).toMatchObject([{ route: "timeline" }, { route: null }]);
});
