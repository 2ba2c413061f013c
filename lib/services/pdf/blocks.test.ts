import { expect, test } from "vitest";
import { blocksOf } from "./blocks";

test("on paper, struck-out words have a line through them and brackets around them", () => {
  const spans = [
    { text: "A las " },
    { text: "[" },
    { text: "5 ", look: { struck: true } },
    { text: "PM", look: { struck: true, italic: true } },
    { text: "]" },
    { text: " 7" },
  ];
  expect(blocksOf("A las ~~5 _PM_~~ 7")).toMatchObject([{ spans }]);
});
