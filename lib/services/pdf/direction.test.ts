import fc from "fast-check";
import { expect, test } from "vitest";
import { fromLeft, readsFromRight, UNIT } from "./direction";

function onPaper(line: string): string[] {
  const units = Array.from(line.matchAll(UNIT), ([text]) => ({ text }));
  return fromLeft(units, readsFromRight(line)).map(({ text }) => text);
}

test("words, numbers and brackets of both directions stand in their order", () => {
  expect(onPaper("שלום (12:30) Ana Luz!")).toEqual([
    "!",
    "Ana",
    " ",
    "Luz",
    " ",
    "(",
    "12:30",
    ")",
    " ",
    "שלום",
  ]);
  expect(onPaper("Ana محمد علي.")).toEqual(["Ana", " ", "علي", " ", "محمد", "."]);
});

test("no word is lost or repeated", () => {
  const words = fc.array(fc.constantFrom("Ana", "علي", "דוד", "19", "٢", "🙏", "¡"));
  fc.assert(
    fc.property(words, (typed) => {
      expect(
        onPaper(typed.join(" "))
          .filter((unit) => unit !== " ")
          .sort(),
      ).toEqual(typed.toSorted());
    }),
  );
});
