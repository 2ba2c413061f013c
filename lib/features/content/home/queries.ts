import { DAY } from "@/lib/common/durations";
import type { Localized } from "@/lib/common/language";
import type { Occurrence } from "@/lib/common/occurrences";
import type { ShownPicture } from "@/lib/common/pictures";
import { instantOf } from "@/lib/common/series";
import { listPinned, listUpcoming } from "@/lib/features/campaign/calendar/queries";
import { countCandles, listMemories } from "@/lib/features/community/memories/queries";
import type { Memory } from "@/lib/features/community/memories/schema";
import { listLinks } from "@/lib/features/content/media/queries";
import { closingLine, leadingDemand } from "@/lib/features/campaign/petition/demand";
import { getTally } from "@/lib/features/campaign/petition/queries";
import type { Tally } from "@/lib/features/campaign/petition/schema";
import { listSlides } from "@/lib/features/content/pictures/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { listMessages } from "@/lib/features/community/support/queries";
import { listUpdates } from "@/lib/features/content/updates/queries";
import { findPicture } from "@/lib/services/embeds/pictures";
import { examplesFor, type Lists } from "./examples";

const FEW = 3;
/** Once the campaign has closed, an older update is no longer news. */
const NEWS_DAYS = 60;

interface Home extends Lists {
  portrait: ShownPicture | null;
  slides: ShownPicture[];
  /** These two only while people can sign. */
  demand: Localized | null;
  tally: Tally | null;
  /** These two only once the campaign has closed. */
  memories: Memory[];
  said: Localized | null;
  candles: { count: number };
}

/** `found` is missing for a section that is switched off. */
function firstFew<Item>(found: Item[] | undefined, examples: Item[]): Item[] {
  return found?.length === 0 ? examples : (found ?? []).slice(0, FEW);
}

/** The next few dates and the pinned ones, by start. */
async function listEvents({ settings, closing }: Site): Promise<Occurrence[]> {
  const [upcoming, pinned] = await Promise.all([listUpcoming(FEW), listPinned()]);
  // A series with no end would go on inviting people long after a campaign has closed.
  const next = (upcoming ?? [])
    .filter(({ cancelled, repeats }) => !cancelled && !(closing && repeats))
    .slice(0, FEW);
  const startOf = ({ start }: Occurrence): number => instantOf(start, settings.TIME_ZONE);
  const dates = new Map([...next, ...pinned].map((date) => [date.id, date]));
  return [...dates.values()].sort((a, b) => startOf(a) - startOf(b));
}

/** What Home shows. Nothing comes from a section that is switched off. */
export async function readHome(site: Site): Promise<Home> {
  const [portrait, slides, candles, tally, events, updates, support, media] = await Promise.all([
    findPicture(site.settings.PORTRAIT, site.lang),
    listSlides(site.lang),
    countCandles(),
    site.offers("signing") ? getTally() : null,
    site.has("standouts") ? listEvents(site) : [],
    site.has("updates") ? listUpdates(site.lang, { size: 1 }) : null,
    site.has("support") ? listMessages() : null,
    site.has("media") ? listLinks() : null,
  ]);
  const examples = examplesFor(site);
  return {
    portrait,
    slides,
    candles,
    demand: tally && leadingDemand(site),
    tally,
    memories: site.closing && site.has("sharedMemories") ? (await listMemories()).memories.slice(0, FEW) : [],
    said: site.closing && closingLine(site.closing, 200),
    events: site.has("standouts") && events.length === 0 ? examples.events : events,
    updates: firstFew(updates?.updates, examples.updates).filter(
      ({ day }) => !site.closing || Date.now() - Date.parse(day) < NEWS_DAYS * DAY,
    ),
    latest: firstFew(support?.messages, examples.latest),
    links: firstFew(media?.links, examples.links),
  };
}
