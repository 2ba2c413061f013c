import { backupDownload } from "@/lib/features/operations/backup/download";
import { requireRecipient } from "@/lib/features/operations/offsite/queries";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "owner",
  provedWithin: "a day",
  run: async (_, { request }) => backupDownload(request.method, await requireRecipient()),
});
