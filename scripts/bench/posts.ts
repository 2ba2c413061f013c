import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/server/db";
import { TestSite } from "@/tests/support/site";
import { submission, SUPPORT } from "@/tests/support/support-messages";
import { describeLoad, load } from "./load";
import { inTurns, percentile, printRatio, timeOf } from "./measure";
import type { Run } from "./options";
import { SUPPORT_PAGE, twentyMessages } from "./seed";
import { inDatabaseOf, withSite } from "./sites";

const PER_SECOND = 50;

/** Posts arrive on a fixed beat, whether or not the last was answered, while readers take all Node can give. */
export function benchPosts({ length }: Run): Promise<void> {
  const seconds = 60 * length;
  return withSite(twentyMessages, async (site) => {
    const acknowledged: string[] = [];
    async function post(place: number): Promise<number> {
      await sleep((place * 1000) / PER_SECOND);
      return timeOf(async () => {
        const answer = await site
          .visitor()
          .call(SUPPORT, submission())
          .catch(() => null);
        if (answer?.status === 200) acknowledged.push(answer.body.message_id);
      });
    }
    await site.visitor().ok(SUPPORT, submission());
    const alone = await load(site.url + SUPPORT_PAGE, 10 * length);
    const [beside, times] = await Promise.all([
      load(site.url + SUPPORT_PAGE, seconds),
      Promise.all(Array.from({ length: seconds * PER_SECOND }, (_, place) => post(place))),
    ]);
    await site.stop();
    const stored = await inDatabaseOf(site, () => db().post.count({ where: { id: { in: acknowledged } } }));
    console.log(`Reads alone       ${describeLoad(alone)}`);
    console.log(
      `Reads beside posts${describeLoad(beside)}   ×${(beside.perSecond / alone.perSecond).toFixed(2)}`,
    );
    console.log(
      `Posts: ${times.length} sent, ${acknowledged.length} acknowledged, ${stored} stored; ` +
        `half within ${percentile(times, 50).toFixed(0)} ms, 99% within ${percentile(times, 99).toFixed(0)} ms`,
    );
  });
}

/** The embedded database without and with its flushes. */
export async function benchFlush(): Promise<void> {
  const create = (DATABASE_FLUSH: string): Promise<TestSite> =>
    TestSite.create({ DATABASE_FLUSH }, { embedded: true });
  const sites = [await create("off"), await create("on")];
  try {
    for (const site of sites) await site.start();
    for (const count of [1, 50]) {
      const post = (site: TestSite): Promise<unknown> =>
        Promise.all(Array.from({ length: count }, () => site.visitor().ok(SUPPORT, submission())));
      const times = await inTurns(sites, count > 1 ? 7 : 101, (site) => timeOf(() => post(site)));
      printRatio(`${count} at once, off and on`, "ms", times);
    }
  } finally {
    for (const site of sites) await site.remove();
  }
}
