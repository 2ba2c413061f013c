import type { NextRequest } from "next/server";
import { linkKey } from "@/lib/i18n/fields";
import { generalProblem } from "@/lib/i18n/problems";
import { readJson } from "@/lib/server/request-input";

/** A mail program posts a fixed form to an address that holds the key (RFC 8058). Our own page posts JSON. */
export async function unsubscribeKeyOf(request: NextRequest): Promise<string> {
  const key = request.nextUrl.searchParams.get("key");
  return linkKey.parse(key === null ? await readJson(request, 1024) : { key }, { error: generalProblem }).key;
}
