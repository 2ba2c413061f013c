import type { MetadataRoute } from "next";
import { absoluteUrl } from "@/lib/server/env";

export const dynamic = "force-dynamic";

/** An unpublished site may be crawled too: a crawler must read a page to see its `noindex`, or its card. */
export default function robots(): MetadataRoute.Robots {
  return { rules: { userAgent: "*", allow: "/", disallow: "/api/" }, sitemap: absoluteUrl("/sitemap.xml") };
}
