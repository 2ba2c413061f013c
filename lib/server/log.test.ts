import { expect, onTestFinished, test, vi } from "vitest";
import { logConsoleErrors, logError } from "./log";

test("neither our errors nor a library's put their words in the log", () => {
  const { warn, error } = console;
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void (Object.assign(console, { warn, error }), write.mockRestore()));
  const quoting = new RangeError("Key (ana@example.org) says:\n    at Ana's house, 10:30:00");

  logConsoleErrors();
  logError("request failed", Object.assign(quoting, { cause: { originalCode: "53100" } }));
  console.error("⨯ /es?key=ana", quoting);
  console.warn("Slow: ana@example.org");

  const lines = write.mock.calls.map(([line]) => String(line));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { event: "request failed", error: "RangeError", code: "53100", at: expect.stringContaining("log.test") },
    { level: "error", error: "RangeError" },
    { level: "warn", at: expect.stringContaining("log.test") },
  ]);
  expect(lines.join()).not.toMatch(/ana@|Ana's|key=/);
});
