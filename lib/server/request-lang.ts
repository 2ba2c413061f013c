import type { NextRequest } from "next/server";
import { chooseLang, type Lang, LANGUAGE_COOKIE, LANGUAGE_HEADER } from "@/lib/common/language";

export function requestLang({ headers, cookies }: NextRequest): Lang {
  return chooseLang(
    headers.get(LANGUAGE_HEADER) ?? cookies.get(LANGUAGE_COOKIE)?.value,
    headers.get("accept-language"),
  );
}
