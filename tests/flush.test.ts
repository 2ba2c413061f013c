// `SHOW fsync` can say on while nothing is flushed, so these watch the system calls.
import { execFile, spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, realpath, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

const STRACE = spawnSync("strace", ["-V"]).status === 0;
const LOG = /^database\/pg_wal\/[\dA-F]{24}$/;

test.skipIf(!STRACE)(
  "the embedded database flushes what it acknowledges, and acknowledges nothing else @full",
  async () => {
    const scratch = await realpath(await mkdtemp(path.join(os.tmpdir(), "presente-test-")));
    // Inside the project, whose packages it loads.
    const program = await mkdtemp("generated/flush-");
    onTestFinished(async () => {
      for (const each of [scratch, program]) await rm(each, { recursive: true });
    });
    const entryPoints = ["tests/support/commit-notes.ts", "lib/host/pglite-thread.js"];
    const options = { bundle: true, packages: "external", platform: "node", format: "esm" } as const;
    await build({ ...options, entryPoints, entryNames: "[name]", outdir: program });
    const [data, trace] = [path.join(scratch, "data"), path.join(scratch, "trace")];
    await mkdir(data);

    /** The lines that it printed, each with the calls since the line before, as `[call, file]`. */
    async function traced(steps: string[], ...more: string[]) {
      const calls = "trace=fsync,fdatasync,pwrite64,write,/^rename";
      await promisify(execFile)("strace", [
        ...["-f", "--seccomp-bpf", "-y", "-s", "200", "-o", trace, "-e", calls, ...more],
        ...[process.execPath, path.join(program, "commit-notes.js"), path.join(data, "database"), ...steps],
      ]);
      const lines = [{ said: "", calls: [] }];
      for (const line of (await readFile(trace, "utf8")).split("\n")) {
        const said = /write\(1<.*?>, "(.*)\\n"/.exec(line)?.[1];
        const [, call, file] = /(\w+)\((?:\d+<|.*?")(\/[^>"]*)/.exec(line) ?? [];
        if (said) {
          lines.at(-1).said = said;
          lines.push({ said: "", calls: [] });
        } else if (file?.startsWith(scratch)) lines.at(-1).calls.push([call, path.relative(data, file)]);
      }
      return lines;
    }
    const flushed = (calls) => calls.filter(([call]) => /sync/.test(call)).map(([, file]) => file);

    const inserts = Array.from({ length: 20 }, (_, place) => `INSERT INTO notes VALUES (${place})`);
    const [opened, , ...rest] = await traced([
      "CREATE TABLE notes (id int)",
      ...inserts,
      "CHECKPOINT",
      "INSERT INTO notes VALUES (20)",
      "crash",
    ]);

    const renamed = opened.calls.findIndex(([call, file]) => /^rename/.test(call) && file === "database.new");
    const made = (await readdir(path.join(data, "database/base/1"))).map((name) => `base/1/${name}`);
    expect(flushed(opened.calls.slice(0, renamed))).toEqual(
      expect.arrayContaining(
        [".", "PG_VERSION", "global/pg_control", "pg_wal", ...made].map((name) =>
          path.join("database.new", name),
        ),
      ),
    );
    expect(flushed(opened.calls.slice(renamed)).slice(0, 2)).toEqual(["", ".."]);

    for (const { said, calls } of rest.slice(0, 20)) {
      expect(said).toBe("answered []");
      expect(
        calls
          .filter(([, file]) => LOG.test(file))
          .map(([call]) => call)
          .slice(-2),
      ).toEqual(["pwrite64", "fdatasync"]);
    }

    const checkpoint = flushed(rest[20].calls);
    expect(checkpoint).toEqual(
      expect.arrayContaining([expect.stringMatching(/base\/\d+\/\d+$/), "database/pg_xact"]),
    );
    expect(checkpoint.at(-1)).toBe("database/global/pg_control");

    const [recovered, counted, , stopped] = await traced(["SELECT count(*) FROM notes", inserts[0]]);
    expect(flushed(recovered.calls)).toEqual(
      expect.arrayContaining([
        "database",
        "database/pg_wal",
        "database/global/pg_control",
        expect.stringMatching(LOG),
      ]),
    );
    expect(counted.said).toContain("21");
    expect(flushed(stopped.calls)).toContain("database/global/pg_control");

    const [, failed] = await traced([inserts[0], "crash"], "-e", "inject=fdatasync:error=EIO");
    expect(failed.said).toBe("refused");
  },
);
