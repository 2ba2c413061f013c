import { LANGUAGES } from "@/lib/common/language";
import { messages } from "@/lib/i18n/messages";
import { pathTo, ROUTE_NAMES, type RouteName, routes } from "@/lib/i18n/routes";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { liveIn, LONG, NEWER } from "@/tests/support/lived-in";

test.describe.configure({ mode: "parallel" });
test.use({ viewport: { width: 320, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

const WITH_ID = ROUTE_NAMES.filter((name) => !routes[name].dynamic && routes[name].folder.includes("{id}"));

/** The pages that the sample leaves empty, each with what it shows once there is something. */
const FILLED: [RouteName, string][] = [
  ["home", LONG.name],
  ["memories", LONG.author],
  ["timeline", LONG.title],
  ["petition", LONG.author],
  ["media", LONG.title],
  ["standouts", LONG.title],
  ["connect", LONG.title],
  ["officials", LONG.author],
  ["scoreboard", LONG.author],
  ["questions", LONG.title],
  ["press", LONG.title],
];

for (const lang of LANGUAGES) {
  test(`with long names and messages, pages and dialogs in ${lang} fit and are accessible @full`, async ({
    page,
    ownSite,
    mail,
  }) => {
    test.slow();
    const site = await ownSite(mail.settings);
    const rows = await liveIn(site, mail);
    const words = messages[lang];
    const visit = (route: RouteName, id?: string) =>
      open(page, site.url + pathTo(route, lang, { id, name: "x" }));
    const press = (name: string) => page.getByRole("button", { name }).last().click();
    const dialog = page.getByRole("dialog");

    // A wrong id shows the ordinary page, so each is known by what that page would not do.
    const main = page.locator("main");
    const older = (shown: string) => async () => {
      await expect(main).toContainText(shown);
      await expect(main).not.toContainText(NEWER);
    };
    const ownCard = (id: string) => () =>
      expect(page.locator('meta[property="og:url"]')).toHaveAttribute("content", new RegExp(`/${id}$`));
    const withId: Partial<Record<RouteName, [id: string, isThatPage: () => Promise<void>]>> = {
      supportMessage: [rows.support, ownCard(rows.support)],
      olderSupport: [rows.newerSupport, older(LONG.author)],
      memory: [rows.newerMemory, () => expect(main.getByRole("article")).toContainText(NEWER)],
      olderMemories: [rows.newerMemory, older(LONG.title)],
      olderMedia: [rows.newerMedia, older(LONG.title)],
      olderGallery: [rows.newerPhoto, older(LONG.title)],
      pressPhotos: [rows.newerPhoto, older(LONG.title)],
      pressDocuments: [rows.newerDocument, older(LONG.title)],
      laterTimeline: [rows.entry, () => expect(main.locator("ol > li").first()).toContainText(LONG.title)],
      standout: [rows.event, () => expect(main.getByRole("heading", { level: 1 })).toHaveText(LONG.title)],
      flyer: [rows.event, () => expect(main).toContainText(LONG.title)],
      update: [rows.update, () => expect(page.getByRole("heading", { level: 1 })).toHaveText(LONG.title)],
      question: [rows.question, ownCard(rows.question)],
      familyPage: [rows.page, ownCard(rows.page)],
      olderUpdates: [rows.newerUpdate, older(LONG.title)],
    };
    for (const route of WITH_ID) {
      await test.step(route, async () => {
        expect(withId, "A new page with an id is listed here").toHaveProperty(route);
        const [id, isThatPage] = withId[route];
        await visit(route, id);
        await isThatPage();
        await expect(main).not.toContainText(words.site.missing.heading);
        if (route === "standout") {
          await main.getByRole("button", { name: words.coming.form.button }).click();
          await expect(main.getByLabel(words.coming.form.name)).toBeFocused();
        }
        await expectAccessible(page);
      });
    }

    for (const [route, shown] of FILLED) {
      await test.step(route, async () => {
        await visit(route);
        await expect(main).toContainText(shown);
        if (route === "standouts") await expect(page.locator("[data-loaded]")).toBeVisible();
        await expectAccessible(page);
      });
    }

    const dialogs: [RouteName, string][] = [
      ["support", words.support.add],
      ["support", words.support.representatives],
      ["memories", words.memories.share],
      ["update", words.updates.share],
      ["timer", words.layout.topBar.menu],
    ];
    for (const [route, button] of dialogs) {
      await test.step(button, async () => {
        await visit(route, withId[route]?.[0]);
        await press(button);
        await expect(dialog).toBeVisible();
        await expectAccessible(page);
      });
    }

    await page.setViewportSize({ width: 1280, height: 800 });
    await visit("timer");
    const more = page.getByRole("button", { name: `${words.layout.topBar.more}: ` }).last();
    await more.press("Enter");
    await expect(more).toHaveAttribute("aria-expanded", "true");
    await expectAccessible(page);
  });
}
