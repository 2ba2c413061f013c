import { isAtLeast, type Role } from "@/lib/common/roles";
import { countUnread } from "@/lib/features/contact/queries";
import { countWaiting } from "@/lib/features/moderation/counts";
import { countTextsToTranslate } from "@/lib/features/texts/queries";
import { listEntries } from "@/lib/features/timeline/queries";
import { entryTranslationNeed } from "@/lib/features/timeline/schema";
import { routes } from "@/lib/i18n/routes";

/** Each kind of waiting work, by the page where it is done. */
const COUNTS = {
  adminModeration: countWaiting,
  adminInbox: countUnread,
  adminTexts: countTextsToTranslate,
  adminTimeline: async () => (await listEntries()).filter(entryTranslationNeed).length,
};

type Desk = keyof typeof COUNTS;

export async function listWaiting(role: Role): Promise<{ route: Desk; count: number }[]> {
  const open = (Object.keys(COUNTS) as Desk[]).filter((route) =>
    isAtLeast(role, routes[route].role ?? "owner"),
  );
  const counts = await Promise.all(open.map(async (route) => ({ route, count: await COUNTS[route]() })));
  return counts.filter(({ count }) => count > 0);
}
