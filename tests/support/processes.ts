import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** A process and all that it started. Where there is no /proc, the process alone. */
function treeOf(pid: number): number[] {
  if (!existsSync("/proc/self/stat")) return [pid];
  const children = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && parentOf(name) === pid);
  return [pid, ...children.map(Number).flatMap(treeOf)];
}

function parentOf(pid: string) {
  try {
    return Number(/\) \S (\d+) [^)]*$/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"))?.[1]);
  } catch {
    // It has just ended.
    return null;
  }
}

export function signalTree(pid: number, signal: NodeJS.Signals) {
  for (const each of treeOf(pid)) {
    try {
      process.kill(each, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
  }
}

export const NO_SMALL_DISK = "needs the right to mount a tmpfs";

/** A disk that can be filled. Null where this user may not mount one. */
export function smallDisk() {
  const folder = mkdtempSync(path.join(os.tmpdir(), "presente-disk-"));
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=128m", "tmpfs", folder]).status !== 0) {
    rmSync(folder, { recursive: true });
    return null;
  }
  const ballast = path.join(folder, "ballast");
  return {
    folder,
    fill() {
      try {
        writeFileSync(ballast, Buffer.alloc(128 * 2 ** 20));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(ballast),
    remove() {
      execFileSync("umount", ["--lazy", folder]);
      rmSync(folder, { recursive: true });
    },
  };
}
