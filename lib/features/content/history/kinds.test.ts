import { afterEach, expect, test, vi } from "vitest";
import { mailboxOf } from "@/lib/common/mailbox";
import { erase } from "@/lib/features/audience/supporters/erase";
import { dates, events } from "@/lib/features/campaign/calendar/record";
import { eventForm } from "@/lib/features/campaign/calendar/schema";
import { closings } from "@/lib/features/campaign/closing/record";
import { listOfficials } from "@/lib/features/campaign/officials/queries";
import { officials } from "@/lib/features/campaign/officials/record";
import { questions, steps } from "@/lib/features/campaign/questions/record";
import { receiveContactMessage } from "@/lib/features/community/contact/commands";
import { countUnread } from "@/lib/features/community/contact/queries";
import { inbox } from "@/lib/features/community/contact/record";
import { receiveOffer } from "@/lib/features/community/volunteers/commands";
import { countNewOffers } from "@/lib/features/community/volunteers/queries";
import { offers } from "@/lib/features/community/volunteers/record";
import { documents } from "@/lib/features/content/documents/record";
import { addLink } from "@/lib/features/content/media/commands";
import { links } from "@/lib/features/content/media/record";
import { pages } from "@/lib/features/content/pages/record";
import { photos } from "@/lib/features/content/pictures/record";
import { saveSetting } from "@/lib/features/content/site/commands";
import { texts } from "@/lib/features/content/texts/record";
import { entries } from "@/lib/features/content/timeline/record";
import { alerts } from "@/lib/features/content/updates/alert/record";
import { listAllUpdates } from "@/lib/features/content/updates/queries";
import { updates } from "@/lib/features/content/updates/record";
import { updateForm } from "@/lib/features/content/updates/schema";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { firstTry } from "@/lib/server/submissions";
import { nextTry } from "@/tests/support/tries";
import { withDatabase } from "@/tests/support/database";
import { purgeDeleted } from "@/tests/support/records";
import { KINDS } from "./kinds";
import { listVersions } from "./queries";
import { listDeleted } from "./trash";
import { listUses } from "./uses";

withDatabase();
afterEach(async () => {
  vi.useRealTimers();
  await db()
    .$executeRaw`TRUNCATE "Revision", "Setting", "Text", "FamilyPage", "TimelineEntry", "Update", "Alert", "Closing",
    "Event", "Official", "ContactMessage", "Volunteer", "MediaLink", "Picture", "Document", "Question" CASCADE`;
});

const DAY = 86_400_000;
const en = (words: string) => ({ en: words, es: "" });
const EMAIL = "ana@example.org";
const OFFER = { name: "Ana Prueba", email: EMAIL, phone: "", town: "", otherLanguages: "", note: "" };
const EVENT = eventForm.parse({
  titleEn: "First",
  startDate: "2090-05-02",
  startTime: "18:00",
  repeat: "weekly",
});

const saved = (kind, values) => async () => (await kind.save(values, "luz")).id;
const offer = (submission = firstTry()) =>
  receiveOffer({ ...OFFER, ways: [], languages: [] }, "en", submission);

async function addPhoto(captionEn = "First") {
  const id = newId();
  await db().picture.create({ data: { id, name: `${id}.jpg`, width: 4, height: 3, captionEn } });
  return id;
}

const ask = saved(questions, { question: en("First"), askedOf: en("Office"), askedOn: "2025-01-02" });

/** For each kind: how to add one that says "First", and the field that holds that word. */
const CASES = {
  text: [texts, "en", async () => (await texts.save({ id: "tagline", en: "First" }, "luz")).key],
  page: [pages, "title.en", saved(pages, { title: en("First"), body: en("Words") })],
  timeline: [entries, "title.en", saved(entries, { day: "2025-01-02", title: en("First") })],
  question: [questions, "question.en", ask],
  step: [
    steps,
    "body.en",
    async () =>
      saved(steps, { questionId: await ask(), kind: "refused", day: "2025-01-03", body: en("First") })(),
  ],
  update: [
    updates,
    "title.en",
    saved(updates, { day: "2025-01-02", title: en("First"), body: en("Words"), published: false }),
  ],
  alert: [
    alerts,
    "text.en",
    saved(alerts, { id: "alert", text: en("First"), url: "", until: "2090-01-01T10:00" }),
  ],
  closing: [closings, "text.en", saved(closings, { id: "closing", outcome: "won", text: en("First") })],
  event: [events, "titleEn", saved(events, EVENT)],
  date: [dates, "titleEn", async () => `${await saved(events, EVENT)()}-2090-05-09`],
  official: [
    officials,
    "name",
    saved(officials, { name: "First", office: en(""), email: "", phone: "555 010 0000", formUrl: "" }),
  ],
  link: [
    links,
    "title",
    async () => (await addLink({ url: "https://news.example/a", title: "First" }, "en")).id,
  ],
  photo: [photos, "captionEn", addPhoto],
  document: [
    documents,
    "title",
    async () => {
      const file = { kind: "pdf", extension: "pdf", size: 1, length: 1, digest: "", whole: true };
      return (await db().document.create({ data: { ...file, id: newId(), titleEn: "First", titleEs: "" } }))
        .id;
    },
  ],
  message: [
    inbox,
    "note",
    async () => {
      const submission = firstTry();
      const form = { firstName: "Ana", lastName: "Prueba", email: EMAIL, subject: "Hola", message: "Hola" };
      await receiveContactMessage(form, "es", submission);
      return saved(inbox, { id: submission.rowId, note: "First" })();
    },
  ],
  offer: [
    offers,
    null,
    async () => {
      const submission = firstTry();
      await offer(submission);
      return submission.rowId;
    },
  ],
};

const saying = (field: string, words: string) =>
  field.endsWith(".en") ? { [field.slice(0, -3)]: en(words) } : { [field]: words };
const versionsOf = async (kind: string, id: string) => (await listVersions({ kind, id }, "en")).versions;
const wordsIn = (versions) =>
  versions.map(({ words }) => words.find((word) => /^(First|Hers|His)$/.test(word)));

test("every kind is tried here", () => {
  expect(KINDS.map(({ name }) => name).sort()).toEqual(Object.keys(CASES).sort());
});

test("an unknown kind is refused by its field", async () => {
  const details = { field: "kind", values: { field: "kind" } };
  await expect(listVersions({ kind: "post", id: "x" }, "en")).rejects.toMatchObject({ status: 400, details });
});

const editable = Object.entries(CASES).filter(([, [, field]]) => field);

test.each(editable)(
  "%s keeps an edit that was given up, and restores it over a later one",
  async (name, how) => {
    const [kind, field, add] = how;
    const id = await add();
    const begun = (await kind.require(id)).version ? { version: 1 } : { base: saying(field, "First") };
    await kind.save({ id, ...begun, ...saying(field, "Hers") }, "sol");

    const his = { id, ...begun, ...saying(field, "His") };
    await expect(kind.save(his, "beto")).rejects.toMatchObject({ details: { clashes: { [field]: "Hers" } } });
    await kind.save({ ...his, choices: [{ field, seen: "Hers", keep: "theirs" }] }, "beto");
    const versions = await versionsOf(name, id);
    expect(wordsIn(versions)).toEqual(["His", "Hers", "First"]);

    // Without a version or a base, a save replaces.
    await kind.save({ id, ...saying(field, "First") }, "ana");
    await kind.restoreVersion(id, versions[0].version, "beto");
    expect(wordsIn(await versionsOf(name, id))).toEqual(["First", "Hers", "His", "Hers", "First"]);
    await expect(kind.save({ ...his, ...saying(field, "Other") }, "ana")).rejects.toMatchObject({
      details: { clashes: { [field]: "His" } },
    });
  },
);

const deletable = Object.entries(CASES).filter(([name]) => !["text", "date", "closing"].includes(name));

test.each(deletable)("%s stays in the trash for 30 days, then goes with its revisions", async (name, how) => {
  const [kind, field, add] = how;
  const id = await add();
  if (field) await kind.save({ id, ...saying(field, "Hers") }, "sol");
  if (kind === events) await dates.save({ id: `${id}-2090-05-09`, location: "Pier" }, "sol");
  await kind.delete(id);
  await expect(kind.delete(id)).rejects.toMatchObject({ status: 404 });
  expect([await listOfficials(), await countUnread(), await countNewOffers()]).toEqual([[], 0, 0]);
  expect((await listAllUpdates()).updates).toEqual([]);
  await kind.bringBack(id);
  expect((await listDeleted()).things).toEqual([]);

  await kind.delete(id);
  vi.setSystemTime(Date.now() + 29.9 * DAY);
  await purgeDeleted();
  expect((await listDeleted()).things).toMatchObject([{ kind: name, id }]);
  expect(translator("es").has(`admin.trash.kinds.${name}`)).toBe(true);

  vi.setSystemTime(Date.now() + 0.2 * DAY);
  await expect(kind.bringBack(id)).rejects.toMatchObject({ status: 404 });
  await purgeDeleted();
  // A step's question stays, with its one revision.
  expect([await kind.titleOf(id), await db().revision.count()]).toEqual(["", kind === steps ? 1 : 0]);
});

test("a person's erasure takes what they sent out of the trash at once, with the family's notes on it", async () => {
  const [message, offered] = [await CASES.message[2](), await CASES.offer[2]()];
  await inbox.delete(message);
  await offers.delete(offered);
  expect([await inbox.titleOf(message), await offers.titleOf(offered)]).toEqual(["", ""]);
  expect(await erase(mailboxOf(EMAIL))).toBe(2);
  expect([(await listDeleted()).things, await db().revision.count()]).toEqual([[], 0]);
});

test("an offer that is made again comes out of the trash", async () => {
  await offers.delete(await CASES.offer[2]());
  await offer();
  expect(await countNewOffers()).toBe(1);
});

test("a form that adds replaces its last try only when it says so, and never one in the trash", async () => {
  const first = firstTry();
  const send = (words: string, submission = first) =>
    pages.save({ title: en("Title"), body: en(words), published: true }, "luz", submission);
  const { id } = await send("First");
  expect((await send("Other", nextTry(first))).id).not.toBe(id);
  expect(await send("Hers", nextTry(first, true))).toMatchObject({ id, bodyEn: "Hers" });
  expect(await send("First", { ...first, again: true })).toMatchObject({ id, bodyEn: "Hers" });
  await pages.delete(id);
  expect((await send("His", nextTry(first, true))).id).not.toBe(id);
  expect(await pages.listDeleted({ where: { id } })).toHaveLength(1);
});

test("yesterday's alert comes back with today's end", async () => {
  await alerts.save({ id: "alert", text: en("First"), url: "", until: "2090-01-01T10:00" }, "luz");
  vi.setSystemTime(new Date("2090-01-02T15:00Z"));
  await alerts.save({ id: "alert", text: en("Hers"), until: "2090-01-03T10:00" }, "luz");
  await alerts.restoreVersion("alert", 1, "luz");
  expect(await alerts.require("alert")).toMatchObject({
    textEn: "First",
    until: new Date("2090-01-03T15:00Z"),
  });
});

test("a statement that is saved without saying so is neither published nor withdrawn", async () => {
  const words = { day: "2025-01-02", title: en("First"), body: en("Words") };
  const { id, published } = await updates.save(updateForm.parse(words), "luz");
  await updates.save({ id, published: true }, "luz");
  expect([published, (await updates.save(updateForm.parse({ ...words, id }), "luz")).published]).toEqual([
    false,
    true,
  ]);
});

test("restoring a version neither publishes a page nor withdraws it", async () => {
  const { id } = await pages.save({ title: en("First"), body: en("Words"), published: true }, "luz");
  await pages.save({ id, title: en("Hers"), published: false }, "luz");
  await pages.restoreVersion(id, 1, "luz");
  expect(await pages.require(id)).toMatchObject({ titleEn: "First", published: false });
});

test("a version shows its photo, and comes back without one that was deleted since", async () => {
  const photo = await addPhoto();
  const { id } = await entries.save(
    { day: "2025-01-02", title: en("First"), picture: `${photo}.jpg` },
    "luz",
  );
  await entries.save({ id, title: en("Hers"), picture: "" }, "luz");
  expect(await versionsOf("timeline", id)).toMatchObject([{ picture: `${photo}.jpg` }]);
  await photos.delete(photo);
  expect(await versionsOf("timeline", id)).toMatchObject([{ pictureGone: true }]);
  await entries.restoreVersion(id, 1, "luz");
  expect(await entries.require(id)).toMatchObject({ titleEn: "First", picture: "" });
});

test("what a calendar file changed is a version too, and a long history comes in pages", async () => {
  const id = await saved(events, EVENT)();
  await db().event.update({ where: { id }, data: { titleEn: "Hers" } });
  for (let n = 0; n < 22; n++) await events.save({ id, titleEn: `Title ${n}` }, "luz");
  const first = await listVersions({ kind: "event", id }, "en");
  const second = await listVersions({ kind: "event", id, before: first.next }, "en");
  expect([first.versions.length, second.next]).toEqual([19, undefined]);
  expect(wordsIn(second.versions).slice(-2)).toEqual(["Hers", "First"]);
});

test("a file's use is public only outside drafts, the trash and sections that are off", async () => {
  const photo = await addPhoto();
  const body = en(`![](/_images/${photo}.jpg)`);
  await pages.save({ title: en("Draft"), body }, "luz");
  await entries.save({ day: "2025-01-02", title: en("Entry"), picture: `${photo}.jpg` }, "luz");
  await entries.delete((await entries.save({ day: "2025-01-02", title: en("Gone"), body }, "luz")).id);
  await texts.save({ id: "biography", ...body }, "luz");
  await dates.save({ id: await CASES.date[2](), picture: `${photo}.jpg` }, "luz");
  const uses = async () =>
    Object.fromEntries((await listUses([photo])).get(photo).map(({ kind, isPublic }) => [kind, isPublic]));
  expect(await uses()).toEqual({ page: false, timeline: true, text: true, event: true });
  await saveSetting("SECTIONS_OFF", "about,timeline,standouts");
  expect(await uses()).toEqual({ page: false, timeline: false, text: false, event: false });
});
