interface Call<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

const MOST_AT_ONCE = 200;

/**
 * Turns work on many items into a function of one. A lone call starts at once; those that arrive meanwhile share
 * the next round. `work` gives a result for each item, in order.
 */
export function together<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const calls: Call<Item, Result>[] = [];

  async function drain(): Promise<void> {
    while (calls.length > 0) {
      const round = calls.slice(0, MOST_AT_ONCE);
      try {
        const results = await work(round.map(({ item }) => item));
        calls.splice(0, round.length).forEach(({ resolve }, place) => resolve(results[place] as Result));
      } catch (error) {
        // Those still in line too: in an outage they would otherwise wait out a second timeout.
        for (const { reject } of calls.splice(0)) reject(error);
      }
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (calls.push({ item, resolve, reject }) === 1) void drain();
    });
}
