import { bookPdf } from "@/lib/features/operations/book/download";
import { bookRequest, chosenParts } from "@/lib/features/operations/book/schema";
import { operation } from "@/lib/server/operation";

export const maxDuration = 300;

export const GET = operation({
  access: "editor",
  input: bookRequest,
  run: ({ lang }, { request, ...caller }) =>
    bookPdf(lang || caller.lang, chosenParts(request.nextUrl.searchParams), request.method),
});
