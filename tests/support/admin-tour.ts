import type { Page } from "playwright/test";
import type { Lang } from "@/lib/common/language";
import { STEPS } from "@/lib/features/operations/setup/schema";
import { translator } from "@/lib/i18n/messages";
import { pathTo, ROUTE_NAMES, type RouteName, routes } from "@/lib/i18n/routes";
import type { MessageKey } from "@/lib/i18n/translator";
import { LONG_NAME, type makeBusy } from "./busy-site";
import { expect, open } from "./fixtures";
import { plain } from "./photos";
import { PASSWORD } from "./site";

type Busy = Awaited<ReturnType<typeof makeBusy>>;

/** Walks a busy site as its owner, and calls `look` at each screen. */
export class AdminTour {
  private readonly t;
  private readonly main;
  private name = "";

  constructor(
    private readonly page: Page,
    private readonly url: string,
    private readonly lang: Lang,
    private readonly busy: Busy,
    private readonly look: (name: string) => Promise<void>,
  ) {
    this.t = translator(lang);
    this.main = page.getByRole("main");
  }

  private async go(route: RouteName, id?: string, query = "") {
    const path = pathTo(route, this.lang, { id });
    this.name = id ? `${route} ${id}` : route;
    await open(this.page, this.url + path + query);
    // A page that turned us away would pass every check.
    expect(new URL(this.page.url()).pathname).toBe(path);
    await expect(this.main.getByText(this.t("common.loading"))).toHaveCount(0);
  }

  private see(state = "") {
    return this.look(`${this.name} ${state}`.trim());
  }

  /** With a bar that sticks to the screen. Axe would take what is scrolled half under it for too small. */
  private async seeUnscrolled(state: string) {
    const { width = 320, height = 700 } = this.page.viewportSize() ?? {};
    await this.page.setViewportSize({ width, height: 4000 });
    await this.page.evaluate(() => scrollTo(0, 0));
    await this.see(state);
    await this.page.setViewportSize({ width, height });
  }

  private button(label: MessageKey) {
    return this.page.getByRole("button", { name: this.t(label), exact: true }).last();
  }

  private async unfold() {
    await this.main
      .locator("details")
      .evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
  }

  /** Sends the form as it stands, which is wrong. */
  private async fail(label: MessageKey) {
    await this.button(label).click();
    await expect(this.page.getByText(this.t("common.thereIsAProblem"))).toBeVisible();
    await this.see("with errors");
  }

  private async openDialog(label: MessageKey) {
    await this.button(label).click();
    await expect(this.page.getByRole("dialog").getByRole("heading").first()).toBeVisible();
  }

  private async insert(item: MessageKey) {
    await this.button("writing.tools.more").click();
    await this.page.getByRole("menuitem", { name: this.t(item) }).click();
    await expect(this.page.getByRole("dialog").getByRole("heading").first()).toBeVisible();
  }

  /** Every admin page in the route table, with all that is folded away opened. */
  async pages() {
    const { event, entry, update, date } = this.busy.ids;
    const ids: Partial<Record<RouteName, readonly string[]>> = {
      adminSetupStep: STEPS,
      adminText: ["biography"],
      adminTimelineEntry: [entry],
      adminEvent: [event],
      adminComing: [date],
      adminUpdate: [update],
      adminMailing: ["new"],
      adminQuestion: ["new"],
      adminFamilyPage: [this.busy.ids.page],
    };
    for (const route of ROUTE_NAMES.filter((name) => routes[name].role)) {
      // A new page with an id has no address until it is listed above.
      for (const id of ids[route] ?? [undefined]) {
        await this.go(route, id);
        await this.unfold();
        await this.see();
      }
    }
    await this.go("adminPetition", undefined, "?twins");
    await this.see("repeats");
    await this.go("adminPetition", undefined, "?closing");
    await this.see("closing");
    await this.go("adminEvent", event, `?occurrence=${date}&saved`);
    await this.see("one date");
  }

  async forms() {
    await this.go("adminSetupStep", "name");
    for (const field of await this.main.getByRole("textbox").all()) await field.clear();
    await this.fail("setup.saveAndGoOn");
    await expect(this.main.getByRole("alert").getByRole("listitem"), "one problem, once").toHaveCount(1);

    await this.go("adminTimelineEntry", "new");
    await this.button("editor.timeline.sources.add").click();
    await this.fail("editor.save");
    await this.go("adminEvent", "new");
    await this.button("pictures.field.choose").click();
    await this.fail("calendar.form.save");
    // The first is the title in the writer's language.
    await expect(this.main.getByRole("textbox").first()).toHaveAttribute("aria-invalid", "true");

    await this.go("adminAccount");
    await this.unfold();
    await this.button("accounts.codes.actions.start").click();
    await this.page.getByLabel(this.t("accounts.currentPassword")).first().fill(PASSWORD);
    await this.button("accounts.codes.actions.start").click();
    await this.fail("accounts.codes.confirm");

    await this.go("adminPeople");
    await this.unfold();
    await this.button("accounts.people.invite.submit").click();
    await expect(this.button("accounts.people.link.copy")).toBeVisible();
    await this.see("with a link");

    await this.go("adminPetition");
    await this.main.getByRole("checkbox").first().check();
    await this.seeUnscrolled("with one ticked");
  }

  async dialogs() {
    await this.go("adminHome");
    await this.openDialog("updates.alert.admin.change");
    await this.page.getByLabel(this.t("updates.alert.form.url")).fill("no es un enlace");
    await this.fail("updates.alert.form.save");

    await this.go("adminInbox");
    await this.openDialog("contact.inbox.note.add");
    await this.see("note");

    await this.go("adminOfficials");
    await this.unfold();
    await this.openDialog("officials.admin.edit");
    await this.page.getByLabel(this.t("officials.form.phone")).fill("x");
    await this.fail("officials.form.save");

    await this.go("adminLegislators");
    await this.main.getByRole("checkbox").first().check();
    await this.seeUnscrolled("with all ticked");
    await this.main.locator("[aria-haspopup=dialog]").last().click();
    await this.fail("legislators.stances.save");

    await this.go("adminSections");
    await this.main.getByRole("radio").first().check();
    await this.main.getByRole("radio").last().check();
    await this.see("one by one");

    await this.go("adminImages");
    const buffer = await plain(30, 20).png().toBuffer();
    await this.main.locator("[type=file]").setInputFiles({ name: LONG_NAME, mimeType: "image/png", buffer });
    await this.see("with a preview");
    await this.page.getByRole("tab").last().click();
    await this.see("slides");
    await this.page.getByRole("tab").first().click();
    await this.main
      .getByRole("button", { name: this.t("pictures.texts.heading") })
      .first()
      .click();
    await expect(this.page.getByRole("dialog").getByRole("heading").first()).toBeVisible();
    await this.see("caption");

    await this.go("adminDocuments");
    await this.main.locator("[type=file]").setInputFiles({ name: LONG_NAME, mimeType: "audio/ogg", buffer });
    await this.fail("documents.form.upload");

    await this.go("adminTimelineEntry", "new");
    await this.insert("writing.tools.photo");
    const photo = this.page.getByRole("dialog").getByRole("listitem").first();
    await expect(photo).toBeVisible();
    await this.see("photos");
    await photo.click();
    await this.see("a chosen photo");
    await this.page.keyboard.press("Escape");
    await this.insert("writing.tools.pdf");
    await expect(this.page.getByRole("dialog").getByText(this.t("common.loading"))).toHaveCount(0);
    await this.see("PDFs");

    await this.go("media");
    await expect(this.button("media.edit")).toBeVisible();
    await this.see("as an editor");
    await this.openDialog("media.edit");
    await this.see("editing");
    await this.button("common.close").click();
    await this.openDialog("media.add");
    await this.fail("media.form.preview");
  }

  async moderation() {
    await this.go("support");
    await this.button("support.moderation.action").click();
    await expect(this.page.getByRole("menu")).toBeVisible();
    await this.see("menu");

    await this.go("adminModeration", undefined, "?view=folded");
    await this.main
      .getByRole("checkbox", { name: this.t("moderation.select") })
      .first()
      .check();
    await this.seeUnscrolled("folded and ticked");
    await this.openDialog("moderation.words.heading");
    await this.see("word list");
  }

  /** Signs out, and opens each kind of link with a bad key and a good one. */
  async signedOut() {
    await this.page.context().clearCookies();
    await this.go("login", undefined, "?created");
    await this.fail("accounts.login.submit");
    await this.go("forgotPassword");
    await this.fail("accounts.forgot.submit");
    for (const [route, query] of Object.entries(this.busy.links)) {
      await this.go(route as RouteName, undefined, "?key=unknown");
      await expect(this.main.getByRole("button")).toHaveCount(0);
      await expect(this.main.getByRole("link"), "a dead link leads on").toHaveCount(1);
      await this.see("dead");
      await this.go(route as RouteName, undefined, await query());
      await expect(this.main.getByRole("button").first()).toBeEnabled();
      await this.see("live");
    }
    await this.button("moderation.withdraw.button").click();
    await expect(this.main.getByRole("status")).toBeFocused();
    await this.see("done");
  }
}
