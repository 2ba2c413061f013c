type Facts = Record<string, string | number | boolean | undefined>;

/** One line of JSON. Never pass what a visitor typed, or an address of any kind. */
export function log(level: "info" | "warn" | "error", event: string, facts: Facts = {}): void {
  const line = JSON.stringify({ time: new Date().toISOString(), level, event, ...facts });
  (level === "info" ? process.stdout : process.stderr).write(`${line}\n`);
}

/** Logs an error's kind and place but not its message, in which a database or mail server may quote people. */
export function logError(event: string, error: unknown): void {
  if (!(error instanceof Error)) return log("error", event);
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  log("error", event, {
    error: error.name,
    code: "code" in error ? String(error.code) : undefined,
    at: frames?.slice(0, 4).join("").trim(),
  });
}
