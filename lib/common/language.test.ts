import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseLang, LANGUAGES, localize } from "./language";

test.each([
  ["fr, ES-mx ; q=0.3", "es"],
  ["es;q=0", "en"],
  ["est,en;q=0.1", "en"],
  ["es,en", "es"],
  ["es;q=junk,en;q=0.2", "en"],
  ["*", "en"],
])("Accept-Language %s chooses %s", (header, lang) => expect(chooseLang("fr", header)).toBe(lang));

test("any header chooses one of ours", () => {
  fc.assert(fc.property(fc.string(), (header) => LANGUAGES.includes(chooseLang(undefined, header))));
});

test("a missing text falls back, marked with its language", () => {
  expect(localize("es", { en: "Hello", es: "" })).toEqual({ text: "Hello", lang: "en" });
  expect(localize("es", { en: "Hello", es: "Hola" })).toEqual({ text: "Hola", lang: "es" });
});
