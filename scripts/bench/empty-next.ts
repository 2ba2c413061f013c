import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { ROOT } from "@/lib/host/root";
import { runTool, wordsFor } from "@/scripts/run-tool";
import { startDaemon } from "@/tests/support/daemon";
import { startNginx } from "@/tests/support/nginx";
import { freePort } from "@/tests/support/site";

const FILES = {
  // Its packages are the project's, which lie outside its folder.
  "next.config.js": 'module.exports = { turbopack: { root: "/" } };',
  "app/layout.js": 'export default ({ children }) => <html lang="en"><body>{children}</body></html>;',
  "app/page.js": "export default () => <h1>Empty</h1>;",
};

/** Runs `work` with the address of a Next site that holds one word, behind the same nginx: the best that Next can do. */
export async function withEmptyNext<T>(work: (url: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "presente-empty-"));
  const undo: (() => Promise<unknown>)[] = [() => rm(folder, { recursive: true })];
  try {
    await mkdir(path.join(folder, "app"));
    await symlink(path.join(ROOT, "node_modules"), path.join(folder, "node_modules"));
    for (const [name, text] of Object.entries(FILES)) await writeFile(path.join(folder, name), text);
    runTool("next", ["build", folder], { NODE_ENV: "production" });
    const port = String(await freePort());
    const next = await startDaemon(
      [process.execPath, ...wordsFor("next", ["start", folder, "-H", "127.0.0.1", "-p", port])],
      () => fetch(`http://127.0.0.1:${port}`),
    );
    undo.unshift(() => next.stop());
    const nginx = await startNginx([port]);
    undo.unshift(nginx.remove);
    return await work(nginx.url);
  } finally {
    for (const step of undo) await step();
  }
}
