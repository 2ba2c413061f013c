import { recovering } from "@/lib/features/operations/recovery/access";
import { recoverFromFile } from "@/lib/features/operations/recovery/from-file";
import { fileRequest } from "@/lib/features/operations/recovery/schema";
import { operation } from "@/lib/server/operation";
import { PIECE_BYTES } from "@/lib/common/upload-pieces";

export const maxDuration = 300;

export const POST = operation({
  access: "anyone",
  ...recovering,
  input: fileRequest,
  // With room for the form around the piece.
  uploadBytes: PIECE_BYTES + 2 ** 15,
  run: recoverFromFile,
});
