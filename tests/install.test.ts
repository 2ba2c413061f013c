// What deploy/install.sh decides before it changes anything. tests/install/trial.sh runs all of it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import { parseEnv } from "node:util";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";

/** Runs some of the script's functions, and never the script. */
function run(commands: string, env: Record<string, string> = {}, ...words: string[]) {
  const { status, stdout } = spawnSync(
    "bash",
    ["--norc", "-c", `source deploy/install.sh; exec 3>&1 4>/dev/null; ${commands}`, "bash", ...words],
    { env: { PATH: process.env.PATH, LC_ALL: "C.UTF-8", ...env }, encoding: "utf8" },
  );
  return { status, stdout };
}

describe.skipIf(process.platform !== "linux")("deploy/install.sh", () => {
  const domain = (DOMAIN: string) => run('read_domain; printf %s "$DOMAIN"', { DOMAIN });

  test.each(["example.org", " Example.ORG ", "https://example.org/", "example.org.", "example.org\r"])(
    "reads %j as the domain",
    (typed) => expect(domain(typed)).toEqual({ status: 0, stdout: "example.org" }),
  );

  test.each([
    "",
    "example",
    "--help",
    "203.0.113.5",
    "a.org/es",
    "a.org:80",
    "a.org\nb.org",
    "a.org {",
    "niño.org",
  ])("refuses %j in both languages", (typed) =>
    expect(domain(typed)).toEqual({ status: 2, stdout: expect.stringMatching(/Give.*\nIndica/) }),
  );

  const code = (SETUP_CODE: string) => run('read_setup_code; printf %s "$code_line"', { SETUP_CODE });

  test("the site reads the setup code that was typed", () => {
    const unit = fc.constantFrom(..."añ #$'\"\\n=%");
    fc.assert(
      fc.property(fc.string({ unit }), (middle) => {
        expect(parseEnv(code(` vela${middle}rio colina `).stdout)).toEqual({
          SETUP_CODE: `vela${middle}rio colina`,
        });
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test.each(["ñññññññññññ", "------------", "twelve chars\nPORT=1", "both ' and ` in it"])(
    "refuses the code %j",
    (typed) => expect(code(typed)).toEqual({ status: 2, stdout: expect.stringContaining("SETUP_CODE") }),
  );

  const [V4, V6] = ["203.0.113.5", "2001:db8::5"];
  test.each([
    ["no record", ["10.0.0.2", V4, "fd00::2", V6], [], [`Add A ${V4}`, `Add AAAA ${V6}`]],
    ["both records", [V4, V6], [V4, V6], []],
    ["an A record alone", [V4, V6], [V4], []],
    ["an AAAA record alone", [V4, V6], [V6], [`Add A ${V4}`]],
    ["the seller's parking page", [V4], ["203.0.113.50"], ["Delete A 203.0.113.50", `Add A ${V4}`]],
    ["a second A record", [V4], [V4, "203.0.113.50"], ["Delete A 203.0.113.50"]],
    ["a stray AAAA record", [V4], [V4, V6], [`Delete AAAA ${V6}`]],
    ["a record, behind the host's router", ["172.26.0.4"], [V4], []],
    ["no record, behind the host's router", ["172.26.0.4"], [], [expect.stringContaining("host's page")]],
    [
      "its private address, behind the host's router",
      ["172.26.0.4"],
      ["172.26.0.4"],
      ["Delete A 172.26.0.4", expect.stringContaining("host's page")],
    ],
  ])("advises on a domain with %s", (_, own, found, advice) => {
    const { status, stdout } = run(
      'dns_advice "$@"',
      { DOMAIN: "example.org" },
      own.join("\n"),
      found.join("\n"),
    );
    const lines = stdout.split("\n").filter(Boolean);
    expect(status).toBe(0);
    expect(lines.map((line) => line.trim().replace(/ \/ \w+: +(\w+) +example.org +/, " $1 "))).toEqual(
      advice,
    );
  });

  test.each([
    ["amd64", ":", "linux-x64"],
    ["arm64", ":", "linux-arm64"],
    ["amd64", "echo >>v24.1.0/node-v24.1.0-linux-x64.tar.gz", ""],
    ["amd64", "sed -i /x64/d latest-v24.x/SHASUMS256.txt", ""],
  ])("on %s, after `%s`, unpacks the Node for %j", (architecture, damage, unpacked) => {
    const WORK = mkdtempSync(`${os.tmpdir()}/presente-test-`);
    onTestFinished(() => rmSync(WORK, { recursive: true }));
    const { status, stdout } = run(
      `WORK=$1 new=$1/new; cd "$1"; mkdir new v24.1.0 latest-v24.x
      for platform in linux-arm64 linux-x64 linux-x64-musl; do
        name=node-v24.1.0-$platform; mkdir -p $name/{bin,lib}; printf $platform >$name/bin/node
        tar -czf v24.1.0/$name.tar.gz $name
      done
      (cd v24.1.0 && sha256sum *) >latest-v24.x/SHASUMS256.txt; ${damage}
      dpkg() { echo ${architecture}; }
      trap 'cat new/bin/node >&3 || true' EXIT
      provide_node >&4`,
      { NODE_DIST: `file://${WORK}` },
      WORK,
    );
    expect([status === 0, stdout]).toEqual([unpacked !== "", unpacked]);
  });

  test("its Node, and Docker's, is the newest that Vercel may take", () => {
    const major = run('printf %s "$NODE_MAJOR"').stdout;
    expect(JSON.parse(readFileSync("package.json", "utf8")).engines.node).toMatch(
      RegExp(`^[^>]+\\^${major}$`),
    );
    expect(readFileSync("deploy/Dockerfile", "utf8")).toContain(`FROM node:${major}-`);
  });

  test("its unit keeps every guard of the one installed by hand", () => {
    const guards = readFileSync("deploy/presente.service", "utf8")
      .split("\n")
      .filter((line) => /^\w+=/.test(line) && !/^(WorkingDirectory|ExecStart|ReadWritePaths)=/.test(line));
    expect(run("unit_text").stdout.split("\n")).toEqual(expect.arrayContaining(guards));
  });

  test("both guides give the same lines to paste", () => {
    const lines = (guide: string) => readFileSync(`docs/${guide}.md`, "utf8").match(/```sh[^`]+/g);
    expect(lines("going-live")).toHaveLength(2);
    expect(lines("publicar")).toEqual(lines("going-live"));
  });

  test("it fits the 32 KB that some hosts allow for user data", () => {
    expect(readFileSync("deploy/install.sh").length).toBeLessThan(32_000);
  });
});
