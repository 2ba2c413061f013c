import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { listLinks } from "@/lib/features/content/media/queries";
import { saveSetting } from "@/lib/features/content/site/commands";
import { expirePublicPages } from "@/lib/server/cache";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { query, sql } from "@/lib/server/sql";
import { addEvents, addLinks } from "@/scripts/bench/rows";
import { withDatabase } from "@/tests/support/database";
import { excerptOf } from "./excerpt";
import { rowsWith, search } from "./queries";
import { SOURCES } from "./sources";
import { termFor, toQuery } from "./terms";

await withDatabase();
afterEach(async () => {
  await db()
    .$executeRaw`TRUNCATE "Update", "Text", "Setting", "Document", "Question", "MediaLink", "Event", "FamilyPage", "TimelineEntry", "Closing" CASCADE`;
  expirePublicPages();
});

const NO_WORDS = { titleEn: "", titleEs: "", bodyEn: "", bodyEs: "" };
const addUpdate = (fields: object) =>
  db().update.create({
    data: {
      id: newId(),
      day: "2025-03-01",
      ...NO_WORDS,
      published: true,
      version: 1,
      savedAt: new Date(),
      ...fields,
    },
  });
const addDocument = (fields: object) =>
  db().document.create({
    data: {
      ...{ id: newId(), kind: "pdf", extension: "pdf", size: 1, length: 1, digest: "", whole: true },
      ...{ titleEn: "", titleEs: "", ...fields },
    },
  });
const addQuestion = (questionEn: string, published: boolean, steps: object[]) =>
  db().question.create({
    data: {
      ...{
        id: newId(),
        questionEn,
        questionEs: "",
        askedOfEn: "Office",
        askedOfEs: "",
        askedOn: "2025-01-02",
      },
      ...{ recordsRequest: false, dueOn: "", appealBy: "", published, version: 1 },
      steps: {
        create: steps.map((step) => ({
          id: newId(),
          kind: "refused",
          day: "2025-01-03",
          bodyEs: "",
          version: 1,
          ...step,
        })),
      },
    },
  });
const titles = async (words: string, lang = "en") =>
  (await search(words, lang)).results.map(({ title }) => title);

test.each([
  ["POLICIA", "La policía llegó"],
  ["policía", "LOS POLICIAS"],
  ["investigación", "Dos investigaciones"],
  ["investigaciones", "Una investigación"],
  ["jueces", "El juez"],
  ["luz", "Las luces"],
  ["leyes", "Una ley"],
  ["autopsies", "The autopsy"],
  ["witness", "Two witnesses"],
  ["child", "Her children"],
  ["Munoz", "Ana Mun\u0303oz"],
  ["o'brien", "O’Brien's letter"],
  ["train", "In training"],
  ["the report of the senate", "Senate report"],
  ["police", "**Po**<!---->lice"],
  ["Иван", "Dijo Иван"],
])("%s finds %s", async (words, bodyEs) => {
  await addUpdate({ titleEs: "Novedad", bodyEs });
  const { results } = await search(words, "es");
  expect(results).toHaveLength(1);
  expect(results[0].marks.excerpt.length).toBeGreaterThan(0);
});

test("the words are shown in their context, in the language that has them", async () => {
  const bodyEn = `${"Before it. ".repeat(40)}The **hearing** is [on Monday](https://example.org/agenda). ${"After it. ".repeat(40)}`;
  const { id } = await addUpdate({ titleEn: "News", titleEs: "Novedad", bodyEn, bodyEs: "La audiencia" });
  const [found] = (await search("hearings monday", "es")).results;
  expect(found).toMatchObject({ kind: "update", title: "News", url: `/en/updates/${id}`, lang: "en" });
  expect(found.excerpt).toMatch(/^… .{40,} The hearing is on Monday\. After .{80,} …$/);
  expect(found.marks.excerpt.map((mark) => found.excerpt.slice(...mark))).toEqual(["hearing", "Monday"]);
  expect((await search("audiencia", "es")).results[0].url).toBe(`/es/novedades/${id}`);
  expect([await titles("agenda"), await titles("hearing tuesday")]).toEqual([[], []]);
});

test("nothing is found that a visitor cannot see now", async () => {
  const [used, inDraft] = [
    await addDocument({ titleEn: "Used", transcriptEn: "lantern" }),
    await addDocument({ titleEn: "lantern" }),
  ];
  await addUpdate({ titleEn: "Shown", bodyEn: `A lantern. [](/_documents/${used.id}.pdf)` });
  await addUpdate({
    titleEn: "Draft",
    bodyEn: `lantern [](/_documents/${inDraft.id}.pdf)`,
    published: false,
  });
  await addUpdate({ titleEn: "Deleted lantern", deletedAt: new Date() });
  await addUpdate({ titleEn: "Unseen", bodyEn: 'No ~~lantern~~ [here](/en "lantern").\n\n[^1]: lantern' });
  await addDocument({ titleEn: "Listed lantern", listed: true });
  for (const hidden of [
    {},
    { mailed: true },
    { byLink: true },
    { listed: true, deletedAt: new Date() },
    { listed: true, sample: true },
  ])
    await addDocument({ titleEn: "Hidden lantern", ...hidden });
  await addQuestion("Asked", true, [{ bodyEn: "lantern" }, { bodyEn: "lantern", deletedAt: new Date() }]);
  await addQuestion("Draft lantern", false, [{ bodyEn: "lantern" }]);
  await db().text.createMany({
    data: [
      { key: "name", en: "Ana María Peña Ruiz", es: "" },
      { key: "biography", en: "Her lantern", es: "" },
      { key: "obituary", en: "A lantern", es: "", sample: true },
      { key: "callScript", en: "lantern", es: "" },
    ],
  });
  await db().timelineEntry.create({
    data: { id: "t", day: "2024-09-13", ...NO_WORDS, titleEn: "lantern", sample: true },
  });
  expect(await titles("lantern")).toEqual(["About", "Listed lantern", "Shown", "Asked", "Used"]);
  await saveSetting("SECTIONS_OFF", "about,updates,press");
  expirePublicPages();
  expect(await titles("lantern")).toEqual(["Asked"]);
});

test("each result comes once through the pages, and leads to the page that has it", async () => {
  await addLinks(45);
  await db().mediaLink.updateMany({ data: { siteName: "Lantern Daily" } });
  const pages = [
    await search("lantern", "en"),
    await search("lantern", "en", 2),
    await search("lantern", "en", 3),
  ];
  expect(pages.map(({ results, more }) => [results.length, more])).toEqual([
    [20, true],
    [20, true],
    [5, false],
  ]);
  const urls = pages.flatMap(({ results }) => results.map(({ url }) => url));
  expect(new Set(urls).size).toBe(45);
  for (const url of urls) {
    const [, before, id] = /^\/en\/media(?:\/before\/(\w+))?#link-(\w+)$/.exec(url);
    expect((await listLinks(before)).links.map((link) => link.id)).toContain(id);
  }
});

test("an event is found by its place, and by the words of one date unless that was removed", async () => {
  await addEvents(1);
  const [start, end] = ["2025-03-01T18:00:00.000-05:00", "2025-03-01T19:00:00.000-05:00"];
  const changes = {
    "2025-03-08": { descriptionEn: "Bring\nlanterns" },
    "2025-03-15": { titleEn: "Secret", removed: true },
  };
  const [{ id }] = await db().event.updateManyAndReturn({
    data: {
      start,
      end,
      rule: "FREQ=WEEKLY",
      lastDay: "2025-04-01",
      plainDay: "2025-03-01",
      location: "Plaza Mayor",
      changes,
    },
  });
  expect((await search("plaza", "en")).results).toMatchObject([
    { url: `/en/standouts/${id}`, day: "2025-03-01" },
  ]);
  expect((await search("lantern", "en")).results).toMatchObject([{ url: `/en/standouts/${id}-2025-03-08` }]);
  expect(await titles("secret")).toEqual([]);
  await db().event.updateMany({ data: { rule: "FREQ=YEARLY", lastDay: "", changes: {}, latest: null } });
  expect(Date.parse((await search("plaza", "en")).results[0].day)).toBeGreaterThan(
    Date.now() - 2 * 86_400_000,
  );
});

test("the words of a closing are found while the campaign is closed, on a page that has them", async () => {
  const urls = async () => (await search("lanterns", "es")).results.map(({ url }) => decodeURI(url));
  await db().closing.create({ data: { id: "closing", outcome: "won", textEn: "", textEs: "A lantern" } });
  expect(await urls()).toEqual([]);
  await db().closing.updateMany({ data: { closedAt: new Date() } });
  expect(await urls()).toEqual(["/es/petición"]);
  await saveSetting("SECTIONS_OFF", "petition");
  expect(await urls()).toEqual(["/es"]);
});

test("a transcript, the tagline and the timeline's last words lead to the page that shows them", async () => {
  const urlsOf = async (words: string) => (await search(words, "en")).results.map(({ url }) => url);
  const voice = await addDocument({ kind: "recording", extension: "mp3", transcriptEn: "spoken" });
  const update = await addUpdate({ titleEn: "Listen", bodyEn: `![](/_recordings/${voice.id}.mp3)` });
  const letter = await addDocument({ titleEn: "Reply", transcriptEn: "written" });
  const step = { id: "s", bodyEn: "", documents: [`/_documents/${letter.id}.pdf`] };
  const question = await addQuestion("Asked", true, [step]);
  await db().timelineEntry.createMany({
    data: Array.from({ length: 41 }, (_, n) => ({ id: `t${n}`, day: `${1980 + n}-01-01`, ...NO_WORDS })),
  });
  await db().text.createMany({
    data: [
      { key: "timelineToday", en: "waiting", es: "" },
      { key: "tagline", en: "brother", es: "" },
    ],
  });
  expect(await Promise.all(["spoken", "written", "waiting", "brother"].map(urlsOf))).toEqual([
    [`/en/updates/${update.id}`],
    [`/en/questions/${question.id}#step-s`],
    ["/en/timeline-of-events/from/t40#today"],
    ["/en"],
  ]);
});

test("every source is read through its index", async () => {
  await addUpdate({ titleEn: "lantern" });
  await addDocument({ titleEn: "lantern", listed: true });
  await addDocument({ titleEn: "lantern", listed: true });
  for (const source of SOURCES) {
    const plan = await query`EXPLAIN ${rowsWith(toQuery([termFor("lantern")]), source, sql`true`)}`;
    expect(JSON.stringify(plan)).toContain(`${source.table}_search`);
  }
});

test("a public document is found behind any number of private ones, which do not show in the paging", async () => {
  for (let n = 0; n < 70; n++) await addDocument({ titleEn: "Private lantern", day: "2025-02-01" });
  await addDocument({ titleEn: "Public lantern", day: "2025-01-01", listed: true });
  expect(await search("lantern", "en")).toMatchObject({
    results: [{ title: "Public lantern" }],
    more: false,
  });
});

test("whatever is typed is only words", async () => {
  await addUpdate({ titleEn: "lantern" });
  const signs = fc.string({ unit: fc.constantFrom(..."'\\\":*&|!()<>^-%_ \n\u0301\u200b😀") });
  await fc.assert(
    fc.asyncProperty(signs, signs, fc.string({ unit: "grapheme" }), async (before, after, any) => {
      expect(await titles(`${before} lantern ${after}`)).toEqual(["lantern"]);
      await search(any.replaceAll("\0", ""), "en");
    }),
    { numRuns: 25 },
  );
});

test("an excerpt is a short, whole piece of the text with the word in it", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "ñ", "e\u0301", " ", " a · a ", "😀", "\n"),
    size: "large",
  });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const whole = `${before}-lantern-${after}`;
      const { excerpt, marks } = excerptOf([termFor("lantern")], { title: "", text: whole });
      expect(marks.excerpt.map((mark) => excerpt.slice(...mark))).toEqual(["lantern"]);
      expect(whole.replace(/\s+/g, " ")).toContain(excerpt.replace(/^… | …$/g, ""));
      expect(excerpt).not.toMatch(/^… ·|· …$/);
      expect([excerpt.isWellFormed(), excerpt.length < 220]).toEqual([true, true]);
    }),
  );
});
