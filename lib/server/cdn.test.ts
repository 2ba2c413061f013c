import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { expirePublicPages } from "./cache";
import { cacheHeaders } from "./cache-control";

vi.mock("next/cache", () => ({ revalidatePath: vi.fn() }));
vi.mock("next/server", () => ({ after: vi.fn() }));
vi.mock("node:timers/promises", () => ({ setTimeout: async () => undefined }));
// Other files share this worker.
afterAll(() => {
  vi.doUnmock("next/cache");
  vi.doUnmock("next/server");
  vi.doUnmock("node:timers/promises");
  vi.unstubAllEnvs();
});

test("Vercel's CDN keeps a public file for less than 2 minutes, and no private one", () => {
  for (const lifetime of ["familyFile", "visitorFile"] as const) {
    const [, seconds] = /^max-age=(\d+)$/.exec(cacheHeaders(lifetime)["Vercel-CDN-Cache-Control"]);
    // A card may be drawn from what was read 30 s before.
    expect(Number(seconds) + 30).toBeLessThan(120);
  }
  expect(cacheHeaders("private")).toEqual({ "Cache-Control": "private, no-store" });
});

test("a removal purges the files by their tag, and again although that failed", async () => {
  const dangerouslyDeleteByTag = vi.fn().mockRejectedValueOnce(new Error()).mockResolvedValue(undefined);
  // Where Vercel's runtime puts what its library calls.
  const context = Symbol.for("@vercel/request-context");
  Reflect.set(globalThis, context, { get: () => ({ purge: { dangerouslyDeleteByTag } }) });
  onTestFinished(() => void Reflect.deleteProperty(globalThis, context));
  vi.stubEnv("VERCEL", "1");
  expirePublicPages({ onlyAdds: true });
  expirePublicPages();
  const { after } = await import("next/server");
  await Promise.all(vi.mocked(after).mock.calls.flat());
  const tag = cacheHeaders("familyFile")["Vercel-Cache-Tag"];
  expect(dangerouslyDeleteByTag.mock.calls.map(([purged]) => purged)).toEqual([tag, tag]);
});
