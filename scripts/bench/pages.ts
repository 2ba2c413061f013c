import { describeLoad, type Load, load } from "./load";
import type { Run } from "./options";
import { SUPPORT_PAGE, twentyMessages } from "./seed";
import { withNginx, withSite } from "./sites";

const ROUNDS = 3;

/** The addresses take turns, and each one's middle round counts. */
async function measure(urls: Record<string, string>, seconds: number): Promise<Map<string, Load>> {
  const rounds = new Map(Object.keys(urls).map((name): [string, Load[]] => [name, []]));
  for (const url of Object.values(urls)) await load(url, 1);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, url] of Object.entries(urls)) rounds.get(name)?.push(await load(url, seconds));
  }
  return new Map(
    Array.from(rounds, ([name, loads]) => [
      name,
      {
        ...(loads.sort((a, b) => a.perSecond - b.perSecond)[ROUNDS >> 1] as Load),
        errors: loads.reduce((sum, { errors }) => sum + errors, 0),
      },
    ]),
  );
}

/** The support page with 20 messages, from Node and from nginx, against the peers. */
export function benchPages({ peers, length }: Run): Promise<void> {
  return withSite(twentyMessages, (site) =>
    withNginx(site, async (nginx) => {
      const ours = {
        "Support page, Node alone": site.url + SUPPORT_PAGE,
        "Support page, behind nginx": nginx + SUPPORT_PAGE,
        "Shared message, behind nginx": `${nginx}${SUPPORT_PAGE}/m1`,
      };
      const results = await measure(
        { ...Object.fromEntries(peers.map((url) => [url, url])), ...ours },
        5 * length,
      );
      for (const [name, result] of results) {
        console.log(`${name.padEnd(30)}${describeLoad(result)}`);
        for (const peer of name in ours ? peers : []) {
          const ratio = result.perSecond / (results.get(peer)?.perSecond ?? NaN);
          console.log(`${`×${ratio.toFixed(2)}`.padStart(37)} ${peer}`);
        }
      }
    }),
  );
}
