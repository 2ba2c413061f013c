import { parseArgs } from "node:util";
import { z } from "zod";
import { ROLES } from "@/lib/common/roles";
import { invite } from "@/lib/features/accounts/commands";
import { issueRescueLinkByName } from "@/lib/features/accounts/reset-links";
import { emailAddress } from "@/lib/i18n/fields";
import { translator } from "@/lib/i18n/messages";
import { SetupError } from "@/lib/server/env";
import { Refusal } from "@/lib/server/refusal";

interface Command {
  usage: string;
  summary: string;
  /** Checks the words, and returns the work: it runs where the database is open, and returns what to print. */
  prepare: (words: string[]) => (() => Promise<string>) | null;
}

const COMMANDS: Record<string, Command> = {
  invite: {
    usage: `invite EMAIL [--role ${ROLES.toReversed().join("|")}]`,
    summary: "Prints a link that creates one account, good for 7 days. The role is editor unless given.",
    prepare: (words) => {
      const options = { role: { type: "string", default: "editor" } } as const;
      const { positionals, values } = parseArgs({ args: words, options, allowPositionals: true });
      const email = z.tuple([emailAddress()]).safeParse(positionals).data?.[0];
      const role = z.enum(ROLES).safeParse(values.role).data;
      return email && role ? () => invite({ email, role }) : null;
    },
  },
  "reset-password": {
    usage: "reset-password USER",
    summary:
      "Prints a link that sets a new password and turns off authenticator codes, good for 24 hours. USER is a username or an email address.",
    prepare: (words) => {
      const name = words.join(" ").trim();
      return name ? () => issueRescueLinkByName(name) : null;
    },
  },
};

export const HELP = Object.values(COMMANDS)
  .map(({ usage, summary }) => `${usage}\n    ${summary}`)
  .join("\n");

export function prepareCommand([name = "", ...words]: string[]): () => Promise<string> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new SetupError(`There is no command "${name}". The commands are:\n${HELP}`);
  try {
    const work = command.prepare(words);
    if (work) return work;
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith("ERR_PARSE_ARGS")) throw error;
  }
  throw new SetupError(`Usage: ${command.usage}`);
}

export const cliReply = z.object({ ok: z.boolean(), text: z.string() });

/** Runs a command line against the open database, in the CLI's own process or in the running site. */
export async function answerCli(request: unknown): Promise<z.infer<typeof cliReply>> {
  try {
    return { ok: true, text: await prepareCommand(z.array(z.string()).parse(request))() };
  } catch (error) {
    if (error instanceof Refusal)
      return { ok: false, text: translator("en")(error.key, error.details.values) };
    return { ok: false, text: error instanceof Error ? error.message : String(error) };
  }
}
