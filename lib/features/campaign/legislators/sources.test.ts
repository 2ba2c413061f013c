import { afterAll, expect, test } from "vitest";
import { buffers, FILES, sourceFiles, tarOf } from "@/tests/support/legislators";
import { startPublishers } from "@/tests/support/publishers";
import { joinFiles } from "./join";
import { fetchRosterFiles } from "./sources";

const publishers = await startPublishers();
process.env.LEGISLATORS_URL = `${publishers.url}/`;
afterAll(publishers.stop);

const missing = (response) => response.writeHead(404).end();

test("a state's members come from the source files, with their phones", async () => {
  const { members, format } = await fetchRosterFiles("ma").then(joinFiles);
  expect([format, members.map(({ phone }) => phone)]).toEqual([
    "yaml",
    [...Array(4).fill("617-555-0100"), ""],
  ]);
});

test.each([
  ["missing", missing],
  ["a web page", (response) => response.end("<html><h1>Slow down</h1>")],
  ["without the state", async (response) => response.end(await tarOf(sourceFiles(undefined, "ri")))],
])("when the source files are %s, the CSV will do", async (_, sources) => {
  publishers.trouble = { sources };
  expect(await fetchRosterFiles("ma")).toEqual(buffers());
});

test.each([
  ["a web page with status 200", "roster", (response) => response.end("<html><h1>Slow down</h1>"), "webPage"],
  ["an error", "upper", (response) => response.writeHead(503).end(), "turnedAway"],
  ["nothing", "upper", (response) => response.end(), "empty"],
  ["half a file", "lower", (response) => response.end(FILES.lower.slice(0, -30)), "cutShort"],
  [
    "an answer that breaks off",
    "lower",
    (response) =>
      response.writeHead(200, { "content-length": 9000 }).write(FILES.lower, () => response.destroy()),
    "unreachable",
  ],
  ["too much", "roster", (response) => response.end(Buffer.alloc(5 * 2 ** 20)), "tooLarge"],
  ["silence @full", "roster", () => undefined, "slow"],
])("%s is refused, with the file that it stood for", async (_, field, answer, problem) => {
  publishers.trouble = { sources: missing, [field]: answer };
  await expect(fetchRosterFiles("MA").then(joinFiles)).rejects.toMatchObject({
    key: `legislators.problems.${problem}`,
    details: { field },
  });
});
