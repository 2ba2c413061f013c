import { setImmediate } from "node:timers/promises";
import { batchesOf } from "@/lib/common/group";

/** Another request needs tens of turns of the event loop, and waits for a slice at each. */
const SLICE_MILLISECONDS = 0.5;
/** An ordinary job ends within this, and so never waits behind a long one. */
const FIRST_SLICE_MILLISECONDS = 10;
const ITEMS = { atOnce: 300, aChunk: 25 };

let lastTurn = Promise.resolve();

/** All long jobs share one slice a turn, so ten of them hold others up no more than one does. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

/** Like `map`, but other requests are answered meanwhile. */
export async function mapInSlices<T, R>(items: Iterable<T>, work: (item: T) => R): Promise<R[]> {
  const results: R[] = [];
  const long = Array.isArray(items) && items.length > ITEMS.atOnce;
  let until = performance.now() + (long ? 0 : FIRST_SLICE_MILLISECONDS);
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MILLISECONDS;
  }
  return results;
}

/** A JSON array. A long one is written only as fast as it is read. */
export function listResponse<T>(items: T[], write: (item: T) => unknown): Response {
  if (items.length <= ITEMS.atOnce) return Response.json(items.map(write));
  const batches = batchesOf(items, ITEMS.aChunk);
  let opening = "[";
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      await nextTurn();
      const { done, value } = batches.next();
      stream.enqueue(Buffer.from(done ? "]" : opening + JSON.stringify(value.map(write)).slice(1, -1)));
      opening = ",";
      if (done) stream.close();
    },
  });
  return new Response(body, { headers: { "Content-Type": "application/json" } });
}
