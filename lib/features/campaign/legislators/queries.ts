import { DAY } from "@/lib/common/durations";
import { getClosing } from "@/lib/features/content/site/queries";
import { remember } from "@/lib/server/cache";
import { db } from "@/lib/server/db";
import type { Legislator, Roster } from "@/lib/server/generated/client";
import { districtKey } from "./district-key";
import {
  CHAMBERS,
  type Directory,
  type EmptySeat,
  type FinderNotes,
  type RosterSummary,
  type Standing,
} from "./schema";

export const THE_ROSTER = { id: 1 };
export const SITTING = { leftAt: null };
/** A pattern for SQL. Only a code of five digits, or of nine, is in a district. */
export const US_ZIP = "^[0-9]{5}([ -]*[0-9]{4})?$";

const { compare } = new Intl.Collator("en", { numeric: true });

export function findRoster(): Promise<Roster | null> {
  return db().roster.findUnique({ where: THE_ROSTER });
}

const OLD_AFTER_DAYS = 180;

/**
 * Seats change hands now and then all year, and many at once in January. Most legislatures have met by the 7th, and
 * Open States may take some weeks to follow, so the turn of the year asks twice.
 */
export function isOld(loadedAt: Date, now = new Date()): boolean {
  const year = now.getUTCFullYear();
  const turns = [Date.UTC(year, 0, 7), Date.UTC(year, 1, 1)];
  return (
    now.getTime() - loadedAt.getTime() > OLD_AFTER_DAYS * DAY ||
    turns.some((turn) => loadedAt.getTime() < turn && turn <= now.getTime())
  );
}

/** Nobody need keep it up once the campaign has closed. */
export async function rosterIsOld(): Promise<boolean> {
  const roster = await findRoster();
  return roster !== null && isOld(roster.loadedAt) && !(await getClosing());
}

export function standingOf(row: Legislator): Standing {
  const { id, name, chamber, districtName: district, stance, stanceDay: day, stanceSource: source } = row;
  return { id, name, chamber, district, stance, day, source };
}

/** What an editor typed goes before what the roster says. */
function phoneOf({ typedPhone, phone }: Legislator): string {
  return typedPhone || phone;
}

/** By chamber, then by district: "2nd Essex" comes before "10th Essex", and both before "1st Franklin". */
export function inSeatOrder(rows: Legislator[]): Legislator[] {
  return rows
    .map((row) => ({ row, place: districtKey(row.districtName).replace(/^(\d+) (\D{2,})$/, "$2 $1") }))
    .sort(
      (a, b) =>
        CHAMBERS.indexOf(a.row.chamber) - CHAMBERS.indexOf(b.row.chamber) ||
        compare(a.place, b.place) ||
        compare(a.row.name, b.row.name),
    )
    .map(({ row }) => row);
}

async function listSitting(): Promise<Legislator[]> {
  return inSeatOrder(await db().legislator.findMany({ where: SITTING }));
}

/** Those who sit now. */
export async function listStandings(): Promise<Standing[]> {
  return (await listSitting()).map(standingOf);
}

async function readDirectory(): Promise<Directory> {
  const members = (await listSitting()).map((row) => {
    const { id, name, chamber, districtName, email, stance } = row;
    return { id, name, chamber, district: districtName, email, phone: phoneOf(row), stance };
  });
  const zips = await db().$queryRaw<{ zip: string; ids: string[] }[]>`
    SELECT zip, array_agg(member.id ORDER BY overlay, share DESC, member.chamber, "districtId", member.name) AS ids
    FROM "DistrictZip" JOIN "Legislator" AS member USING ("districtId") JOIN "District" ON "District".id = "districtId"
    GROUP BY zip ORDER BY zip`;
  return { members, zips: Object.fromEntries(zips.map(({ zip, ids }) => [zip, ids])) };
}

/** Everyone, for every ZIP code, so that the browser can match one without telling it. */
export function getDirectory(): Promise<Directory> {
  return remember("legislators", 30, readDirectory);
}

async function listEmptySeats(): Promise<EmptySeat[]> {
  const districts = await db().district.findMany({
    where: { members: { none: {} } },
    include: { zips: { orderBy: { zip: "asc" } } },
    orderBy: [{ chamber: "asc" }, { name: "asc" }],
  });
  return districts.map(({ chamber, name, zips }) => ({
    chamber,
    district: name,
    zips: zips.map(({ zip }) => zip),
  }));
}

/** Null until a roster is loaded. */
export async function findFinderNotes(): Promise<FinderNotes | null> {
  const roster = await findRoster();
  if (!roster) return null;
  const hardToReach = await db().legislator.findMany({
    where: { ...SITTING, OR: [{ email: "" }, { phone: "", typedPhone: "" }], url: { not: "" } },
  });
  const overlying = await db().legislator.findMany({ where: { district: { overlay: true } } });
  return {
    state: roster.state,
    loadedAt: roster.loadedAt,
    emptySeats: await listEmptySeats(),
    overlying: overlying.map(({ id }) => id),
    pages: Object.fromEntries(hardToReach.map(({ id, url }) => [id, url])),
  };
}

export async function countZips(): Promise<number> {
  return (await db().districtZip.groupBy({ by: ["zip"] })).length;
}

export async function getRosterSummary({ state, loadedAt }: Omit<Roster, "id">): Promise<RosterSummary> {
  const members = await listSitting();
  const districts = await db().district.groupBy({
    by: ["chamber"],
    where: { overlay: false },
    _count: true,
    orderBy: { chamber: "asc" },
  });
  return {
    state,
    loadedAt,
    chambers: districts.map(({ chamber, _count }) => ({
      chamber,
      members: members.filter((member) => member.chamber === chamber).length,
      districts: _count,
    })),
    zips: await countZips(),
    withoutPhone: members.filter((member) => !phoneOf(member)).length,
    vacant: (await listEmptySeats()).map(({ chamber, district }) => ({ chamber, district })),
    unmatched: members
      .filter(({ districtId }) => !districtId)
      .map(({ name, chamber, districtName }) => ({ name, chamber, district: districtName })),
  };
}

/** The five-digit ZIP codes with land in a legislator's district. None for one who has left, or did not join. */
export function listZipsOf(legislatorId: string): Promise<{ zip: string; wholly: boolean }[]> {
  return db().districtZip.findMany({
    where: { district: { members: { some: { id: legislatorId } } } },
    select: { zip: true, wholly: true },
    orderBy: { zip: "asc" },
  });
}

/** Those who sit for a district, each with the five-digit ZIP codes that have land in it. */
export async function listConstituencies(): Promise<(Standing & { zips: string[] })[]> {
  const districts = await db().$queryRaw<{ id: string; zips: string[] }[]>`
    SELECT "districtId" AS id, array_agg(zip) AS zips FROM "DistrictZip" GROUP BY 1`;
  const zipsOf = new Map(districts.map(({ id, zips }) => [id, zips]));
  return (await listSitting()).flatMap((row) => {
    const zips = zipsOf.get(row.districtId ?? "");
    return zips ? { ...standingOf(row), zips } : [];
  });
}
