import { cache } from "react";
import type { Role } from "@/lib/common/roles";
import { articleNeed } from "@/lib/common/translation";
import { listEvents } from "@/lib/features/campaign/calendar/admin-list";
import { countNeedingALook } from "@/lib/features/campaign/calendar/importing/following";
import { eventTranslationNeed } from "@/lib/features/campaign/calendar/schema";
import { rosterIsOld } from "@/lib/features/campaign/legislators/queries";
import { listTranslationNeeds } from "@/lib/features/campaign/questions/queries";
import { countUnread } from "@/lib/features/community/contact/queries";
import { countWaiting } from "@/lib/features/community/moderation/counts";
import { countNewOffers } from "@/lib/features/community/volunteers/queries";
import { listWholePages } from "@/lib/features/content/pages/queries";
import { photos } from "@/lib/features/content/pictures/record";
import { countTextsToTranslate } from "@/lib/features/content/texts/queries";
import { entries } from "@/lib/features/content/timeline/record";
import { listAllUpdates } from "@/lib/features/content/updates/queries";
import { mayOpen } from "@/lib/i18n/may-open";
import type { RouteName } from "@/lib/i18n/routes";

/** What visitors sent, by the page where it waits. */
const SENT = { adminModeration: countWaiting, adminInbox: countUnread, adminVolunteers: countNewOffers };

export const TO_REVIEW = Object.keys(SENT) as (keyof typeof SENT)[];

/** Both the tabs and Today ask. */
export const countToReview = cache(async (role: Role): Promise<Record<keyof typeof SENT, number>> => {
  const counts = TO_REVIEW.map(
    async (route) => [route, mayOpen(role, route) ? await SENT[route]() : 0] as const,
  );
  return Object.fromEntries(await Promise.all(counts)) as Record<keyof typeof SENT, number>;
});

/** An editor's work that can wait, by the page where it is done. */
const COUNTS = {
  adminLegislators: async () => Number(await rosterIsOld()),
  calendars: countNeedingALook,
  adminTexts: countTextsToTranslate,
  adminTimeline: () => entries.countToTranslate(),
  adminQuestions: async () => (await listTranslationNeeds()).size,
  adminFamilyPages: async () => (await listWholePages()).filter(articleNeed).length,
  // Only the lists' first pages, the next events and the latest updates: the rest can grow without end.
  adminEvents: async () => (await listEvents(false)).events.filter(eventTranslationNeed).length,
  adminUpdates: async () => (await listAllUpdates()).updates.filter(articleNeed).length,
  adminImages: () => photos.countToTranslate(),
};

type Work = keyof typeof COUNTS;

const routeOf = (work: Work): RouteName => (work === "calendars" ? "adminEvents" : work);

export async function listChores(): Promise<{ work: Work; route: RouteName; count: number }[]> {
  const counts = await Promise.all(
    (Object.keys(COUNTS) as Work[]).map(async (work) => ({
      work,
      route: routeOf(work),
      count: await COUNTS[work](),
    })),
  );
  return counts.filter(({ count }) => count > 0);
}
