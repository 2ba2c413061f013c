import { env, SetupError } from "@/lib/server/env";
import { askHolder, claimFolder } from "@/scripts/site/control-socket";
import { dataFolder } from "@/scripts/site/data-folder";
import { openDatabase } from "@/scripts/site/database";
import { answerCli, cliReply, HELP, prepareCommand } from "./commands";

async function runHere(words: string[]): Promise<unknown> {
  const close = await openDatabase();
  return answerCli(words).finally(close);
}

/** One process at a time may open the embedded database, so a running site is asked to do the work. */
async function runOnEmbedded(words: string[]): Promise<unknown> {
  const busy = { ok: false, text: "Another command is using DATA_DIR. Try again when it has finished." };
  const release = await claimFolder(dataFolder(), () => Promise.resolve(busy));
  return release ? runHere(words).finally(release) : ((await askHolder(dataFolder(), words)) ?? busy);
}

export async function runCli(words: string[]): Promise<void> {
  if (words.length === 0 || words.some((word) => word === "--help" || word === "-h"))
    return console.log(HELP);
  // Wrong words are refused before anything is opened.
  prepareCommand(words);
  const { ok, text } = cliReply.parse(await (env().DATABASE_URL ? runHere(words) : runOnEmbedded(words)));
  if (!ok) throw new SetupError(text);
  console.log(text);
}
