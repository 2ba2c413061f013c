import { documents } from "@/lib/features/content/documents/record";
import { deletionAnswer } from "@/lib/features/content/files/queries";
import { byId } from "@/lib/i18n/fields";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: byId,
  logged: ({ id }) => documents.titleOf(id),
  run: ({ id }, { lang }) => documents.delete(id).then(() => deletionAnswer(id, lang)),
});
