import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";

/** https://v8.dev/blog/explicit-compile-hints */
const HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * Has Chrome compile React and Next on another thread while they download. Otherwise it compiles each function at its
 * first call, which is two thirds of the longest task on any page. Other browsers see a comment.
 */
export async function addCompileHints(built: string): Promise<void> {
  const manifest = await readFile(path.join(built, "build-manifest.json"), "utf8");
  for (const name of (JSON.parse(manifest) as { rootMainFiles: string[] }).rootMainFiles) {
    const file = path.join(built, name);
    await writeFile(file, HINT + (await readFile(file, "utf8")));
  }
}
