import { db } from "@/lib/server/db";
import type { PostTally } from "@/lib/server/generated/client";
import { matching, SAFE_UNSEEN, searchedFor } from "./filters";
import type { Queue, QueueFilter, View } from "./schema";

type Group = Pick<PostTally, "status" | "folded" | "count">;

export async function countApproved(kind: PostTally["kind"]): Promise<number> {
  const { _sum } = await db().postTally.aggregate({ where: { kind, status: "A" }, _sum: { count: true } });
  return _sum.count ?? 0;
}

/** Every post that awaits a decision, folded ones included. */
export async function countWaiting(): Promise<number> {
  const { _sum } = await db().postTally.aggregate({ where: { status: "U" }, _sum: { count: true } });
  return _sum.count ?? 0;
}

/** Those of them that came after this serial, and the serial of the last. */
export async function countFresh(after: number): Promise<{ fresh: number; newest: number | null }> {
  const { _count, _max } = await db().post.aggregate({
    where: { status: "U", serial: { gt: after } },
    _count: true,
    _max: { serial: true },
  });
  return { fresh: _count, newest: _max.serial };
}

/** The queue's revision and the tally as it stood then. One statement, so that nothing comes between them. */
export async function readTally(): Promise<{ seen: number; tally: PostTally[] }> {
  const [row] = await db().$queryRaw<{ seen: number | null; tally: PostTally[] | null }[]>`
    SELECT (SELECT revision FROM "Moderation") AS seen, (SELECT json_agg(t) FROM "PostTally" AS t) AS tally`;
  return { seen: row?.seen ?? 0, tally: row?.tally ?? [] };
}

async function groupsFor(filter: QueueFilter, seen: number, tally: PostTally[]): Promise<Group[]> {
  const { search, kind, language } = filter;
  if (!search)
    return tally.filter(
      (row) => row.kind === (kind ?? row.kind) && row.language === (language ?? row.language),
    );
  const groups = await db().post.groupBy({
    by: ["status", "folded"],
    where: { ...searchedFor(filter), revision: { lte: seen } },
    _count: true,
  });
  return groups.map(({ status, folded, _count }) => ({ status, folded: folded !== null, count: _count }));
}

function viewOf({ status, folded }: Group): View {
  return ({ U: folded ? "folded" : "waiting", A: "approved", R: "rejected" } as const)[status];
}

/** The tally answers for `folded`. Only the few posts that the rest of the rule holds back are counted as rows. */
async function countApprovable(filter: QueueFilter, seen: number, groups: Group[]): Promise<number> {
  if (filter.view === "approved") return 0;
  const { folded, ...untallied } = SAFE_UNSEEN;
  const heldBack = await db().post.count({
    where: { AND: [matching(filter), { folded, revision: { lte: seen } }], NOT: untallied },
  });
  const tallied = groups.filter(
    (group) => viewOf(group) === filter.view && group.folded === (folded !== null),
  );
  return tallied.reduce((sum, { count }) => sum + count, 0) - heldBack;
}

export async function countQueue(
  filter: QueueFilter,
  seen: number,
  tally: PostTally[],
): Promise<Pick<Queue, "counts" | "approvable">> {
  const groups = await groupsFor(filter, seen, tally);
  const counts = { waiting: 0, folded: 0, approved: 0, rejected: 0 };
  for (const group of groups) counts[viewOf(group)] += group.count;
  return { counts, approvable: await countApprovable(filter, seen, groups) };
}
