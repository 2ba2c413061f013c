import { petitionPdf } from "@/lib/features/petition/document";
import { exportRequest } from "@/lib/features/petition/schema";
import { operation } from "@/lib/server/operation";

export const GET = operation({
  access: "owner",
  input: exportRequest,
  run: ({ lang }, caller) => petitionPdf(lang ?? caller.lang),
});
