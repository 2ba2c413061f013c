import { existsSync } from "node:fs";
import fc from "fast-check";
import { unstable_doesMiddlewareMatch } from "next/experimental/testing/server";
import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/common/language";
import { config } from "@/middleware";
import { readAddress } from "./read-address";
import { pathTo, ROUTE_NAMES, routes } from "./routes";

const params = { name: "tomas-ejemplo", id: "bcdfghjkmnpq" };
const pages = ROUTE_NAMES.flatMap((route) =>
  LANGUAGES.map((lang) => ({ route, lang, path: pathTo(route, lang, params) })),
);
const passesMiddleware = (url: string) => unstable_doesMiddlewareMatch({ config, url });

test.each(pages)("the matcher agrees with the table on $path", ({ route, lang, path }) => {
  const { dynamic, slugs } = routes[route];
  const needsIt = Boolean(dynamic) || slugs[lang][0].includes("{name}") || route === "familyPage";
  expect([passesMiddleware(path), passesMiddleware(decodeURI(path))]).toEqual([needsIt, needsIt]);
  for (const variant of [path.toUpperCase(), `${path}/`, path.slice(3) || "/"])
    expect(passesMiddleware(variant), variant).toBe(true);
});

test("every route has its page", () => {
  for (const { folder, dynamic, role } of Object.values(routes)) {
    // The page for posting with no signal has no frame, and so no group.
    const own = { offline: ".", search: "(search)" }[folder];
    const group = own ?? (role ? "(admin)" : dynamic ? "(open)" : "(public)");
    const file = `app/[lang]/${group}/${folder.replace("{id}", "[id]")}/page.tsx`;
    expect(existsSync(file), file).toBe(true);
  }
});

test("any spelling of an address is read as its route", () => {
  const spellings = fc.subarray<(path: string) => string>([
    (path) => path.toUpperCase(),
    (path) => path.normalize("NFD"),
    (path) => `${path}/`,
  ]);
  fc.assert(
    fc.property(fc.constantFrom(...pages), spellings, ({ route, lang, path }, changes) => {
      const spelled = changes.reduce((text, change) => change(text), decodeURI(path));
      expect(readAddress(encodeURI(spelled))).toMatchObject({ route, lang });
    }),
  );
});

test("noise is read without an error", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (noise) => readAddress(`/zz%${noise}`).route === null),
  );
});
