import type { NextRequest } from "next/server";
import { DAY, MINUTE } from "@/lib/common/durations";
import type { Lang } from "@/lib/common/language";
import { PROOF, WAITING_DOWNLOAD } from "@/lib/common/roles";
import { pathTo } from "@/lib/i18n/routes";
import type { SignedInUser } from "./current-user";
import { refusalResponse } from "./error-response";
import { Refusal } from "./refusal";

const AGES = { "a day": DAY, "ten minutes": 10 * MINUTE };
export type ProofAge = keyof typeof AGES;

export function hasProof(user: SignedInUser | null, within: ProofAge): boolean {
  return user !== null && Date.now() - user.provedAt.getTime() <= AGES[within];
}

/** A browser that followed a link goes back to its page, which asks and then follows the link again. */
export function askForProof({ method, headers, nextUrl }: NextRequest, lang: Lang): Response {
  const followsLink =
    headers.get("sec-fetch-mode") === "navigate" || headers.get("accept")?.includes("text/html");
  if (method !== "GET" || !followsLink) {
    return refusalResponse(
      new Refusal(403, "accounts.proof.needed", { toConfirm: { confirm: PROOF } }),
      lang,
    );
  }
  const from = URL.parse(headers.get("referer") ?? "");
  const page =
    from && /^\/(en|es)\/admin\/./.test(from.pathname)
      ? from.pathname + from.search
      : pathTo("adminAccount", lang);
  const location = page + WAITING_DOWNLOAD + nextUrl.pathname + nextUrl.search;
  return new Response(null, { status: 303, headers: { location } });
}
