import { test as base } from "./fixtures";
import type { TestSite } from "./site";
import { SUPPORT } from "./support-messages";

type Keep = <T extends { remove: () => unknown }>(thing: T) => T;

export const test = base.extend<{ keep: Keep }>({
  /** Removes a server or a disk when the test ends, the last one first. */
  keep: async ({}, use) => {
    const kept: { remove: () => unknown }[] = [];
    await use((thing) => (kept.unshift(thing), thing));
    for (const thing of kept) await thing.remove();
  },
});

/** Whether this is the round of tests that runs on a PostgreSQL server. */
export const ON_POSTGRES = Boolean(process.env.TEST_DATABASE_URL);

/** The id of every support message, whatever its state. */
export async function storedMessages(site: TestSite) {
  const moderator = await site.as("moderator");
  const ids: string[] = [];
  for (;;) {
    const page = await moderator.ok(ids.length ? `${SUPPORT}?before=${ids.at(-1)}` : SUPPORT);
    if (page.length === 0) return ids;
    ids.push(...page.map(({ message_id }) => message_id));
  }
}

/** What a site logged after its start-up lines. Throws unless every line is JSON. */
export function logOf({ output }: TestSite) {
  const lines = output.split(/The site is running.*(?:\s+Open this link.*\s+http.*)?/)[1].split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
