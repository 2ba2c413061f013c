import { spawn, type SpawnOptionsWithoutStdio } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Starts a server program, and waits until `answers` stops failing. */
export async function startDaemon(
  [command, ...words]: [string, ...string[]],
  answers: () => Promise<unknown>,
  options: SpawnOptionsWithoutStdio = {},
) {
  const child = spawn(command, words, options);
  const ended = once(child, "close");
  const daemon = {
    pid: child.pid as number,
    output: "",
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await ended;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (daemon.output += chunk));
  while (await answers().then(() => false, Boolean)) {
    if (child.exitCode !== null) throw new Error(`${command} did not start:\n${daemon.output}`);
    await sleep(50);
  }
  return daemon;
}
