import { timeOf } from "./measure";
import type { Run } from "./options";
import { SUPPORT_PAGE, twentyMessages } from "./seed";
import { withSite } from "./sites";

const CROWD = 1000;

/** A crowd asks Node, with no nginx in front, for a card that was never drawn. */
export function benchCard({ deadline: signal }: Run): Promise<void> {
  return withSite(twentyMessages, async (site) => {
    async function fetchCard(id: string, times: number): Promise<void> {
      const html = await site.visitor().text(`${SUPPORT_PAGE}/${id}`);
      const card = /property="og:image" content="([^"]+)"/.exec(html)?.[1] ?? "";
      const drawings = (): number => site.output.split('"card drawn"').length - 1;
      const before = drawings();
      let whole = 0;
      async function ask(): Promise<void> {
        const response = await fetch(card, { signal });
        const { byteLength } = await response.arrayBuffer();
        if (response.headers.get("content-type") === "image/jpeg" && byteLength > 0) whole++;
      }
      const milliseconds = await timeOf(() => Promise.all(Array.from({ length: times }, ask)));
      console.log(
        `${String(times).padStart(5)} at once: ${whole} answered in ${milliseconds.toFixed(0)} ms, ` +
          `drawings: ${drawings() - before}`,
      );
    }
    await fetchCard("m1", 1);
    await fetchCard("m2", CROWD);
  });
}
