import fc from "fast-check";
import { DateTime } from "luxon";
import { afterAll, beforeEach, expect, test } from "vitest";
import { findOccurrence, listOccurrences } from "@/lib/features/campaign/calendar/queries";
import { events } from "@/lib/features/campaign/calendar/record";
import { eraseImported } from "@/lib/features/community/moderation/commands";
import { decideOne } from "@/lib/features/community/moderation/decisions";
import { listQueue } from "@/lib/features/community/moderation/queries";
import { postMessage } from "@/lib/features/community/support/commands";
import { listMessages } from "@/lib/features/community/support/queries";
import { findAddress } from "@/lib/features/content/addresses/queries";
import { listDeleted } from "@/lib/features/content/history/trash";
import { addLink } from "@/lib/features/content/media/commands";
import { listLinks } from "@/lib/features/content/media/queries";
import { links } from "@/lib/features/content/media/record";
import { storePicture } from "@/lib/features/content/pictures/commands";
import { slidesInOrder } from "@/lib/features/content/pictures/queries";
import { photos } from "@/lib/features/content/pictures/record";
import { addSlide } from "@/lib/features/content/pictures/slides";
import { saveSetting } from "@/lib/features/content/site/commands";
import { getSettings } from "@/lib/features/content/site/queries";
import { readContents } from "@/lib/features/operations/archive/queries";
import { formerSignposts } from "@/lib/features/operations/archive/signposts";
import { db } from "@/lib/server/db";
import { preparePicture } from "@/lib/services/pictures/prepare";
import { withDatabase } from "@/tests/support/database";
import { oldMessage, picture, startFormerSite } from "@/tests/support/former-site";
import { Outlet } from "@/tests/support/outlet";
import { importSite } from "./commands";
import { undoImport } from "./undo";
import { asTime } from "./values";

const [{ outlet, has, url }, other] = [await startFormerSite(), await Outlet.start()];
const first = structuredClone(has);
process.env.FETCH_ALLOW = `${outlet.host},${other.host}`;
withDatabase();
afterAll(() => [outlet, other].forEach((server) => server.stop()));
beforeEach(async () => {
  Object.assign(has, structuredClone(first));
  outlet.serve("/_media/late.png", "<html>");
  await db()
    .$executeRaw`TRUNCATE "FormerItem", "Post", "MediaLink", "Event", "Picture", "Setting", "Revision", "Consent" CASCADE`;
  await db().setting.create({
    data: { key: "TIME_OF_DEATH", value: "2024-09-13T12:00:00-04:00", sample: true },
  });
});

const ALL = { messages: 3, links: 2, events: 2, slides: 2, pictures: 3, settings: 2 };
const NONE = { messages: 0, links: 0, events: 0, slides: 0, pictures: 0, settings: 0 };
const run = (address = url, budget?: number) =>
  importSite({ url: address, preview: false }, "en", "here.example", budget);
const shown = async () => (await listMessages())?.messages ?? [];
const shownIds = async () => (await shown()).map(({ message_id }) => message_id).join(" ");
const numbered = (...ids: number[]) => ids.map((id) => oldMessage(id));
const alive = { where: { deletedAt: null } };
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
  expect([await titles(), await db().event.count(alive)]).toEqual([["Ours"], 1]);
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
  expect([await shown(), await titles(), await db().picture.count(alive)]).toEqual([[], ["Ours"], 2]);
  expect(await db().setting.findMany()).toMatchObject([{ value: "2024-09-13T12:00:00-04:00", sample: true }]);
  await run();
  expect(await shownIds()).toBe("43 42");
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
        time.toJSDate().toString(),
      ];
      for (const form of forms) expect(asTime(form, { zone }).toSeconds()).toBe(seconds);
      const wall = time.toFormat("yyyy-MM-dd HH:mm:ss");
      expect(asTime(wall, { zone }).toFormat("yyyy-MM-dd HH:mm:ss")).toBe(wall);
    }),
  );
});

test("only a plain yes approves, and only a plain no shows a name", async () => {
  const importing = async (rows: object[]) => {
    await undoImport(false, "en");
    has.messages = rows.map((row, place) => oldMessage(place + 1, { status: undefined, ...row }));
    await run();
    return shown();
  };
  const each = (name: string, values: unknown[]) => values.map((value) => ({ [name]: value }));
  const doubtful = [
    ...each("approved", ["pending", "maybe", 2, -1, "", null, {}, false, { data: [0] }]),
    ...each("status", ["U", "pending", 1, "", null]),
    ...[
      { status: "A", approved: "pending" },
      { isApproved: 0 },
      { Status: "R" },
      { deleted_at: "2024-10-02" },
    ],
  ];
  expect(await importing(doubtful)).toEqual([]);
  const plain = [{}, { status: " a" }, { deleted: 0 }, ...each("approved", [true, 1, "1", { data: [1] }])];
  expect(await importing(plain)).toHaveLength(plain.length);
  const hiding = [...each("anon", [1, "1", true, "Y", "?", "✓", {}, { data: [1] }]), { is_anonymous: 1 }];
  expect((await importing(hiding)).map(({ first_name }) => first_name)).toEqual(hiding.map(() => ""));
  const naming = each("anon", [0, "0", "false", false, "", null, undefined, { data: [0] }]);
  expect((await importing(naming)).map(({ anon }) => anon)).toEqual(naming.map(() => false));
});

test("a missing name and dropped characters are told", async () => {
  has.messages = [
    oldMessage(3, { first_name: null, last_name: " " }),
    oldMessage(2, { message: "a\0b" }),
    oldMessage(1, { anon: 1, message: "C:\\users\n“ñ” 🕯" }),
  ];
  expect((await run()).notes.join("\n")).toMatch(/no name.*: Message 3\nCharacters.*: Message 2\n/);
});

test("again, a name that the former site took away goes here too, and never returns", async () => {
  has.messages = numbered(2, 1);
  await run();
  await decideOne("1", "R", "someone");
  has.messages = [2, 1].map((id) => oldMessage(id, { anon: "1" }));
  const { changes } = await importSite({ url, preview: true }, "en", "");
  expect([changes.length, await db().post.count({ where: { anonymous: true } })]).toEqual([2, 0]);
  expect(await run()).toMatchObject({ changes, counts: { messages: 0 } });
  has.messages = numbered(2, 1);
  expect((await run()).changes).toEqual([]);
  expect(await shown()).toMatchObject([{ message: "Old words 2", anon: true }]);
  expect(JSON.stringify(await db().post.findMany())).not.toMatch(/prueba/i);
});

test("again, other words or another name under the same id are reported, and replace nothing", async () => {
  has.messages = numbered(2, 1);
  await run();
  const before = await shown();
  has.messages = [
    oldMessage(2, { message: "Someone else's" }),
    oldMessage(1, { last_name: "de la Cruz Peña" }),
  ];
  expect((await run()).changes).toEqual([1, 2].map((id) => expect.stringMatching(`^Message ${id} .*stays`)));
  expect(await shown()).toEqual(before);
});

test("again, what the former site rejected or removed is rejected, unless a moderator approved it here", async () => {
  has.messages = numbered(6, 5, 4, 3, 2, 1);
  await run();
  has.messages = [...numbered(5, 4), oldMessage(3, { status: "R" }), oldMessage(1)];
  expect(await run()).toMatchObject({ changes: { length: 3 }, unlisted: [] });
  expect(await shownIds()).toBe("5 4 1");
  await decideOne("2", "A", "someone");
  has.messages = numbered(6, 5, 4, 1);
  expect((await run()).unlisted).toEqual(["Message 2 (“Old words 2”)"]);
  expect(await shownIds()).toBe("6 5 4 2 1");
  expect((await undoImport(false, "en")).counts.messages).toBe(5);
});

test("an empty, cut or broken list, or another site's, hides nothing", async () => {
  const all = numbered(10, 9, 8, 7, 6, 5, 4, 3, 2, 1);
  has.messages = all;
  await run();
  for (const length of [0, 1, 6]) {
    has.messages = all.slice(0, length);
    expect(await run()).toMatchObject({ changes: [], unlisted: { length: 10 - length } });
  }
  const path = "/api/messages/support";
  other.serve(path, JSON.stringify(all.map((row) => ({ ...row, message: "Another's", anon: 1 }))));
  expect(await run(`http://${other.host}`)).toMatchObject({ changes: [], unlisted: [] });
  has.messages = null;
  expect(await run()).toMatchObject({ changes: [], unlisted: [] });
  expect(await db().post.count({ where: { status: "A" } })).toBe(20);
});

test("an erased message never comes back, even where the import is forgotten", async () => {
  const own = { firstName: "Ana", lastName: "Uno", anon: false, email: "ana@example.org", message: "Today" };
  await run();
  expect(await eraseImported(["41", await postMessage(own, "en")])).toEqual({ count: 1 });
  await run();
  await undoImport(false, "en");
  await db().formerItem.deleteMany();
  expect((await run()).counts.messages).toBe(2);
  expect(await shownIds()).toBe("43 42");
});

test("undoing fills the trash, and it all comes and goes again without doubles", async () => {
  for (let round = 0; round < 2; round++) {
    expect((await importSite({ url, preview: true }, "en", "")).counts).toEqual({ ...ALL, pictures: 4 });
    expect((await run()).counts).toEqual(ALL);
    expect([(await listDeleted()).things, (await slidesInOrder()).length]).toEqual([[], 2]);
    expect((await undoImport(false, "en")).counts).toEqual(ALL);
    expect((await listDeleted()).things).toHaveLength(7);
  }
  await undoImport(false, "en");
  const { things } = await listDeleted();
  const idOf = (title: string) => things.find((thing) => thing.title.en === title).id;
  await events.bringBack(idOf("Vigil at dusk"));
  await events.save({ id: (await findOccurrence("7")).id, titleEn: "Ours" }, "Ana");
  await links.bringBack(idOf("Two"));
  await links.delete(idOf("Two"));
  expect((await run()).counts).toMatchObject({ links: 1, events: 1 });
  expect([await titles(), await db().event.count()]).toEqual([["One"], 2]);
  expect((await findOccurrence("7")).title.en).toBe("Ours");
});

test("a slide that was uploaded by hand does not come twice, and no undo deletes it", async () => {
  const [shownAlready, inLibrary] = [await picture("navy"), await picture("olive")];
  await storePicture(await preparePicture(shownAlready, "a".repeat(12)), "gallery");
  await storePicture(await preparePicture(inLibrary, "b".repeat(12)), "gallery");
  await addSlide("a".repeat(12));
  await photos.save({ id: "b".repeat(12), captionEn: "Ours" }, "Ana");
  Object.assign(has, { links: [], events: [] });
  has.slides = [shownAlready, inLibrary].map((bytes) => `data:image/png;base64,${bytes.toString("base64")}`);
  const count = async () => [(await slidesInOrder()).length, await db().picture.count(alive)];
  expect([(await run()).counts.slides, await count()]).toEqual([1, [2, 2]]);
  await undoImport(false, "en");
  expect(await count()).toEqual([1, 2]);
});
