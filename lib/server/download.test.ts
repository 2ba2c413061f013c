import { expect, test } from "vitest";
import { csvResponse, inBatches } from "./download";

async function csvOf(cells: string[]) {
  const rows = cells.map((cell, place) => ({ serial: place - 999, cell }));
  const batches = inBatches(async ({ where, take }) =>
    rows.filter(({ serial }) => serial > where.serial.gt).slice(0, take),
  );
  return Buffer.from(
    await csvResponse("a.csv", [["Año", ({ cell }) => cell]], batches).arrayBuffer(),
  ).toString();
}

test("accents, leading zeros and would-be formulas stay as they were typed", async () => {
  expect(await csvOf(["Peña", "01002", "=1+1", " @x", 'a"b;\nc'])).toBe(
    '\ufeff"Año"\r\n"Peña"\r\n"=""01002"""\r\n"\'=1+1"\r\n"\' @x"\r\n"a""b;\nc"\r\n',
  );
});

test.each([0, 1000, 2001])("%i rows come out once each, those below zero too", async (count) => {
  const lines = (await csvOf(Array.from({ length: count }, (_, place) => `r${place}`))).trim().split("\r\n");
  expect([lines.length, new Set(lines).size]).toEqual([count + 1, count + 1]);
});
