import type { Command } from "./command";

export const BACKUP_COMMANDS: Record<string, Command> = {};
