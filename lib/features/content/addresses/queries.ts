import { setTimeout as sleep } from "node:timers/promises";
import { LANGUAGES } from "@/lib/common/language";
import { listPages } from "@/lib/features/content/site/pages";
import { getNameSlug } from "@/lib/features/content/site/queries";
import { type Address, readAddress } from "@/lib/i18n/read-address";
import { ROUTE_NAMES } from "@/lib/i18n/routes";
import { remember } from "@/lib/server/cache";
import { db } from "@/lib/server/db";
import { processWide } from "@/lib/server/process-wide";
import { type AddressBook, asRead, type Found, isBuiltIn, lookUp, writeBook } from "./book";
import type { Destination } from "./schema";

/** Short, since on Vercel a save cannot empty the middleware's memory, and a new page must open at once. */
const BOOK_SECONDS = 1;
const PATIENCE_MILLISECONDS = 3000;

export async function listFormerAddresses(): Promise<(Destination & { path: string })[]> {
  const rows = await db().formerAddress.findMany({
    where: { route: { in: ROUTE_NAMES } },
    orderBy: { path: "asc" },
  });
  return rows as (Destination & { path: string })[];
}

export async function readBook(): Promise<AddressBook> {
  return writeBook(await listPages({ published: true }), await listFormerAddresses());
}

/** The person's slugs, where an address needs them. */
export async function namesFor({ name }: Address): Promise<string[]> {
  return name ? Promise.all(LANGUAGES.map((lang) => getNameSlug(lang))) : [];
}

const last = processWide("last address book", (): { book?: AddressBook } => ({}));

/** The last one stands in while the database is down or frozen, since the pages may still be in the cache. */
function readBookOrLast(): Promise<AddressBook | undefined> {
  const reading = readBook().then(
    (book) => (last.book = book),
    () => last.book,
  );
  return last.book
    ? Promise.race([reading, sleep(PATIENCE_MILLISECONDS, last.book, { ref: false })])
    : reading;
}

/** Read whole, so that however many addresses are made up, they cost one reading a second and no memory. */
export function getBook(): Promise<AddressBook | undefined> {
  return remember("address book", BOOK_SECONDS, readBookOrLast);
}

/** A link to a message or an event of the former site whose id fits no address of ours, such as "a1@google.com". */
async function findImported({ slug, prefix }: Address): Promise<Found | null> {
  const [, folder, oldId] = /^(.+)\/([^/\p{Cc}]+)$/u.exec(slug) ?? [];
  const like = readAddress(`/${prefix ?? ""}/${encodeURI(folder ?? "")}/0`);
  const kind = like.route === "supportMessage" ? "messages" : like.route === "standout" && "events";
  const item = kind && (await db().formerItem.findFirst({ where: { kind, oldId } }));
  return item ? { ...asRead({ ...like, id: item.rowId }), changeable: true } : null;
}

/** The English slug of the family's page that an address of ours would otherwise lead to. */
export async function findShadowedPage(pathname: string): Promise<string | undefined> {
  const found = lookUp(readAddress(pathname), await readBook());
  return found.route === "familyPage" ? found.ids?.en : undefined;
}

/** Where any address leads. Without the database, it fails only for one that holds a name. */
export async function findAddress(pathname: string): Promise<Found> {
  const address = readAddress(pathname);
  const book = !isBuiltIn(address, await namesFor(address)) && (await getBook());
  const found = book ? lookUp(address, book) : asRead(address);
  return found.route ? found : ((await findImported(address).catch(() => null)) ?? found);
}
