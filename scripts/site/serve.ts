import { invite } from "@/lib/features/accounts/commands";
import { hasAccounts } from "@/lib/features/accounts/queries";
import { runUpkeep } from "@/lib/features/upkeep/commands";
import { env, SetupError } from "@/lib/server/env";
import { answerCli } from "@/scripts/cli/commands";
import { buildIfStale } from "./build";
import { claimFolder } from "./control-socket";
import { dataFolder, ensureSecret } from "./data-folder";
import { openDatabase } from "./database";
import { startWebServer } from "./web-server";

const UPKEEP_MILLISECONDS = 10_000;

/** Only the embedded database needs the folder to itself. CLI requests wait until the database is open. */
async function holdDataFolder(opened: Promise<unknown>): Promise<() => void> {
  if (env().DATABASE_URL) return () => undefined;
  const release = await claimFolder(dataFolder(), (request) => opened.then(() => answerCli(request)));
  if (release) return release;
  throw new SetupError(
    `DATA_DIR (${dataFolder()}) is in use by a running site. Stop it, or set DATA_DIR to another folder.`,
  );
}

async function announce(): Promise<void> {
  const { SITE_URL, CAPTCHA, OWNER_EMAIL } = env();
  if (CAPTCHA === "off") console.warn("CAPTCHA is off: nothing stops a program from filling in the forms.");
  const invitation = (await hasAccounts())
    ? ""
    : `\n\nOpen this link to create the owner's account. Abre este enlace para crear la cuenta principal.\n${await invite({ email: OWNER_EMAIL, role: "owner", founding: true })}\n`;
  console.log(`\nThe site is running at ${SITE_URL}${invitation}`);
}

/** Runs the site until Ctrl-C or SIGTERM. */
export async function serve({ dev }: { dev: boolean }): Promise<void> {
  let markOpened = (): void => undefined;
  const release = await holdDataFolder(new Promise<void>((resolve) => (markOpened = resolve)));
  ensureSecret();
  if (!dev) buildIfStale();

  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });

  console.log("Opening the database.");
  const closeDatabase = await openDatabase();
  markOpened();
  try {
    const stopWebServer = await startWebServer(dev);
    await announce();
    let upkeep = runUpkeep();
    const timer = setInterval(() => (upkeep = runUpkeep()), UPKEEP_MILLISECONDS);
    await stopped;
    clearInterval(timer);
    await stopWebServer();
    await Promise.all([upkeep, runUpkeep()]);
  } finally {
    await closeDatabase();
    release();
  }
  console.log("The site has stopped.");
  process.exit(0);
}
