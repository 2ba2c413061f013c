import type pg from "pg";
import supabase from "./supabase-roots.json" with { type: "json" };

const SUPABASE = /\.supabase\.(co|com)$/;

/** Supabase's direct addresses have IPv6 only, which Vercel and many servers cannot reach. */
export function needsIpv6(url: string): boolean {
  return /^db\.\w+\.supabase\.co$/.test(new URL(url).hostname);
}

/**
 * The driver's settings for an address as its provider hands it out. Supabase has its own certificate authority,
 * which is checked unless the address names another, or says in so many words to check none.
 */
export function connectionSettings(url: string, authority?: string): pg.ClientConfig {
  const address = URL.parse(url);
  if (!address) return { connectionString: url };
  const { searchParams: query, hostname } = address;
  const mode = query.get("sslmode");
  const saysOtherwise = query.has("sslrootcert") || mode === "no-verify" || mode === "disable";
  const ca = authority ?? (SUPABASE.test(hostname) && !saysOtherwise && supabase.certificates);
  if (ca) {
    // The address's own words would replace `ssl`.
    for (const name of ["ssl", "sslmode", "sslrootcert"]) query.delete(name);
    return { connectionString: address.href, ssl: { ca } };
  }
  if (mode !== "require" || query.has("uselibpqcompat")) return { connectionString: url };
  // What the driver does today, and warns that it will stop doing.
  query.set("sslmode", "verify-full");
  return { connectionString: address.href };
}
