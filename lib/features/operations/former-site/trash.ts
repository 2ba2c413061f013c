import { db } from "@/lib/server/db";

/** Begins the id of a FormerItem whose thing an undo put in the trash. Its mark is the time of that. */
export const UNDONE = "undone ";

/** Tells what an undo put in the trash, which may come again, from what the family deleted. */
export async function readUndone(): Promise<(row: { deletedAt: Date | null }) => boolean> {
  const undos = await db().formerItem.groupBy({ by: ["mark"], where: { id: { startsWith: UNDONE } } });
  return ({ deletedAt }) => undos.some(({ mark }) => mark === deletedAt?.toISOString());
}
