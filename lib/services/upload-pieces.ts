import { z } from "zod";
import { ago, HOUR } from "@/lib/common/durations";
import { PIECE_BYTES, smallNumber, uploadId } from "@/lib/common/upload-pieces";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";

// A large file waits in the database, in pieces, since on Vercel no request can carry it and no disk can keep it.

const KEPT_MILLISECONDS = HOUR;
/** Enough for the largest file that any endpoint takes. */
const MOST_PIECES = 50;

const pieceRequest = z.object({
  upload: uploadId,
  place: smallNumber.pipe(z.number().lt(MOST_PIECES)),
  file: z.file().max(PIECE_BYTES),
});

export interface SentFile {
  name: string;
  bytes: Buffer;
}

export async function purgePieces(): Promise<void> {
  await db().uploadPiece.deleteMany({ where: { sentAt: { lt: ago(KEPT_MILLISECONDS) } } });
}

export async function keepPiece({ upload, place, file }: z.output<typeof pieceRequest>): Promise<void> {
  const piece = { upload, place, name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  await db().uploadPiece.createMany({ data: piece, skipDuplicates: true });
}

/** An endpoint that takes pieces, but for who may call it. */
export const receivePiece = {
  input: pieceRequest,
  // With room for the form around the file.
  uploadBytes: PIECE_BYTES + 4096,
  alwaysRuns: true,
  changesSite: false,
  logged: false,
  run: keepPiece,
  afterwards: purgePieces,
} as const;

export async function dropPieces(upload: string): Promise<void> {
  await db().uploadPiece.deleteMany({ where: { upload } });
}

/** The file that a request holds, or that was sent ahead of it. */
export async function fileOf({
  file,
  upload,
  pieces,
}: {
  file?: File;
  upload?: string;
  pieces?: number;
}): Promise<SentFile> {
  if (file) return { name: file.name, bytes: Buffer.from(await file.arrayBuffer()) };
  if (!upload || !pieces) throw new Refusal(400, "documents.refused.noFile", { field: "file" });
  const parts: Uint8Array[] = [];
  let name = "";
  // One at a time, so that the connection is never held for long.
  for (let place = 0; place < pieces; place++) {
    const piece = await db().uploadPiece.findUnique({ where: { upload_place: { upload, place } } });
    if (!piece) throw new Refusal(404, "errors.fileGone");
    parts.push(piece.bytes);
    name = piece.name;
  }
  return { name, bytes: Buffer.concat(parts) };
}
