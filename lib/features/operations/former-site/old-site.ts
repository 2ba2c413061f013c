import { PAGE_SIZE as MESSAGES_A_PAGE } from "@/lib/features/community/support/schema";
import { PAGE_SIZE as LINKS_A_PAGE } from "@/lib/features/content/media/schema";
import { decodeText } from "@/lib/server/decode-text";
import { env } from "@/lib/server/env";
import { Refusal } from "@/lib/server/refusal";
import { download, Visit } from "@/lib/services/outside-pages/download";
import { asList, asSetting, asText, fieldsOf } from "./values";

const LIST = { accept: "application/json", megabytes: 32 };
/** About as many as those megabytes hold. */
const MOST_PAGED = 60_000;
const SECONDS = 20;

/** Neither a page nor the visitor counter is among them, so no visit is counted there. */
const LISTS = {
  messages: "/api/messages/support",
  links: "/api/media/links",
  events: "/api/calendar/events",
  slides: "/api/images/get_slide_show",
};
export const SETTINGS = ["HOMEPAGE_YOUTUBE", "TIME_OF_DEATH"] as const;

/** Each answer, or why there is none. */
export interface OldSite {
  /** The same with and without https and www. */
  name: string;
  origin: string;
  lists: Record<keyof typeof LISTS, unknown[] | Refusal>;
  settings: (string | Refusal)[];
}

/** For `catch`: a refusal costs only the thing that was refused. */
export function refused(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

const nameOf = (address: string): string => URL.parse(address)?.host.replace(/^www\./, "") ?? "";

async function readAt(origin: string, ours: string[]): Promise<OldSite> {
  const name = nameOf(origin);

  function requireOther(address: string): void {
    if (ours.includes(nameOf(address))) throw new Refusal(400, "former.problems.ownSite");
  }

  async function get(path: string, from = origin, moved = false): Promise<unknown> {
    requireOther(from);
    const { url, bytes, cut } = await download(from + path, LIST, new Visit(SECONDS));
    requireOther(url);
    if (cut) throw new Refusal(400, "former.problems.huge", { values: { megabytes: LIST.megabytes } });
    const reached = new URL(url).origin;
    try {
      const body: unknown = JSON.parse(decodeText(bytes));
      origin = reached;
      return body;
    } catch {
      // A redirect to www may drop the path.
      if (reached !== from && !moved) return get(path, reached, true);
      throw new Refusal(400, "former.problems.noList");
    }
  }

  async function list(path: string): Promise<unknown[]> {
    const rows = asList(await get(path));
    if (!rows) throw new Refusal(400, "former.problems.noList");
    return rows;
  }

  /** The specification's lists are whole, but a site that runs this program gives them in pages. */
  async function paged(path: string, size: number, key: string): Promise<unknown[]> {
    const rows = await list(path);
    const idOf = (row: unknown): string => asText(fieldsOf(row)[key]);
    for (let page = rows; page.length === size && idOf(page.at(-1)).length === 12;) {
      const last = idOf(page.at(-1));
      page = await list(`${path}?before=${encodeURIComponent(last)}`);
      if (page.some((row) => idOf(row) === last)) break;
      if (rows.push(...page) > MOST_PAGED)
        throw new Refusal(400, "former.problems.huge", { values: { megabytes: LIST.megabytes } });
    }
    return rows;
  }

  const [messages, links, events, slides, settings] = await Promise.all([
    paged(LISTS.messages, MESSAGES_A_PAGE, "message_id").catch(refused),
    paged(LISTS.links, LINKS_A_PAGE, "id").catch(refused),
    list(LISTS.events).catch(refused),
    list(LISTS.slides).catch(refused),
    Promise.all(SETTINGS.map((key) => get(`/api/settings/settings?setting=${key}`).then(asSetting, refused))),
  ]);
  const lists = { messages, links, events, slides };
  if (Object.values(lists).some(Array.isArray) || settings.some((one) => one && typeof one === "string"))
    return { name, origin, lists, settings };
  const { key, details } = messages as Refusal;
  const answered = key === "former.problems.noList" || key === "media.fetch.missing";
  throw new Refusal(400, answered ? "former.problems.otherKind" : key, { ...details, field: "url" });
}

/** `ownHost` is the name by which this site was called. */
export async function readOldSite(typed: string, ownHost: string): Promise<OldSite> {
  const ours = [env().SITE_URL, `http://${ownHost}`].map(nameOf);
  const read = (address: string): Promise<OldSite> => readAt(new URL(address).origin, ours);
  if (/^https?:\/\//i.test(typed)) return read(typed);
  return read(`https://${typed}`).catch((error: unknown) => {
    if (refused(error).key === "media.fetch.unreachable") return read(`http://${typed}`);
    throw error;
  });
}
