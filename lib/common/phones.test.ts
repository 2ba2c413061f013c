import fc from "fast-check";
import { expect, test } from "vitest";
import { renderMarkdown } from "./markdown";
import { splitAtPhones } from "./phones";

const dialed = (text: string) =>
  Array.from(renderMarkdown(text, { phones: true }).matchAll(/href="tel:(.*?)"/g), ([, number]) => number);

test.each([
  ["Call (617) 555-0100.", ["6175550100"]],
  ["+1 617.555.0100, Ext. 12", ["+16175550100;ext=12"]],
  ["Cel:6175550100 o 617–555–0101 extensión 4, de 9 a 5", ["6175550100", "6175550101;ext=4"]],
  ["**1-800-555-0100x7** (617/555-0102)", ["18005550100;ext=7", "6175550102"]],
  ["617 555 0100 (ext. 3) 24 hours", ["6175550100;ext=3"]],
  ["+52 55 5555 0100 9 a 5, +44 (0)20 7946 0958", ["+525555550100", "+442079460958"]],
  ["Ana, 555-0100 x2, 1999-2024", ["5550100;ext=2"]],
  ["2024-09-13, 02133-1234, case 123456789012345", []],
  ["[617-555-0100](https://example.org) https://example.org/6175550100", []],
])("%s is dialed as %j", (text, numbers) => {
  expect(dialed(text)).toEqual(numbers);
});

test("numbers are links only where that is asked, and the words around them stay text", () => {
  expect(renderMarkdown("617-555-0100")).not.toContain("<a");
  expect(renderMarkdown("<b> 617-555-0100", { phones: true })).toContain("&lt;b&gt; <a");
});

test("splitting loses nothing", () => {
  const piece = fc.constantFrom("617", "555", "0100", "+1", " ", "-", "(", ")", "x", "ñ", "😀");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(splitAtPhones(pieces.join("")).join("")).toBe(pieces.join(""));
    }),
  );
});
