import fc from "fast-check";
import { DateTime } from "luxon";
import { afterAll, beforeEach, expect, test } from "vitest";
import { findOccurrence, listOccurrences } from "@/lib/features/campaign/calendar/queries";
import { events } from "@/lib/features/campaign/calendar/record";
import { decideOne } from "@/lib/features/community/moderation/decisions";
import { listQueue } from "@/lib/features/community/moderation/queries";
import { postMessage } from "@/lib/features/community/support/commands";
import { listMessages } from "@/lib/features/community/support/queries";
import { findAddress } from "@/lib/features/content/addresses/queries";
import { addLink } from "@/lib/features/content/media/commands";
import { listLinks } from "@/lib/features/content/media/queries";
import { links } from "@/lib/features/content/media/record";
import { saveSetting } from "@/lib/features/content/site/commands";
import { getSettings } from "@/lib/features/content/site/queries";
import { readContents } from "@/lib/features/operations/archive/queries";
import { formerSignposts } from "@/lib/features/operations/archive/signposts";
import { db } from "@/lib/server/db";
import { withDatabase } from "@/tests/support/database";
import { oldMessage, picture, startFormerSite } from "@/tests/support/former-site";
import { Outlet } from "@/tests/support/outlet";
import { importSite } from "./commands";
import { undoImport } from "./undo";
import { asTime, isYes } from "./values";

const [{ outlet, has, url }, other] = [await startFormerSite(), await Outlet.start()];
const first = structuredClone(has);
process.env.FETCH_ALLOW = `${outlet.host},${other.host}`;
withDatabase();
afterAll(() => [outlet, other].forEach((server) => server.stop()));
beforeEach(async () => {
  Object.assign(has, structuredClone(first));
  outlet.serve("/_media/late.png", "<html>");
  await db()
    .$executeRaw`TRUNCATE "FormerItem", "Post", "MediaLink", "Event", "Picture", "Setting", "Revision" CASCADE`;
  await db().setting.create({
    data: { key: "TIME_OF_DEATH", value: "2024-09-13T12:00:00-04:00", sample: true },
  });
});

const ALL = { messages: 3, links: 2, events: 2, slides: 2, pictures: 3, settings: 2 };
const NONE = { messages: 0, links: 0, events: 0, slides: 0, pictures: 0, settings: 0 };
const run = (address = url, budget?: number) =>
  importSite({ url: address, preview: false }, "en", "here.example", budget);
const shown = async () => (await listMessages())?.messages ?? [];
const titles = async () => (await listLinks())?.links.map(({ title }) => title);

test("a preview writes nothing, and says what would come and how times are read", async () => {
  const report = await importSite({ url, preview: true }, "en", "");
  expect(report).toMatchObject({ done: true, counts: { ...ALL, pictures: 4 } });
  expect(report.notes.join()).toMatch(/1 message was not approved.*America\/New_York.*Paste/);
  expect([await db().formerItem.count(), await shown(), await db().setting.count()]).toEqual([0, [], 1]);
});

test("approved messages come with their dates, under what was sent here, and without a hidden name", async () => {
  const own = { firstName: "Ana", lastName: "Uno", anon: false, email: "ana@example.org", message: "Today" };
  await decideOne(await postMessage(own, "en"), "A", "someone");
  const report = await run(`${outlet.host}/subscribe/41?from=chat`);
  expect(report).toMatchObject({ done: true, counts: ALL });
  expect(report.problems).toEqual([
    expect.stringMatching(/^Message 39: Its date/),
    expect.stringMatching(/^Picture for “One”: The former site no longer has it/),
  ]);
  expect(await shown()).toMatchObject([
    { message: "Today" },
    { message_id: "43", ts: "2024-10-03T13:30:00.000Z", lang: "es" },
    { message_id: "42", ts: "2024-10-02T12:00:00.000Z", anon: true, first_name: "" },
    { message_id: "41", first_name: "María José", last_name: "Prueba Ruiz" },
  ]);
  expect(JSON.stringify([report, await db().post.findMany()])).not.toMatch(/secreta/i);
  expect((await listQueue({ view: "waiting", search: "" })).counts).toMatchObject({
    waiting: 0,
    approved: 4,
  });
  expect(await db().post.count({ where: { serial: { lt: 0 }, noticeDueAt: null, email: "" } })).toBe(3);
  expect(outlet.asked).not.toContain("/api/analytics/visitor_count");
});

test("links keep their order and get no false date, and events open by their old ids", async () => {
  await run();
  expect((await listLinks())?.links).toMatchObject([
    { title: "Two", image_width: 64, published_date: "" },
    { title: "One", image_name: "" },
  ]);
  const [vigil, march] = await listOccurrences();
  expect(vigil).toMatchObject({
    start: "2024-11-02T17:00:00-04:00",
    title: { es: "" },
    picture: { width: 64 },
  });
  expect(march).toMatchObject({ start: "2024-11-09", end: "2024-11-10", picture: vigil.picture });
  expect(await findOccurrence("7")).toEqual(vigil);
  expect(await findAddress("/standouts/protestas/A1%40calendar.example")).toMatchObject({
    ids: { es: march.id },
  });
  expect(await findAddress("/standouts/protestas/A2%40calendar.example")).toMatchObject({ route: null });
  expect(await getSettings()).toMatchObject({ TIME_OF_DEATH: "2024-09-13T19:26:00-04:00" });
});

test("a short message's language is told by its words", async () => {
  const words = ["Lo siento mucho", "Mis condolencias", "¡Presente!", "So sorry, Ana de la Cruz. Love, Jo"];
  has.messages = words.map((message, place) => oldMessage(9 - place, { message }));
  await run();
  expect((await shown()).map(({ lang }) => lang)).toEqual(["es", "es", "es", "en"]);
});

test("the archive answers the former site's links to what is public", async () => {
  await run();
  await decideOne("42", "R", "someone");
  await db().post.delete({ where: { id: "43" } });
  const { id } = await findOccurrence("7");
  const files = [...formerSignposts(await readContents(), new Set())];
  const ledTo = files.map(({ name, bytes }) => [name, /url=[./]*([^"]+)/.exec(String(bytes))[1]]);
  expect(ledTo.map((pair) => pair.join(" ").replaceAll("/index.html", "")).sort()).toEqual([
    `en/standouts/7 ${id}`,
    `es/protestas/7 ${id}`,
    `protestas/7 es/protestas/${id}`,
    `standouts/7 en/standouts/${id}`,
    `standouts/protestas/7 en/standouts/${id}`,
    "subscribe/41 en/subscribe/41",
    "subscribirse/41 es/subscribirse/41",
  ]);
});

test("short calls and calls at once bring each thing once", async () => {
  const reports = [await run(url, 0)];
  while (!reports.at(-1).done) reports.push(await run(url, 0));
  expect(reports.length).toBeGreaterThan(5);
  expect(reports.at(-1)).toMatchObject({ counts: ALL, problems: { length: 2 } });
  await undoImport(false, "en");
  await Promise.all([run(), run(), run(url, 0)]);
  expect([(await shown()).length, await titles(), await db().picture.count()]).toEqual([
    3,
    ["Two", "One"],
    4,
  ]);
});

test("again, even from another address, adds what is new and a picture that failed, and undoes no decision", async () => {
  await run();
  const [two] = (await listLinks()).links;
  await links.destroy({ id: two.id });
  await decideOne("41", "R", "someone");
  await db().post.delete({ where: { id: "42" } });
  await events.save({ id: (await findOccurrence("7")).id, titleEn: "Our vigil" }, "Ana");
  has.messages = [
    ...first.messages,
    oldMessage("B-7", { ts: "2024-09-20T00:00:00Z", message: "x".repeat(3000) }),
  ];
  outlet.serve("/_media/late.png", await picture("pink"));
  for (const path of new Set(outlet.asked)) other.redirect(path, `${url}/`);
  outlet.serve("/", "<html>");
  expect((await run(`http://${other.host}`)).counts).toEqual({ ...NONE, messages: 1, pictures: 1 });
  expect(await shown()).toMatchObject([
    { message_id: "43" },
    { message_id: "b-7", message: "x".repeat(3000) },
  ]);
  expect(await titles()).toEqual(["One"]);
  expect((await listOccurrences()).map(({ title }) => title.en)).toEqual(["Our vigil", ""]);
});

test("what the family already has is kept, not doubled, and not undone", async () => {
  await saveSetting("HOMEPAGE_YOUTUBE", "https://youtu.be/zyxwvutsrqp");
  await addLink({ url: "http://www.news.example/one/?utm_source=x", title: "Ours" }, "en", "Ana");
  const { id } = await events.save(
    { titleEs: "Vigil at Dusk!", startDate: "2024-11-02", startTime: "17:00" },
    "Ana",
  );
  const report = await run();
  expect(report.counts).toMatchObject({ links: 1, events: 1, settings: 1 });
  expect(report.problems.join()).toMatch(/zyxwvutsrqp.*abcdefghijk/);
  expect(await findOccurrence("7")).toMatchObject({ id, picture: null });
  await undoImport(false, "en");
  expect([await titles(), await db().event.count()]).toEqual([["Ours"], 1]);
  expect((await getSettings()).HOMEPAGE_YOUTUBE).toContain("zyxwvutsrqp");
});

test("undoing keeps what was edited since, restores the settings, and the same links come again", async () => {
  await run();
  const ids = (await listOccurrences()).map(({ id }) => id);
  await events.save({ id: ids[0], titleEs: "Vigilia" }, "Ana");
  await links.save({ id: (await listLinks()).links[0].id, title: "Ours" }, "Ana");
  await decideOne("41", "R", "someone");
  const preview = await undoImport(true, "en");
  expect(preview.counts).toEqual({ messages: 2, links: 1, events: 1, slides: 2, pictures: 0, settings: 2 });
  expect(preview.problems).toEqual(expect.arrayContaining(["Message 41", "Event “Vigil at dusk”"]));
  expect(await undoImport(false, "en")).toEqual(preview);
  expect([await shown(), await titles(), await db().picture.count()]).toEqual([[], ["Ours"], 2]);
  expect(await db().setting.findMany()).toMatchObject([{ value: "2024-09-13T12:00:00-04:00", sample: true }]);
  await run();
  expect((await shown()).map(({ message_id }) => message_id)).toEqual(["43", "42"]);
  expect(await listOccurrences()).toMatchObject(ids.map((id) => ({ id, picture: { width: 64 } })));
});

test("one failing list or row costs only itself", async () => {
  has.events = null;
  has.links = [null, { id: 5, url: "javascript:alert(1)" }, { url: "news.example/three", title: "a\0b" }];
  const { counts, problems } = await run();
  expect(counts).toMatchObject({ messages: 3, links: 1, events: 0 });
  expect(problems.join("\n")).toMatch(/News link “#1”.*\nNews link “5”.*\nEvents: /);
});

test("a site that gives its messages in pages is read to the end", async () => {
  const all = Array.from({ length: 45 }, (_, place) => oldMessage(String(place).padStart(12, "b")));
  other.on("/api/messages/support", (response) => {
    const from = all.findIndex(({ message_id }) => response.req.url?.endsWith(`=${message_id}`)) + 1;
    response.end(JSON.stringify(all.slice(from, from + 20)));
  });
  expect((await run(`http://${other.host}`)).counts.messages).toBe(45);
});

test("this site, a private address and a site of another kind are refused", async () => {
  const unlisted = await Outlet.start();
  await expect(run(`http://${unlisted.host}`)).rejects.toMatchObject({ key: "media.fetch.private" });
  unlisted.stop();
  await expect(importSite({ url, preview: true }, "en", outlet.host)).rejects.toMatchObject({
    key: "former.problems.ownSite",
  });
  Object.assign(has, { messages: null, links: null, events: null, slides: null, settings: {} });
  await expect(run()).rejects.toMatchObject({ key: "former.problems.otherKind", details: { field: "url" } });
});

test("a time is the same however it is written", () => {
  const zone = "America/New_York";
  fc.assert(
    fc.property(fc.integer({ min: 1e9, max: 2e9 }), (seconds) => {
      const time = DateTime.fromSeconds(seconds, { zone });
      const forms = [
        seconds,
        `${seconds}000`,
        time.toISO(),
        time.toUTC().toISO(),
        time.toSQL(),
        time.toHTTP(),
      ];
      for (const form of forms) expect(asTime(form, { zone }).toSeconds()).toBe(seconds);
      const wall = time.toFormat("yyyy-MM-dd HH:mm:ss");
      expect(asTime(wall, { zone }).toFormat("yyyy-MM-dd HH:mm:ss")).toBe(wall);
    }),
  );
});

test("a name is shown only when `anon` is plainly false", () => {
  expect([1, "1", "true", true, "Y", { type: "Buffer", data: [1] }].filter((one) => !isYes(one))).toEqual([]);
  expect([0, "0", "false", false, "", null, undefined, { data: [0] }].filter(isYes)).toEqual([]);
});
