import { undoRequest } from "@/lib/features/operations/former-site/schema";
import { undoImport } from "@/lib/features/operations/former-site/undo";
import { operation } from "@/lib/server/operation";

export const maxDuration = 300;

export const POST = operation({
  access: "owner",
  input: undoRequest,
  run: async ({ preview }, { lang }) => ({ success: true, done: true, ...(await undoImport(preview, lang)) }),
  logged: ({ preview }) => !preview && "",
});
