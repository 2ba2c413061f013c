import { addLongLists, idOf } from "@/tests/support/long-lists";
import type { TestSite } from "@/tests/support/site";
import { inTurns, printHeading, printRatio, timeOf } from "./measure";
import type { Run } from "./options";
import { addEvents, addLinks, addMessages } from "./rows";
import { publishSample } from "./seed";
import { expirePages, withTwoSites } from "./sites";

const SIZES: [number, number] = [10_000, 100_000];

/** Row 1 is the oldest, so a low number is deep in a list. */
const PUBLIC = {
  Home: "/en",
  Support: "/en/subscribe",
  "Support, an old message": "/en/subscribe/m41",
  "Support, deep page": "/en/subscribe/before/m101",
  "Support, deep page, API": "/api/messages/support?before=m101",
  Media: "/en/media",
  "Media, deep page": "/en/media/before/l41",
  Calendar: "/en/standouts",
  "Calendar, one event": "/en/standouts/e1",
  Connect: "/en/connect",
  Timeline: "/en/timeline-of-events",
  "Timeline, deep page": `/en/timeline-of-events/from/${idOf("t", 400)}`,
  Gallery: "/en/gallery",
  Press: "/en/press",
  "Search, a word in every row": "/api/search?q=answers",
  "Search, a rare word": "/api/search?q=report+41",
  "Search, events": "/api/search?q=candles",
  "Search, timeline": "/api/search?q=hearings",
  "Search, documents": "/api/search?q=records",
  "Search, its page": "/en/search?q=answers",
};

const SIGNED_IN = {
  Today: "/en/admin/home",
  "Queue, waiting": "/en/admin/messages",
  "Queue, folded": "/en/admin/messages?view=folded",
  "Queue, approved": "/en/admin/messages?view=approved",
  "Queue, deep page": "/en/admin/messages?view=approved&after=200",
  "Queue, in Spanish only": "/en/admin/messages?language=es",
  "Queue, search": "/en/admin/messages?view=approved&search=ejemploinn",
  "Support, for a moderator": "/api/messages/support",
  "Events, for an editor": "/en/admin/events",
  "Timeline, for an editor": `/en/admin/timeline?from=${idOf("t", 400)}`,
  "Photos and their picker": "/api/admin/photos",
  "Photos, deep page": `/api/admin/photos?from=${idOf("p", 100)}`,
  "Photos, search": "/api/admin/photos?search=reunion+499",
  Documents: "/en/admin/documents",
  "Documents, picker": "/api/admin/documents/find?kind=pdf",
  Trash: "/en/admin/trash",
};

async function fill(size: number): Promise<void> {
  await publishSample();
  await addMessages(size, { allApproved: false });
  await addLinks(size / 100);
  await addEvents(size / 100);
  await addLongLists(size / 20);
}

/** Two sites, one with ten times the messages, links, events, timeline entries, photos and documents. No answer comes from a cache. */
export function benchScale({ length, deadline: signal }: Run): Promise<void> {
  async function time(site: TestSite, path: string, signedIn: boolean): Promise<number> {
    const client = signedIn ? await site.as("owner") : site.visitor();
    if (!signedIn) await expirePages(site);
    return timeOf(async () => {
      const response = await client.fetch(path, { signal });
      const cache = response.headers.get("x-nextjs-cache") ?? "MISS";
      if (response.status !== 200 || cache !== "MISS")
        throw new Error(`${path}: ${response.status} ${cache}`);
      await response.arrayBuffer();
    });
  }
  return withTwoSites(SIZES, fill, async (sites) => {
    printHeading("Messages", SIZES);
    for (const [name, path] of Object.entries({ ...PUBLIC, ...SIGNED_IN })) {
      const measure = (site: TestSite): Promise<number> => time(site, path, name in SIGNED_IN);
      await inTurns(sites, 3, measure);
      printRatio(name, "ms", await inTurns(sites, 25 * length, measure));
    }
    async function firstSight(site: TestSite): Promise<number> {
      await expirePages(site);
      return timeOf(() => site.visitor().text(`/_images/${idOf("p", 1)}.jpg`));
    }
    printRatio("Who can see a photo", "ms", await inTurns(sites, 25 * length, firstSight));
    async function decideTwice(site: TestSite): Promise<number> {
      const owner = await site.as("owner");
      const decide = (status: string): Promise<unknown> =>
        owner.ok("/api/admin/post_moderation", { message_id: "m10", status });
      return timeOf(() => decide("A").then(() => decide("R")));
    }
    printRatio("Approve, then reject", "ms", await inTurns(sites, 25 * length, decideTwice));
  });
}
