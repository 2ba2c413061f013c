import { z } from "zod";
import type { RichText } from "@/lib/common/embeds";
import type { Bilingual, Lang } from "@/lib/common/language";
import { videoLink } from "@/lib/i18n/fields";
import type { Part, RouteName } from "@/lib/i18n/routes";
import type { Messages, Translator } from "@/lib/i18n/translator";
import type { CampaignOutcome } from "@/lib/server/generated/client";

export const SOCIAL_LINKS = ["facebookUrl", "instagramUrl", "twitterUrl", "tiktokUrl", "youtubeUrl"] as const;

export type TextKind = "name" | "line" | "hashtag" | "prose" | "plain" | "link";

/** Everything that the family words, by its key in the Text table. Prose is Markdown. */
export const TEXT_KINDS = {
  name: "name",
  tagline: "line",
  howTheyDied: "line",
  banner: "line",
  hashtag: "hashtag",
  shortBiography: "prose",
  biography: "prose",
  obituary: "prose",
  petition: "prose",
  timelineToday: "prose",
  supportIntro: "prose",
  letterSubject: "line",
  letter: "plain",
  callScript: "plain",
  demand: "line",
  thanksScript: "plain",
  pressFacts: "prose",
  pressContact: "prose",
  lawyer: "prose",
  signalUrl: "link",
  donateUrl: "link",
  facebookUrl: "link",
  instagramUrl: "link",
  twitterUrl: "link",
  tiktokUrl: "link",
  youtubeUrl: "link",
  governorUrl: "link",
  legislatorFinderUrl: "link",
  demandUrl: "link",
  keywords: "line",
} satisfies Record<string, TextKind>;

export type TextKey = keyof typeof TEXT_KINDS | `description.${RouteName}`;

export const PASSING_TEXTS = ["banner", "timelineToday"] as const;

export const SETTING_DEFAULTS = {
  /** YYYY-MM-DD. */
  BIRTH_DATE: "",
  /** ISO 8601 with its offset. Empty during set-up, between the name and the dates. */
  TIME_OF_DEATH: "",
  TIME_ZONE: "America/New_York",
  /** "true" when Home marks that day each year. */
  MARK_BIRTHDAY: "",
  MARK_ANNIVERSARY: "",
  HOMEPAGE_YOUTUBE: "",
  MEMORIES_YOUTUBE: "",
  /** Milliseconds. */
  SLIDE_INTERVAL: "2000",
  /** Pictures' names. */
  PORTRAIT: "",
  SHARE_PICTURE: "",
  /** Sections that are switched off, parted by commas. */
  SECTIONS_OFF: "",
  /** Those that were ever switched off while they were public, so that links to them may be about. */
  ONCE_PUBLIC: "",
  /** "true" once the sample content is gone and search engines are welcome. */
  PUBLISHED: "",
  /** "voided" or "kept", once it is decided what becomes of the signatures under the sample's statement. */
  TRIAL_SIGNATURES: "",
};

export type SettingKey = keyof typeof SETTING_DEFAULTS;
export type Settings = Record<SettingKey, string>;

/** The titles of the menu's groups. */
export const MENU_GROUPS = ["about", "petition", "media", "connect"] as const;

export interface ListedPage {
  id: string;
  title: Bilingual;
  slug: Bilingual;
  publishedSlugs: string[];
  published: boolean;
  menu: "" | (typeof MENU_GROUPS)[number];
}

/** A campaign that has closed. */
export interface Closed {
  outcome: CampaignOutcome;
  at: Date;
  text: RichText;
}

/** The person and the family's words, as a page in one language needs them. Server components only. */
export interface Site {
  lang: Lang;
  /** The catalog in that language: as it is written, and with its values filled in. */
  words: Messages;
  t: Translator;
  /** An instant in words, in the site's time zone. */
  date: (instant: number | Date) => string;
  dateTime: (instant: string | Date) => string;
  name: string;
  nameSlug: string;
  /** YYYY-MM-DD, or empty like TIME_OF_DEATH. */
  deathDay: string;
  /** "May 4, 1998 – September 13, 2024", which can break only after the dash. */
  lifeDates: string;
  /** It still shows the sample's person. */
  fictional: boolean;
  published: boolean;
  settings: Settings;
  /** Empty when the family has written none. */
  text: (key: TextKey) => RichText;
  /**
   * False for what is switched off, or is in a section that is. Without mail there is no mailing, and without a
   * demand and a stance no scoreboard. A closed campaign has no signing.
   */
  has: (name: RouteName | Part) => boolean;
  /** What stands at the address of something that the site does not have. */
  noticeFor: (name: RouteName | Part) => "putAway" | "underConstruction";
  closing: Closed | null;
  /** Whether to invite visitors to it: it is on, signing has a statement, and officials are still being asked. */
  offers: (name: RouteName | Part) => boolean;
  /** While false, nothing may promise a mail. */
  sendsMail: boolean;
  /** The family's own, if published. */
  pages: ListedPage[];
  /** The path of a page in this language. One of `pages` is named by its id or its slug. */
  path: (route: RouteName, id?: string) => string;
  /** The same, absolute. */
  url: (route: RouteName, id?: string) => string;
}

export const settingRequest = z.object({ setting: z.string() });

export const VIDEO_SETTINGS = ["HOMEPAGE_YOUTUBE", "MEMORIES_YOUTUBE"] as const;
export type VideoSetting = (typeof VIDEO_SETTINGS)[number];

export const videoChoice = z.object({ setting: z.enum(VIDEO_SETTINGS) });
export const videoForm = z.object({ value: videoLink("validation.video") });
export const settingChange = videoChoice.extend(videoForm.shape);
