import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { copiesToKeep } from "./prune";
import { KEPT_MONTHS } from "./schema";

const DAY = 86_400_000;
afterEach(() => void vi.useRealTimers());

function after(days, kept, copy = {}) {
  vi.setSystemTime(Date.now() + days * DAY);
  return copiesToKeep([{ madeAt: new Date(), size: 1000, writer: 1, usedAt: 0, ...copy }, ...kept]);
}
const ages = (copies) => copies.map(({ madeAt }) => Math.round((Date.now() - madeAt) / DAY));

function daily(days, kept = [], copy = {}) {
  for (let day = 0; day < days; day++) kept = after(1, kept, copy);
  return kept;
}

test("a few days, weeks and months are kept, however many copies one day brings", () => {
  vi.setSystemTime("2030-01-01T05:00Z");
  let kept = daily(200);
  expect(ages(kept)).toEqual([0, 1, 2, 3, 4, 5, 6, 12, 19, 26, 33, 49, 80]);
  for (let press = 0; press < 30; press++) kept = after(0.001, kept);
  expect(ages(kept)).toEqual([0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 12, 19, 26, 33, 49, 80]);
});

test.each([{ size: 100 }, { writer: 2 }])("the last copy before a change to %o stays", (change) => {
  const before = daily(40);
  expect(daily(85, before, change)).toContain(before[0]);
  // Also when the site was away for longer than any copy is kept.
  expect(daily(14, after(300, before, change), change)).toContain(before[0]);
});

test("a site that nobody uses never removes the last copy of one that was used beside it", () => {
  const [real, ...rest] = after(1, daily(3, daily(3), { writer: 2 }), { usedAt: 5 });
  const kept = daily(200, [real, ...rest], { writer: 2 });
  expect(kept).toContain(real);
  // An erasure is a use too.
  expect(after(1, kept, { writer: 2, usedAt: 6 })).not.toContain(real);
});

test("while copies go on, none outlasts what the privacy page says", () => {
  const copy = fc.record({ size: fc.constantFrom(100, 1000), writer: fc.constantFrom(1, 2, 3) });
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), copy), { minLength: 6 }), (stretches) => {
      let kept = [];
      for (const [days, each] of stretches) {
        kept = daily(days, kept, each);
        expect(Math.max(...ages(kept))).toBeLessThan(KEPT_MONTHS * 30);
      }
    }),
    { numRuns: 10 },
  );
});
