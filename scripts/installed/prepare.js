// npm runs this before it packs the project, which it also does to install it from a git address.
import fs from "node:fs";
import path from "node:path";

fs.copyFileSync("package-lock.json", "packed-lock.json");

// `npm install --global` from git prepares a temporary clone with a second npm, which inherits `--global` and
// so links the clone where the package is about to be unpacked. The package would vanish with the clone.
const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: preparingClone } = process.env;
if (prefix && preparingClone) {
  const installed = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/presente");
  if (fs.existsSync(installed) && fs.realpathSync(installed) === fs.realpathSync(".")) {
    fs.unlinkSync(installed);
    fs.mkdirSync(installed);
  }
}
