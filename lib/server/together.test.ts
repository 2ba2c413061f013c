import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { together } from "./together";

test("calls that arrive during a round share the next, and each gets its own result", async () => {
  const rounds: number[][] = [];
  const double = together(async (items: number[]) => {
    rounds.push(items);
    await sleep(1);
    return items.map((item) => item * 2);
  });
  expect(await Promise.all([1, 2, 3, 4].map(double))).toEqual([2, 4, 6, 8]);
  expect(await double(5)).toBe(10);
  expect(rounds).toEqual([[1], [2, 3, 4], [5]]);
});

test("a failure reaches all who wait, and later calls start afresh", async () => {
  const echo = together(async (items: string[]) => {
    if (items.includes("down")) throw new Error("no database");
    return items;
  });
  const outcomes = await Promise.allSettled(["down", "in line"].map(echo));
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await echo("later")).toBe("later");
});
