import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { MIGRATIONS } from "@/lib/host/root";
import { db, pool } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { textsForm } from "./schema";

withDatabase();

test.each([
  ["instagramUrl", "@justiciaparaana", "https://www.instagram.com/justiciaparaana"],
  ["instagramUrl", " \u200e@ justicia.para_ana ", "https://www.instagram.com/justicia.para_ana"],
  ["instagramUrl", "https://@justicia", "https://www.instagram.com/justicia"],
  ["instagramUrl", "instagram.com/justicia", "https://instagram.com/justicia"],
  ["facebookUrl", "justicia.para.ana", "https://www.facebook.com/justicia.para.ana"],
  ["facebookUrl", "ana.example", "https://ana.example"],
  ["twitterUrl", "Justicia", "https://x.com/Justicia"],
  ["tiktokUrl", "@justicia.co", "https://www.tiktok.com/@justicia.co"],
  ["youtubeUrl", "@año", "https://www.youtube.com/@a%C3%B1o"],
  ["signalUrl", "(617) 555-0100", "https://signal.me/#p/+16175550100"],
  ["signalUrl", "+52 55 5555 0100", "https://signal.me/#p/+525555550100"],
  ["signalUrl", "signal.me/#eu/abc", "https://signal.me/#eu/abc"],
  ["hashtag", "justicia", "#justicia"],
])("under %s, %j is %s", (key, en, stored) => {
  expect(textsForm.parse({ texts: [{ key, en, es: "", version: 0 }] }).texts).toMatchObject([
    { en: stored, es: "" },
  ]);
});

test("a name that was stored as an address becomes its profile", async () => {
  const words = { en: "https://@justicia", es: "https://instagram.com/ana" };
  await db().text.createMany({ data: ["instagramUrl", "donateUrl"].map((key) => ({ key, ...words })) });
  await pool().query(await readFile(`${MIGRATIONS}/20261226030001_profile_addresses/migration.sql`, "utf8"));
  expect(await db().text.findMany({ orderBy: { key: "asc" } })).toMatchObject([
    words,
    { ...words, en: "https://www.instagram.com/justicia" },
  ]);
});
