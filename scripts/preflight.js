// For the launchers, which run before any package is installed.

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

export function requireSupportedNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // Prisma's range. `engines` in package.json ends at the newest that was tried, since Vercel takes that one.
  if (!(major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    fail(`Node ${process.versions.node} is too old. Install Node 20.19, 22.12, 24 or later from nodejs.org.`);
  }
}
