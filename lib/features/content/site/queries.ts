import { cache } from "react";
import { dayIn, formatDateTime, formatDay } from "@/lib/common/dates";
import { attachEmbeds } from "@/lib/common/embeds";
import { type Bilingual, type Lang, localize } from "@/lib/common/language";
import { slugify } from "@/lib/common/text";
import { findRecentEmbeds } from "@/lib/services/embeds";
import { messages, translator } from "@/lib/i18n/messages";
import { type Part, PARTS, pathTo, type RouteName, sectionOf } from "@/lib/i18n/routes";
import { remember } from "@/lib/server/cache";
import { db } from "@/lib/server/db";
import { absoluteUrl, env } from "@/lib/server/env";
import type { Closing } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { withoutHiddenSample } from "@/lib/server/sample";
import { findPicture } from "@/lib/services/embeds/pictures";
import { mailIsSetUp } from "@/lib/services/mail/account";
import { listPublishedPages } from "./pages";
import { PASSING_TEXTS, SETTING_DEFAULTS, type Settings, type Site } from "./schema";

const NO_TEXT: Bilingual = { en: "", es: "" };

// `cache` reads each once for a whole page, its layout and its metadata.
export const getSettings = cache(async (): Promise<Settings> => {
  const rows = await withoutHiddenSample(await db().setting.findMany());
  const settings = { ...SETTING_DEFAULTS, ...Object.fromEntries(rows.map(({ key, value }) => [key, value])) };
  // A deleted picture counts as none, and comes back when it is restored.
  for (const key of ["PORTRAIT", "SHARE_PICTURE"] as const) {
    if (!(await findPicture(settings[key], "en"))) settings[key] = "";
  }
  return settings;
});

export const getTimeZone = async (): Promise<string> => (await getSettings()).TIME_ZONE;

/** YYYY-MM-DD, in the site's zone. */
export const getToday = async (): Promise<string> => dayIn(await getTimeZone(), Date.now());

const getTexts = cache(async (): Promise<Map<string, Bilingual & { sample: boolean }>> => {
  const rows = await withoutHiddenSample(await db().text.findMany());
  // The sample's links lead to a page of this site, whose address may change.
  for (const row of rows.filter(({ sample, en }) => sample && en.startsWith("/")))
    [row.en, row.es] = [absoluteUrl(row.en), absoluteUrl(row.es)];
  return new Map(rows.map((row) => [row.key, row]));
});

const getSendsMail = cache(mailIsSetUp);
const getHasStances = cache(
  async () => (await db().legislator.count({ where: { leftAt: null, stance: { not: "not_asked" } } })) > 0,
);
const getHasQuestions = cache(
  async () => (await db().question.count({ where: { published: true, deletedAt: null } })) > 0,
);

/** Null while the campaign is open. */
export const getClosing = cache(async (): Promise<(Closing & { closedAt: Date }) | null> => {
  const row = await db().closing.findFirst();
  return row?.closedAt ? { ...row, closedAt: row.closedAt } : null;
});

/** The texts that speak for the moment rest while the campaign is closed, until they are rewritten. */
const listResting = cache(async (): Promise<string[]> => {
  const closed = await getClosing();
  if (!closed) return [];
  const where = {
    subject: { in: PASSING_TEXTS.map((key) => `text:${key}`) },
    createdAt: { gt: closed.closedAt },
  };
  const rewritten = await db().revision.findMany({ where, select: { subject: true } });
  return PASSING_TEXTS.filter((key) => !rewritten.some(({ subject }) => subject === `text:${key}`));
});

/** Its own switch and its section's, as far as they are off. */
function switchesOff(name: RouteName | Part, { SECTIONS_OFF }: Settings): string[] {
  const section = name in PARTS ? PARTS[name as Part] : sectionOf(name as RouteName);
  return SECTIONS_OFF.split(",").filter((off) => off === name || off === section);
}

function isOn(name: RouteName | Part, settings: Settings, sendsMail: boolean): boolean {
  return (name !== "mailing" || sendsMail) && switchesOff(name, settings).length === 0;
}

/** An operation's `openWhile`: visitors cannot use the endpoints of a section that is switched off. */
export function sectionIsOn(name: RouteName | Part): () => Promise<boolean> {
  return async () =>
    isOn(name, await remember("settings", 30, getSettings), name === "mailing" && (await mailIsSetUp()));
}

export async function getSite(lang: Lang): Promise<Site> {
  const [texts, settings, sendsMail, closed] = await Promise.all([
    getTexts(),
    getSettings(),
    getSendsMail(),
    getClosing(),
  ]);
  const said = localize(lang, { en: closed?.textEn ?? "", es: closed?.textEs ?? "" });
  const embeds = await findRecentEmbeds(
    [...Array.from(texts.values(), (text) => localize(lang, text).text), said.text],
    lang,
  );
  const resting = await listResting();
  const text: Site["text"] = (key) =>
    attachEmbeds(localize(lang, (!resting.includes(key) && texts.get(key)) || NO_TEXT), embeds);
  const name = text("name").text;
  const nameSlug = slugify(name);
  const pages = await listPublishedPages();
  const slugs = new Map(pages.map(({ id, slug }) => [id, slug[lang]]));
  const path: Site["path"] = (route, id = "") =>
    pathTo(route, lang, { id: (route === "familyPage" && slugs.get(id)) || id, name: nameSlug });
  const deathDay = settings.TIME_OF_DEATH && dayIn(settings.TIME_ZONE, new Date(settings.TIME_OF_DEATH));
  const keepsScore = text("demand").text !== "" && (await getHasStances());
  const used: Partial<Record<RouteName | Part, boolean>> = {
    scoreboard: keepsScore,
    signing: !closed,
    questions: await getHasQuestions(),
  };
  const has: Site["has"] = (name) => isOn(name, settings, sendsMail) && used[name] !== false;
  return {
    lang,
    words: messages[lang],
    t: translator(lang),
    date: (instant) => formatDay(dayIn(settings.TIME_ZONE, instant), lang),
    dateTime: (instant) => formatDateTime(instant, lang, settings.TIME_ZONE),
    name,
    nameSlug,
    deathDay,
    lifeDates: [settings.BIRTH_DATE, deathDay]
      .filter(Boolean)
      .map((day) => formatDay(day, lang).replaceAll(" ", "\u00a0"))
      .join("\u00a0– "),
    fictional: texts.get("name")?.sample === true,
    published: settings.PUBLISHED === "true",
    settings,
    text,
    has,
    // Nothing is being built any more once the campaign has closed.
    noticeFor: (name) =>
      closed || switchesOff(name, settings).some((off) => settings.ONCE_PUBLIC.split(",").includes(off))
        ? "putAway"
        : "underConstruction",
    closing: closed && { outcome: closed.outcome, at: closed.closedAt, text: attachEmbeds(said, embeds) },
    offers: (name) =>
      has(name) &&
      (name !== "signing" || text("petition").text !== "") &&
      !(closed && (name === "officials" || name === "scoreboard")),
    sendsMail,
    pages,
    path,
    url: (route, id) => absoluteUrl(path(route, id)),
  };
}

export async function getBothSites(): Promise<Bilingual<Site>> {
  const [en, es] = await Promise.all([getSite("en"), getSite("es")]);
  return { en, es };
}

/** For the middleware, which runs before the page cache and so must not ask the database each time. */
export function getNameSlug(lang: Lang): Promise<string> {
  return remember(`name slug ${lang}`, 30, async () => (await getSite(lang)).nameSlug);
}

export async function readPublicSetting(key: string): Promise<string> {
  if (key === "RECAPTCHA_KEY") return env().CAPTCHA === "recaptcha" ? (env().RECAPTCHA_KEY ?? "") : "";
  if (key === "TIME_OF_DEATH" || key === "HOMEPAGE_YOUTUBE") return (await getSettings())[key];
  throw new Refusal(404, "errors.noSuchSetting");
}
