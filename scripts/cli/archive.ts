import type { Command } from "./command";

export const ARCHIVE_COMMANDS: Record<string, Command> = {};
