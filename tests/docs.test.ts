import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { SETTING_NAMES } from "@/lib/server/env";

const read = (file: string) => readFileSync(file, "utf8");

test("the API page lists every endpoint, and no other", () => {
  const served = readdirSync("app/api", { recursive: true, encoding: "utf8" })
    .filter((file) => path.basename(file) === "route.ts" && !file.includes("[...unknown]"))
    .flatMap((file) =>
      [...read(`app/api/${file}`).matchAll(/^export const ([A-Z]+) /gm)].map(
        ([, method]) => `${method} /api/${path.dirname(file)}`,
      ),
    );
  const listed = [...read("docs/api.md").matchAll(/^\| `([A-Z]+ \/api\/[^`]+)`/gm)].map(
    ([, endpoint]) => endpoint,
  );
  expect(listed.sort()).toEqual(served.sort());
});

test("the configuration page names every setting", () => {
  expect(SETTING_NAMES.filter((name) => !read("docs/configuration.md").includes(`\`${name}\``))).toEqual([]);
});
