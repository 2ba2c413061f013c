import { load } from "cheerio";
import ICAL from "ical.js";
import sharp from "sharp";
import { calendarFile, importBody, vevent } from "@/tests/support/calendars";
import type { Client } from "@/tests/support/client";
import { expect, test } from "@/tests/support/fixtures";
import { headOf } from "@/tests/support/html";
import type { ListedOccurrence } from "@/lib/common/occurrences";

const IMPORT = "/api/admin/import_events";
const SAVE = "/api/admin/post_event";
const VIGIL = { titleEn: "Vigil", startDate: "2086-10-29", startTime: "17:00", endTime: "18:00" };

async function datesOf(client: Client, id: string) {
  const all: ListedOccurrence[] = await client.ok("/api/calendar/events?from=2086-01-01&to=2088-01-01");
  return all.filter(({ event_id }) => event_id === id);
}

/** Saves as a program would: it confirms what the refusal lists. */
async function saveConfirmed(client: Client, form: object) {
  const { status, body } = await client.call(SAVE, form);
  if (status !== 200) {
    expect([status, body.message]).toEqual([409, expect.stringContaining(`"confirm": "${body.confirm}"`)]);
    await client.ok(SAVE, { ...form, confirm: body.confirm });
  }
  return body;
}

/** The feed as ical.js reads it. Neither our writer nor our expansion uses that parser. */
async function feedOf(client: Client, id: string, query = "lang=en") {
  const feed = new ICAL.Component(ICAL.parse(await client.text(`/api/calendar/feed.ics?${query}`)));
  const events = feed.getAllSubcomponents("vevent").map((component) => new ICAL.Event(component));
  return events
    .filter(({ uid }) => uid.startsWith(id))
    .map(({ uid, summary, sequence, startDate, endDate, component }) => ({
      ...{ uid, summary, sequence, start: String(startDate), end: String(endDate) },
      status: component.getFirstPropertyValue("status"),
    }));
}

test("a series keeps its hour, its ids and its feed through moves and cancellations", async ({ site }) => {
  const editor = await site.as("editor");
  const titleEs = `Vigilia; años, ${"💙".repeat(40)}`;
  const series = { ...VIGIL, titleEs, location: "Plaza", repeat: "weekly", until: "2086-11-12" };
  const { id } = await editor.ok(SAVE, series);
  const dates = await datesOf(editor, id);
  const ids = dates.map((date) => date.id);
  expect(dates[1]).toMatchObject({
    ...{ start: "2086-11-05T17:00:00-05:00", end: "2086-11-05T18:00:00-05:00", all_day: false },
    ...{ status: "confirmed", location: "Plaza", en: { title: "Vigil", description: "", x_media: "" } },
  });
  const before = await feedOf(editor, id, "lang=es");
  expect(before.map(({ start, end, summary }) => [start, end, summary])).toEqual([
    ["2086-10-29T21:00:00Z", "2086-10-29T22:00:00Z", titleEs],
    ["2086-11-05T22:00:00Z", "2086-11-05T23:00:00Z", titleEs],
    ["2086-11-12T22:00:00Z", "2086-11-12T23:00:00Z", titleEs],
  ]);
  expect(dates.map(({ start }) => Date.parse(start))).toEqual(before.map(({ start }) => Date.parse(start)));

  await editor.ok("/api/admin/post_occurrence", { ...series, id: ids[1], startDate: "2086-11-06" });
  await editor.ok("/api/admin/cancel_occurrence", { id: ids[2] });
  const asked = await saveConfirmed(editor, { ...series, id, titleEn: "March", startTime: "16:00" });
  expect(asked).toMatchObject({ moved: [{ id }, { id: ids[2] }], added: [], removed: [] });
  expect((await datesOf(editor, id)).map((date) => date.id)).toEqual(ids);
  expect(await feedOf(editor, id)).toMatchObject([
    { uid: before[0]?.uid, start: "2086-10-29T20:00:00Z", sequence: 3 },
    { uid: before[1]?.uid, start: "2086-11-06T22:00:00Z", summary: "March", status: "CONFIRMED" },
    { uid: before[2]?.uid, summary: "Cancelled: March", status: "CANCELLED" },
  ]);
  expect(await feedOf(editor, id, `id=${ids[1]}`)).toHaveLength(1);
  expect(load(await editor.text(`/en/standouts/${ids[2]}`))("h1").text()).toBe("Cancelled: March");

  const own = await editor.ok(IMPORT, importBody(await editor.text(`/api/calendar/feed.ics?id=${id}`)));
  expect(own).toMatchObject({ added: 0, skipped: [{ reason: "own" }] });

  await editor.ok("/api/admin/cancel_event", { id });
  expect((await datesOf(editor, id)).map(({ status }) => status)).toEqual(Array(3).fill("cancelled"));
  await editor.ok("/api/admin/delete_event", { id });
  expect([await datesOf(editor, id), await feedOf(editor, id)]).toEqual([[], []]);
});

test("each way of repeating gives its dates, and a single event keeps its id throughout", async ({
  site,
}) => {
  const editor = await site.as("editor");
  const { id } = await editor.ok(SAVE, VIGIL);
  for (const [repeat, second] of Object.entries({
    none: undefined,
    biweekly: "2086-11-05",
    monthly: "2086-11-22",
    monthlyWeekday: "2086-11-26",
    monthlyLast: "2086-10-29",
  })) {
    await saveConfirmed(editor, {
      ...VIGIL,
      id,
      repeat,
      startDate: "2086-10-22",
      allDay: true,
      until: "2086-12-31",
    });
    const dates = await datesOf(editor, id);
    expect([dates[0], dates[1]?.start], repeat).toMatchObject([
      { id, end: "2086-10-23", all_day: true },
      second,
    ]);
  }
  expect((await feedOf(editor, id))[0]).toMatchObject({ start: "2086-10-22", end: "2086-10-23" });
});

test("an occurrence's address has its details, card and schema.org data without script", async ({ site }) => {
  const editor = await site.as("editor");
  const title = "</script><b>Vigil & march";
  const { id } = await editor.ok(SAVE, { ...VIGIL, titleEn: title, location: "1 Example St" });
  const visitor = site.visitor();
  const html = await visitor.text(`/es/protestas/${id}`);
  const head = headOf(html);
  expect(head).toMatchObject({
    "og:title": expect.stringContaining(title),
    "og:url": `${site.url}/es/protestas/${id}`,
  });
  expect(html).not.toContain("<b>Vigil");
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)?.[1] ?? "")).toMatchObject({
    ...{ "@type": "Event", name: title, startDate: "2086-10-29T17:00:00-04:00" },
    location: { address: "1 Example St" },
  });
  const card = await (await visitor.fetch(head["og:image"] ?? "")).arrayBuffer();
  expect(await sharp(card).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect(await visitor.text(`/en/standouts/${id}`)).toContain(">Tue Oct 29, 2086 @ 5:00 PM - 6:00 PM</p>");

  for (const unknown of ["none", `${id}-2086-10-30`, `${id}-2086-99-99`]) {
    const page = await visitor.text(`/en/standouts/${unknown}`);
    expect(headOf(page)["og:url"]).toBe(`${site.url}/en/standouts`);
    expect(page).toContain(">This date is not on the calendar<");
  }
});

test("an import takes its language, and keeps an admin's picture", async ({ site }) => {
  const editor = await site.as("editor");
  const file = (title: string) =>
    importBody(calendarFile(vevent("kept", `SUMMARY:${title}`, "DTSTART:20890105T170000Z")), "es");
  const find = async () => editor.ok("/api/calendar/events?from=2089-01-05&to=2089-01-06");
  expect(await editor.ok(IMPORT, file("Marcha"))).toMatchObject({ added: 1, updated: 0, skipped: [] });
  const [{ id }] = await find();
  const picture = /\/_images\/(\w+\.(?:jpg|png|webp))"/.exec(await editor.text("/en"))?.[1];
  await editor.ok(SAVE, {
    id,
    titleEn: "March",
    titleEs: "Marcha",
    startDate: "2089-01-05",
    startTime: "12:00",
    picture,
  });
  expect(await editor.ok(IMPORT, file("Gran marcha"))).toMatchObject({ added: 0, updated: 1 });
  expect(await find()).toMatchObject([
    { id, en: { title: "March", x_media: picture }, es: { title: "Gran marcha" } },
  ]);
});

test("bad input is refused with its cause", async ({ site }) => {
  const editor = await site.as("editor");
  const endless = Array.from({ length: 60 }, (_, at) =>
    vevent(`${at}`, "DTSTART:20200101", "RRULE:FREQ=DAILY"),
  );
  const refusals: [string, unknown, number, RegExp][] = [
    [IMPORT, importBody("name,date"), 415, /not a calendar file/],
    [IMPORT, importBody("BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTST"), 400, /cut off/],
    [IMPORT, importBody("a".repeat(4_300_000)), 413, /4 MB/],
    [IMPORT, importBody(calendarFile(...endless)), 400, /20,000/],
    [IMPORT, new FormData(), 400, /./],
    [SAVE, { ...VIGIL, titleEn: " " }, 400, /title/],
    [SAVE, { ...VIGIL, startDate: "2086-02-30" }, 400, /Enter a date/],
    [SAVE, { ...VIGIL, startTime: "" }, 400, /time of day/],
    [SAVE, { ...VIGIL, endTime: "16:00" }, 400, /before the start/],
    [SAVE, { ...VIGIL, repeat: "weekly", until: "2086-01-01" }, 400, /before the first date/],
    [SAVE, { ...VIGIL, picture: "none.jpg" }, 400, /photo/i],
    [SAVE, { ...VIGIL, id: "none" }, 404, /no such event/],
    ["/api/admin/cancel_occurrence", { id: "none-2086-01-01" }, 404, /no such event/],
    ["/api/calendar/events?from=soon", undefined, 400, /ISO 8601/],
    ["/api/calendar/events?from=2086-01-02&to=2086-01-01", undefined, 400, /before the start/],
    ["/api/calendar/feed.ics?lang=fr", undefined, 400, /lang/],
    ["/_cards/en/standout/none/x.jpg", undefined, 404, /no such event/],
  ];
  for (const [address, body, status, cause] of refusals) {
    expect(await editor.call(address, body), `${address} ${cause}`).toMatchObject({
      status,
      body: { success: false, message: expect.stringMatching(cause) },
    });
  }
});

test("a cancelled date's flyer says so, and one that ends at midnight names one day", async ({ site }) => {
  const editor = await site.as("editor");
  const late = vevent("late", "SUMMARY:Late", "DTSTART:20860503T220000", "DTEND:20860504T000000");
  await editor.ok("/api/admin/import_events", importBody(calendarFile(late)));
  await editor.ok("/api/admin/import_events", importBody(calendarFile("METHOD:CANCEL", vevent("late"))));
  const day: ListedOccurrence[] = await editor.ok("/api/calendar/events?from=2086-05-03&to=2086-05-04");
  const id = day.find(({ en }) => en.title === "Late")?.id;
  const flyer = load(await editor.text(`/en/standouts/flyer/${id}`))(".flyer").text();
  expect(flyer).toMatch(/Cancelled Cancelado.*Friday, May 3, 208610:00\sPM – 12:00\sAM/);
  expect(flyer).not.toContain("Join us");
});
