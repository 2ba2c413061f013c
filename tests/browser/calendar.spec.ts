import { calendarFile, importBody, vevent } from "@/tests/support/calendars";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { Outlet } from "@/tests/support/outlet";
import { publish } from "@/tests/support/texts";

test.use({ timezoneId: "Asia/Tokyo" });

const MAY = calendarFile(
  vevent("days", "SUMMARY:Two days", "DTSTART;VALUE=DATE:20250510", "DTEND;VALUE=DATE:20250512"),
  vevent("bare", "DTSTART:20250520T160000Z", "STATUS:CANCELLED"),
  vevent(
    "vigil",
    "SUMMARY:Candle vigil\nLOCATION:1 Example St\nDURATION:PT1H\nRRULE:FREQ=WEEKLY;COUNT=3",
    `DESCRIPTION:See https://example.org/vigil. ${"Bring a candle. ".repeat(20)}`,
    "DTSTART;TZID=Eastern Standard Time:20250513T170000",
  ),
  ...[1, 2, 3, 4, 5, 6].map((n) => vevent(`busy${n}`, `SUMMARY:Shift ${n}`, `DTSTART:20250529T1${n}0000Z`)),
);

test.beforeEach(async ({ site }) => {
  await (await site.as("editor")).ok("/api/admin/import_events", importBody(MAY));
});

test("the month shows the site's days and hours, and an event opens its dialog @full", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.clock.install({ time: new Date("2025-05-09T03:57:00Z") });
  await page.route("https://www.google.com/maps?*", (route) => route.fulfill({ body: "map" }));
  await open(page, "/en/standouts");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Standouts and Events");
  await expect(page.getByRole("button", { name: "Month" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".today")).toHaveAttribute("data-date", "2025-05-08");
  await page.clock.fastForward("04:00");
  await expect(page.locator(".today")).toHaveAttribute("data-date", "2025-05-09");
  const day = (date: number) => page.locator(`td[data-date="2025-05-${date}"]`);
  await expect(day(11)).toContainText("Two days");
  await expect(day(12)).not.toContainText("Two days");
  await expect(day(20)).toContainText("Cancelled: Event");
  await expect(day(29)).toContainText("+2 more");
  await expectAccessible(page);

  await day(13).getByRole("link", { name: "5:00 PM Candle vigil" }).click();
  const dialog = page.getByRole("dialog", { name: "Candle vigil" });
  await expect(dialog).toContainText("Tue May 13, 2025 @ 5:00 PM - 6:00 PM");
  const linkOf = async (name: string) =>
    new URL((await dialog.getByRole("link", { name }).getAttribute("href")) ?? "", site.url).searchParams;
  const url = (await linkOf("Facebook")).get("u") ?? "";
  expect(url).toMatch(new RegExp(`^${site.url}/en/standouts/\\w+$`));
  expect((await linkOf("Twitter")).get("hashtags")).toMatch(/Ejemplo/);
  for (const network of ["Twitter", "Threads", "Bluesky"]) {
    expect((await linkOf(network)).get("text")).toMatch(/^Candle vigil.*\.\.\./);
  }
  expect((await linkOf("Google Calendar")).get("dates")).toBe("20250513T210000Z/20250513T220000Z");
  expect((await linkOf("Get directions")).get("destination")).toBe("1 Example St");
  await expect(dialog.getByRole("link", { name: "https://example.org/vigil", exact: true })).toBeVisible();
  await expect(dialog.getByRole("link", { name: "Edit this event" })).toHaveCount(0);
  await expect(page.locator("iframe")).toHaveCount(0);
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Show the map" }).click();
  await expect(dialog.getByTitle("Map of 1 Example St")).toHaveAttribute("src", /q=1\+Example\+St/);
  await dialog.getByRole("button", { name: "Close" }).click();
  await expect(dialog).toHaveCount(0);

  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Candle vigil");
  await expect(page.getByRole("main")).toContainText(/This event is over.*May 13, 2025.*1 Example St/);
  await expect(page.getByRole("link", { name: "WhatsApp" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByRole("link", { name: "See the calendar" }).click();
  await expect(page.getByRole("button", { name: "Month" })).toBeVisible();
});

test("a phone gets the agenda, and a failure to load can be retried", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.clock.setFixedTime("2025-05-09T16:00:00Z");
  await page.route("**/api/calendar/events?*", (route) => route.abort(), { times: 1 });
  await open(page, "/es/protestas");
  await expect(page.getByText("No se pudieron cargar los eventos")).toBeVisible();
  const asked = page.waitForRequest("**/api/calendar/events?from=2025-05-09&to=2025-06-08");
  await page.getByRole("button", { name: "Intentar de nuevo" }).click();
  await asked;
  const vigil = page.getByRole("row", { name: "Candle vigil" });
  await vigil.getByText("Cada martes").click();
  await expect(vigil.getByRole("link")).toHaveText(["Candle vigil", /20 .*may/, /27 .*may/]);
  await expectAccessible(page);
  await vigil.getByRole("link").last().click();
  await expect(page.getByRole("dialog")).toContainText(/mar,? 27 .*may.* 2025 @ 5:00/);
  await page.keyboard.press("Escape");
  await vigil.getByRole("link").first().click();
  await expect(page.getByRole("dialog")).toContainText(/mar,? 13 .*may.* 2025 @ 5:00/);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Mes", exact: true }).click();
  await expect(page.getByRole("heading", { name: "mayo de 2025" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Agenda" }).click();
  await page.getByRole("button", { name: "Fechas anteriores" }).click();
  await expect(page.getByText("No hay eventos en estas fechas.")).toBeVisible();
});

test("an editor adds a series, changes one date, deletes it all and imports a file @full", async ({
  page,
  signIn,
  ownSite,
}) => {
  // Of its own and published, since the calendar must begin empty.
  const site = await ownSite();
  await publish(await site.as("editor"));
  await page.setViewportSize({ width: 360, height: 700 });
  await signIn("editor", site);
  await open(page, `${site.url}/en/standouts`);
  await expect(page.getByText("Nothing is planned right now")).toBeVisible();
  await page.getByRole("link", { name: "Manage events" }).click();
  await page.getByRole("link", { name: "Add an event" }).click();
  const save = page.getByRole("button", { name: "Save" });
  await save.click();
  await expect(page.getByRole("alert").filter({ hasText: "There is a problem" })).toContainText("title");
  await page.getByLabel("Title in English").fill("Bridge standout");
  await page
    .getByLabel("Date", { exact: true })
    .fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await page.getByLabel("Starts at").fill("17:00");
  await page.getByLabel("Repeat", { exact: true }).selectOption("Every week");
  await page.getByLabel("Pin to the home page").check();
  await expectAccessible(page);
  await save.click();
  await expect(page.getByText("Saved.")).toBeVisible();
  expect(await site.visitor().text("/en/standouts")).toMatch(/>Coming up<.*?>Bridge standout</);
  await expect(page.getByLabel("Pin to the home page")).toBeChecked();

  await page.getByText("Change one date, or from one on").click();
  await page.getByRole("link", { name: "Bridge standout" }).nth(1).click();
  await expect(save).toBeEnabled();
  await page.getByLabel("Starts at").fill("18:30");
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Cancel this date" }).click();
  await expect(page.getByRole("button", { name: "Undo the cancellation" })).toBeVisible();
  await save.click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByRole("link", { name: "See it on the site" }).click();
  await expect(page.getByRole("main")).toContainText(/This event has been cancelled.*6:30 PM/);
  await page.getByRole("link", { name: "Edit this event" }).click();
  await expect(save).toBeEnabled();
  await page.getByLabel("This and following dates").check();
  await page.getByLabel("Starts at").fill("19:00");
  await save.click();
  await expect(page.getByRole("dialog")).toContainText(/dates move.*7:00 PM.*Nobody will be emailed/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Save these changes" }).click();
  await page.waitForURL(/events\/\w+\?saved$/);
  await expect(page.getByLabel("Starts at")).toHaveValue("19:00");
  await expect(save).toBeEnabled();
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Delete the event" }).click();
  await expect(page.getByText("The event was deleted.")).toBeVisible();

  const buffer = Buffer.from(
    calendarFile(vevent("p", "SUMMARY:Dentist", "CLASS:PRIVATE"), vevent("q", "DTSTART:20200101")),
  );
  await page.getByText("Bring in a calendar").click();
  await expect(page.getByRole("button", { name: "See the preview" })).toBeEnabled();
  await page.getByLabel("Calendar file").setInputFiles({ name: "a.ics", mimeType: "text/calendar", buffer });
  await page.getByRole("button", { name: "See the preview" }).click();
  await page.getByRole("button", { name: "Publish as shown" }).click();
  await expect(page.getByText("Added: 1. Updated: 0. Unchanged: 0. Skipped: 1.")).toBeVisible();
  await expect(page.getByText("Dentist: it is marked private")).toBeVisible();
});

test("an editor follows a calendar, without a call's passcode, and removes what has left it @full", async ({
  page,
  signIn,
  ownSite,
}) => {
  const outlet = await Outlet.start();
  const site = await ownSite({ FETCH_ALLOW: outlet.host });
  const call = vevent("c", "SUMMARY:Planning", "DTSTART:20900501T170000Z", "DESCRIPTION:Passcode: 4711");
  const vigil = vevent("v", "SUMMARY:Vigil", "DTSTART:20900502T170000Z", "DESCRIPTION:Bring candles");
  const published = async () =>
    (await site.visitor().fetch("/api/calendar/events?from=2090-01-01&to=2091-01-01")).text();
  await signIn("editor", site);
  await open(page, `${site.url}/en/admin/events`);
  await page.getByText("Bring in a calendar").click();
  await page.getByText("Or follow a calendar by its address").click();
  await page.getByLabel("Calendar address").fill(outlet.serve("/s3cr3t.ics", calendarFile(call, vigil)));
  await page.getByRole("button", { name: "See the preview" }).last().click();
  await expect(page.getByRole("dialog").getByText("Passcode: 4711")).toBeVisible();
  await expectAccessible(page);
  expect(await published()).toBe("[]");
  await page.getByRole("button", { name: "Publish as shown" }).click();
  await expect(page.getByText("Added: 2.")).toBeVisible();
  expect(await published()).toContain("Bring candles");
  expect(await published()).not.toContain("4711");

  outlet.serve("/s3cr3t.ics", calendarFile(call));
  await page.locator("#followed summary").click();
  await page.getByRole("button", { name: "Read it now" }).click();
  await page.getByRole("checkbox", { name: /Vigil/ }).check();
  await expect(page.getByText("As chosen before", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Publish as shown" }).click();
  await expect(page.getByText("Removed: 1.")).toBeVisible();
  expect(await published()).not.toContain("Vigil");

  outlet.stop();
  await page.getByRole("button", { name: "Read it now" }).click();
  await expect(page.getByText("That site could not be reached")).toBeVisible();
  const owner = await site.as("owner");
  for (const path of ["/en/admin/events", "/en/admin/log"])
    expect(await (await owner.fetch(path)).text()).not.toContain("s3cr3t");
});
