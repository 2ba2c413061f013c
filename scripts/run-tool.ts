import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { ROOT } from "@/lib/host/root";
import { SetupError } from "@/lib/server/env";

const TOOLS = {
  launcher: "scripts/run.js",
  next: "node_modules/next/dist/bin/next",
  eslint: "node_modules/eslint/bin/eslint.js",
  knip: "node_modules/knip/bin/knip.js",
  prettier: "node_modules/prettier/bin/prettier.cjs",
  tsc: "node_modules/typescript/bin/tsc",
  vitest: "node_modules/vitest/vitest.mjs",
  playwright: "node_modules/playwright/cli.js",
};

type Tool = keyof typeof TOOLS;

export const wordsFor = (tool: Tool, parameters: string[]): string[] => [
  path.join(ROOT, TOOLS[tool]),
  ...parameters,
];

const failure = (tool: Tool, parameters: string[]): SetupError =>
  new SetupError(`"${[tool, ...parameters].join(" ")}" failed; the reason is above.`);

/** Runs an installed tool on this same Node, and throws when it fails. */
export function runTool(tool: Tool, parameters: string[], env: Record<string, string> = {}): void {
  const { status } = spawnSync(process.execPath, wordsFor(tool, parameters), {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "inherit"],
  });
  if (status !== 0) throw failure(tool, parameters);
}

/** As `runTool`, beside other work. A signal to stop goes to the tool, so that the caller can still clean up. */
export async function startTool(tool: Tool, parameters: string[]): Promise<void> {
  const child = spawn(process.execPath, wordsFor(tool, parameters), {
    cwd: ROOT,
    stdio: ["ignore", "inherit", "inherit"],
  });
  const stop = (): boolean => child.kill("SIGINT");
  process.on("SIGINT", stop).on("SIGTERM", stop);
  const [status] = await once(child, "exit");
  process.off("SIGINT", stop).off("SIGTERM", stop);
  if (status !== 0) throw failure(tool, parameters);
}
