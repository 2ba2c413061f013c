import { afterEach, expect, test, vi } from "vitest";
import { isPublic } from "@/lib/features/content/files/places";
import { getSite } from "@/lib/features/content/site/queries";
import { listEntries } from "@/lib/features/content/timeline/queries";
import { entries } from "@/lib/features/content/timeline/record";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { withDatabase } from "@/tests/support/database";
import { purgeDeleted } from "@/tests/support/records";
import { questionCard } from "./metadata";
import { findOldestOpen, findQuestion, listReminders, listTranslationNeeds } from "./queries";
import { questions, steps } from "./record";
import { questionFormIn } from "./schema";
import { putOnTimeline } from "./timeline";

withDatabase();
afterEach(async () => {
  vi.useRealTimers();
  await db().$executeRaw`TRUNCATE "Revision", "Question", "TimelineEntry", "Document" CASCADE`;
});

const ASKED = { question: { en: "Who was there?" }, askedOf: "The office", askedOn: "2025-03-01" };
const ask = async (more = {}) =>
  (await questions.save(questionFormIn("en").parse({ ...ASKED, ...more }), "luz")).id;
const step = async (questionId: string, kind: string, more = {}) =>
  (await steps.save({ questionId, kind, day: "2025-03-31", ...more }, "luz")).id;
const timeline = async () => (await listEntries()).rows;

async function addDocument(accepted = true) {
  const file = { kind: "pdf", extension: "pdf", size: 1, length: 1, digest: "", whole: true, accepted };
  return (await db().document.create({ data: { ...file, id: newId(), titleEn: "Letter", titleEs: "" } })).id;
}

test("only an answer stops the count, which goes by the site's days", async () => {
  const id = await ask({ published: true });
  const count = async () => questionCard(await findQuestion(id), await getSite("es")).lead;
  const at = (time: string) => (vi.setSystemTime(new Date(time)), count());
  expect(await at("2025-03-02T04:59Z")).toBe("Enviada hoy, aún sin respuesta");
  expect(await at("2025-03-02T05:00Z")).toBe("1 día sin respuesta");
  expect(await at("2025-10-01T04:00Z")).toBe("214 días sin respuesta");
  await Promise.all([step(id, "refused"), step(id, "partly_answered")]);
  expect([(await findOldestOpen()).steps.length, await count()]).toEqual([2, "214 días sin respuesta"]);

  const answer = await step(id, "answered");
  expect([await findOldestOpen(), await count()]).toEqual([undefined, "Respondida después de 30 días"]);
  await steps.delete(answer);
  expect(await count()).toBe("214 días sin respuesta");
});

test("a card stops asking once its question is answered, or the campaign has closed", async () => {
  const [id, site] = [await ask({ published: true }), await getSite("en")];
  const kicker = async (closing = site.closing) =>
    questionCard(await findQuestion(id), { ...site, closing }).kicker;
  expect(await kicker()).toMatch(/asks$/);
  expect(await kicker({ outcome: "won", at: new Date(), text: site.text("name") })).toMatch(
    /^A question from/,
  );
  await step(id, "answered");
  expect(await kicker()).toMatch(/^A question from/);
});

test("dates keep their order, and none is in the future", async () => {
  vi.setSystemTime(new Date("2025-04-02T03:00Z"));
  const id = await ask();
  const refused = (work: Promise<unknown>, field: string) =>
    expect(work).rejects.toMatchObject({ status: 400, details: { field } });
  await refused(ask({ askedOn: "2025-04-02" }), "askedOn");
  await refused(ask({ dueOn: "2025-02-28" }), "dueOn");
  await refused(step(id, "refused", { day: "2025-02-28" }), "day");
  await refused(step(id, "refused", { day: "2025-04-02" }), "day");
  const early = await step(id, "refused");
  await refused(ask({ id, askedOn: "2025-04-01" }), "askedOn");
  await steps.delete(early);
  await ask({ id, askedOn: "2025-04-01" });
  await refused(steps.bringBack(early), "day");
});

test("documents are public only while their question is, and only once their check is accepted", async () => {
  const [letter, reply] = [await addDocument(), await addDocument()];
  const id = await ask({ documents: [letter] });
  await step(id, "refused", { documents: [`/_documents/${reply}.pdf`] });
  const seen = async () => [
    await isPublic(letter),
    await isPublic(reply),
    (await getSite("en")).has("questions"),
  ];
  expect(await seen()).toEqual([false, false, false]);
  await ask({ id, published: true });
  expect(await seen()).toEqual([true, true, true]);
  await expect(ask({ id, documents: [await addDocument(false)] })).rejects.toMatchObject({ status: 409 });
  await expect(ask({ id, documents: ["https://example.org/a.pdf"] })).rejects.toMatchObject({ status: 400 });
  await questions.delete(id);
  expect(await seen()).toEqual([false, false, false]);

  vi.setSystemTime(Date.now() + 31 * 86_400_000);
  await purgeDeleted();
  expect([await db().questionStep.count(), await db().revision.count()]).toEqual([0, 0]);
});

test("two editors keep what each attached, and lose what either took off", async () => {
  const [first, hers, his] = await Promise.all(
    [1, 2, 3].map(async () => `/_documents/${await addDocument()}.pdf`),
  );
  const id = await ask({ documents: [first] });
  await ask({ id, version: 1, documents: [hers] });
  await ask({ id, version: 1, documents: [first, his] });
  expect((await findQuestion(id)).documents).toEqual([hers, his]);
});

test("an answer goes on the timeline once, and is there only while it is a public answer", async () => {
  const id = await ask();
  const answer = await step(id, "answered", { body: { en: "Nobody.", es: "" } });
  await expect(putOnTimeline(answer)).rejects.toMatchObject({ status: 409 });
  await ask({ id, published: true });
  await Promise.all([putOnTimeline(answer), putOnTimeline(answer)]);
  await steps.save({ id: answer, day: "2025-03-30" }, "luz");
  expect(await timeline()).toMatchObject([
    { day: "2025-03-30", body: { en: expect.stringMatching(/^Nobody/) } },
  ]);

  await entries.save({ id: answer, title: { en: "Our words", es: "" } }, "luz");
  for (const [hide, show] of [
    [() => ask({ id, published: false }), () => ask({ id, published: true })],
    [() => questions.delete(id), () => questions.bringBack(id)],
    [() => steps.delete(answer), () => steps.bringBack(answer)],
    ["refused", "answered"].map((kind) => () => steps.save({ id: answer, kind }, "luz")),
  ]) {
    await hide();
    await expect(entries.bringBack(answer)).rejects.toMatchObject({ status: 409 });
    expect(await timeline()).toEqual([]);
    await show();
    expect(await timeline()).toMatchObject([{ title: { en: "Our words" } }]);
  }

  await entries.delete(answer);
  await ask({ id, published: false });
  await ask({ id, published: true });
  expect(await timeline()).toEqual([]);
});

test("a draft's deadline is remembered too, until a reply comes", async () => {
  vi.setSystemTime(new Date("2025-03-12T15:00Z"));
  const id = await ask({ recordsRequest: true });
  expect(await listReminders("America/New_York")).toMatchObject([{ kind: "due", day: "2025-03-14" }]);
  await step(id, "refused", { day: "2025-03-12" });
  expect(await listReminders("America/New_York")).toEqual([]);
});

test("a question needs translating while one of its steps does", async () => {
  const id = await ask({ question: { en: "Who?", es: "¿Quién?" } });
  await step(id, "acknowledged");
  expect((await listTranslationNeeds()).size).toBe(0);
  await step(id, "refused", { body: { en: "No.", es: "" } });
  expect([...(await listTranslationNeeds())]).toEqual([[id, { lang: "es", need: "missing" }]]);
  await questions.delete(id);
  expect((await listTranslationNeeds()).size).toBe(0);
});
