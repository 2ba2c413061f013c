import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "playwright/test";
import { endOfDay } from "@/lib/common/periods";
import type { Role } from "@/lib/common/roles";
import { madeUpAddress } from "./client";
import { MailServer } from "./mail-server";
import { expectReflow } from "./reflow";
import { type Settings, TestSite } from "./site";

interface Fixtures {
  /** Starts a site for this test alone: for other settings, or for changes that others must not see. */
  ownSite: (settings?: Settings) => Promise<TestSite>;
  /** Gives `page` the cookies of a role's account, on the shared site unless another is named. */
  signIn: (role: Role, on?: TestSite) => Promise<void>;
  /** A running SMTP server. Start a site with its `settings`. */
  mail: MailServer;
  /** What the browser reported as errors. Any that is left here at the end fails the test. */
  browserErrors: string[];
}

export const test = base.extend<Fixtures, { site: TestSite }>({
  /** Shared by the tests of one worker, so a test must not assume that it is empty. */
  site: [
    async ({}, use) => {
      const site = await TestSite.create();
      await use(await site.start());
      await site.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  extraHTTPHeaders: ({}, use) => use({ "x-forwarded-for": madeUpAddress() }),
  ownSite: async ({}, use) => {
    const started: TestSite[] = [];
    await use(async (settings) => {
      const site = await TestSite.create(settings);
      started.push(site);
      return site.start();
    });
    for (const site of started) await site.remove();
  },
  signIn: ({ site, context }, use) =>
    use(async (role, on = site) => {
      const { cookies } = await on.as(role);
      await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url: on.url })));
    }),
  mail: async ({}, use) => {
    const server = await MailServer.create();
    await use(await server.start());
    await server.stop();
  },
  browserErrors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  context: async ({ context, browserErrors }, use) => {
    context.on("weberror", (report) => browserErrors.push(report.error().message));
    context.on("console", (message) => {
      // A refusal that a test asked for is logged like this too.
      const refusal = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !refusal) browserErrors.push(message.text());
    });
    // The browser can look up no outside name. A route would do too, but would turn off its cache.
    context.on("requestfailed", (request) => {
      if (request.failure()?.errorText.includes("ERR_NAME_NOT_RESOLVED"))
        browserErrors.push(`Request to a third party: ${request.url()}`);
    });
    await use(context);
  },
});

export { expect };

/** Waits until the next page's script has run. The sign is the counter's call or, in the family's app, the sign-in check. */
export const scriptRun = (page: Page) =>
  page.waitForRequest((request) =>
    request
      .url()
      .includes(/^\/e[ns]\/admin\//.test(new URL(page.url()).pathname) ? "/is_logged_in" : "/visitor_count"),
  );

export async function open(page: Page, address: string) {
  const ran = scriptRun(page);
  await page.goto(address);
  await ran;
}

/** For a test that needs the site's day to stay the same. In that day's last minutes, it waits for the next. */
export async function keepClearOfMidnight() {
  const left = endOfDay("America/New_York", Date.now()) - Date.now();
  if (left > 300_000) return;
  test.setTimeout(test.info().timeout + left);
  await sleep(left + 1000);
}

const besideBuilder = createRequire(import.meta.resolve("@axe-core/playwright"));
const AXE = readFileSync(besideBuilder.resolve("axe-core/axe.min.js"), "utf8");

async function axeFor(page: Page) {
  // Only a page with frames needs axe's slow way, which gathers its findings in a second page.
  if (page.frames().length > 1) return new AxeBuilder({ page, axeSource: AXE });
  // The builder would load its source twice for each scan.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return new AxeBuilder({ page, axeSource: "undefined" }).setLegacyMode();
}

/** WCAG 2.2 AA by axe, and no sideways scroll or clipped text, also at 200%, for the page as it now stands. */
export async function expectAccessible(page: Page, { except }: { except?: string } = {}) {
  const axe = (await axeFor(page)).options({ resultTypes: ["violations"] });
  if (except) axe.exclude(except);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
  await expectReflow(page);
}
