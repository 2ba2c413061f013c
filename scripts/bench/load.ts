import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { SetupError } from "@/lib/server/env";

export interface Load {
  perSecond: number;
  /** The 99th percentile, in milliseconds. */
  slowest: number;
  /** Of an average answer, as sent. */
  kilobytes: number;
  /** Answers of 400 or more, broken connections and timeouts. */
  errors: number;
}

const SCRIPT = fileURLToPath(new URL("load.lua", import.meta.url));

/**
 * Asks for an address as fast as it answers, on 32 connections, with gzip. With `paths`, asks that server for
 * each in turn, every round as a new visitor. It takes wrk, since Node cannot ask as fast as nginx answers.
 */
export async function load(url: string, seconds: number, paths: string[] = []): Promise<Load> {
  const target = url.replace("//localhost", "//127.0.0.1");
  const words = ["-t1", "-c32", `-d${Math.ceil(seconds)}s`, "--timeout=10s", "-HAccept-Encoding: gzip"];
  const { stdout } = await promisify(execFile)("wrk", [...words, "-s", SCRIPT, target, "--", ...paths]).catch(
    (error: NodeJS.ErrnoException) => {
      throw new SetupError(
        error.code === "ENOENT" ? "This needs wrk: install it." : `${url} does not answer.`,
      );
    },
  );
  return JSON.parse(stdout.slice(stdout.lastIndexOf("{"))) as Load;
}

export function describeLoad({ perSecond, slowest, kilobytes, errors }: Load): string {
  const rate = Math.round(perSecond).toLocaleString("en").padStart(7);
  return `${rate} a second, 99% within ${slowest.toFixed(0)} ms, ${kilobytes.toFixed(1)} KB each, ${errors} errors`;
}
