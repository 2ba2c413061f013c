import { importEvents, incomingFile } from "@/lib/features/campaign/calendar/importing/import";
import { importAsChosen, previewImport } from "@/lib/features/campaign/calendar/importing/preview";
import { CHOICES_LIMIT, FILE_LIMIT, importRequest } from "@/lib/features/campaign/calendar/importing/schema";
import { tellThoseComing } from "@/lib/features/campaign/coming/notices";
import { operation } from "@/lib/server/operation";

export const POST = operation({
  access: "editor",
  input: importRequest,
  uploadBytes: FILE_LIMIT + CHOICES_LIMIT,
  logged: ({ preview }) => !preview && "",
  async run({ file, lang, preview, ...choices }) {
    if (preview) return { success: true, preview: await previewImport(await incomingFile(file, lang)) };
    const report = choices.seen
      ? importAsChosen(await incomingFile(file, lang), choices)
      : importEvents(file, lang);
    return { success: true, ...(await report) };
  },
  afterwards: tellThoseComing,
});
