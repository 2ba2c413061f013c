import { X509Certificate } from "node:crypto";
import pg from "pg";
import { expect, test } from "vitest";
import { connectionSettings, needsIpv6 } from "./database-url";
import { certificates as ca } from "./supabase-roots.json";

// These clients never connect.
const clientFor = (url, authority?) => new pg.Client(connectionSettings(url, authority));
const SUPABASE = "postgres://postgres.abc:p%40ss@aws-0-us-east-1.pooler.supabase.com:6543/postgres";

test.each([
  [`${SUPABASE}?sslmode=require&supa=base-pooler.x`, { ca }],
  [SUPABASE, { ca }],
  [`${SUPABASE}?sslmode=verify-full`, { ca }],
  [`${SUPABASE}?sslmode=require&uselibpqcompat=true`, { ca }],
  [`${SUPABASE}?sslmode=no-verify`, { rejectUnauthorized: false }],
  ["postgres://u:p%40ss@ep-1-pooler.aws.neon.tech/db?sslmode=require&channel_binding=require", {}],
  ["postgres://u:p%40ss@supabase.com.example/db?sslmode=require", {}],
  ["postgresql://u:p%40ss@%2Fvar%2Frun%2Fpostgresql/presente", false],
])("%s is encrypted and checked as its provider means it", (url, ssl) => {
  const { password, ssl: used } = clientFor(url);
  expect([password, used]).toEqual(["p@ss", ssl]);
});

test("an authority's certificate is checked whatever the address says", () => {
  expect(clientFor(`${SUPABASE}?sslmode=no-verify`, "PEM").ssl).toEqual({ ca: "PEM" });
});

test("Supabase's roots are those that it publishes", () => {
  const roots = ca.map((pem) => new X509Certificate(pem));
  expect(roots.map((root) => root.ca && root.verify(root.publicKey) && root.fingerprint256)).toEqual([
    "80:70:25:AD:50:D4:ED:21:9D:2C:9C:7D:29:9C:00:4F:82:4E:B0:0C:F7:F6:5A:FE:F6:07:D0:7B:72:E6:CA:FA",
    "5F:9B:77:95:1A:7A:A1:30:3F:9B:58:EE:A9:BF:A8:9E:35:8C:FD:C1:5F:97:86:FF:10:D4:93:0A:72:2C:9A:E2",
  ]);
});

test("only Supabase's direct address needs IPv6", () => {
  expect([SUPABASE, "postgres://u@db.abc.supabase.co:5432/postgres"].map(needsIpv6)).toEqual([false, true]);
});
