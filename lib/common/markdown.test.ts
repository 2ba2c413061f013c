import { expect, test } from "vitest";
import { renderMarkdown } from "./markdown";

test("passes no HTML, script link or outside image", () => {
  const html = renderMarkdown("<b>a</b> [x](javascript:alert(1)) ![y](https://example.org/y.png)");
  expect(html).not.toMatch(/<b>|href="javascript|<img/);
});

test("leaves the first-level heading to the page", () => {
  expect(renderMarkdown("# Vida")).toBe("<h2>Vida</h2>\n");
});
