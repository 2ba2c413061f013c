import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { messages } from "./messages";

function flatten(tree: object, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** The names of a text's values and tags. Parsing also proves that the text is valid ICU. */
function placeholders(text: string) {
  const names = new Set();
  JSON.stringify(parse(text), (_, node) => {
    if (node?.type > TYPE.literal && node.value) names.add(node.value);
    return node;
  });
  return [...names].sort();
}
const shape = (catalog: object) =>
  Object.fromEntries(flatten(catalog).map(([key, text]) => [key, placeholders(text)]));

test("both languages have the same texts, with the same placeholders", () => {
  expect(shape(messages.es)).toEqual(shape(messages.en));
});

test("no text is empty, names the sample person, or addresses the reader as usted", () => {
  expect(flatten(messages).filter(([, text]) => !text || /Tomás|Ejemplo|\busted\b/.test(text))).toEqual([]);
});
