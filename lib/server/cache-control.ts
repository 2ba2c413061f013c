import { type Lifetime, LIFETIMES, SHARED_SECONDS } from "@/lib/common/lifetimes";

/** By which Vercel's CDN is told to drop the files that it keeps. */
export const FILE_TAG = "files";
/** Short, so that a file is gone within the 2 minutes even if that word is lost, or the CLI took it away. */
const AT_VERCEL = { "Vercel-CDN-Cache-Control": "max-age=75", "Vercel-Cache-Tag": FILE_TAG };

/** The one wording of how long an answer is kept. */
export function cacheHeaders(lifetime: Lifetime): { "Cache-Control": string } & Record<string, string> {
  if (lifetime === "private") return { "Cache-Control": "private, no-store" };
  const { browser, outage } = LIFETIMES[lifetime];
  const stale = outage ? `, stale-if-error=${outage}` : "";
  const cdn = (lifetime === "familyFile" || lifetime === "visitorFile") && AT_VERCEL;
  if (!browser) return { "Cache-Control": `public, max-age=0, s-maxage=${SHARED_SECONDS}${stale}`, ...cdn };
  return {
    "Cache-Control": `public, max-age=${browser}${lifetime === "build" ? ", immutable" : ""}${stale}`,
    // For nginx alone.
    "X-Accel-Expires": String(SHARED_SECONDS),
    ...cdn,
  };
}

/** For an answer that is made ahead of the operation wrapper. */
export const PRIVATE = cacheHeaders("private");
