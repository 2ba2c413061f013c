import { LRUCache } from "lru-cache";
import { db } from "@/lib/server/db";
import { onVercel } from "@/lib/server/env";
import type { PictureFile } from "@/lib/server/generated/client";

const read = async (name: string): Promise<PictureFile | undefined> =>
  (await db().pictureFile.findUnique({ where: { name } })) ?? undefined;

/** Vercel's CDN soon asks again, and a hosted database is paid for by the bytes that it sends. */
const kept = new LRUCache<string, PictureFile>({
  maxSize: 64e6,
  sizeCalculation: ({ bytes }) => bytes.length + 1,
  ignoreFetchAbort: true,
  fetchMethod: read,
});

/** The bytes of a name never change. Whether they may be shown does, so ask that first, each time. */
export function readPictureFile(name: string): Promise<PictureFile | undefined> {
  return onVercel() ? kept.fetch(name) : read(name);
}
