export type Pair<Item> = [before: Item, after: Item];

export interface Pairing<Item> {
  /** In their new order. */
  pairs: Pair<Item>[];
  removed: Item[];
  added: Item[];
  /** The fewest pairs whose moving explains the new order. */
  moved: Pair<Item>[];
}

/**
 * Works out which old item became which new one. Items are paired by the first key function, those left
 * over by the second, and so on. A key of undefined pairs nothing.
 */
export function pairUp<Item>(
  before: Item[],
  after: Item[],
  ...keys: ((item: Item) => string | undefined)[]
): Pairing<Item> {
  const unpaired = new Set(before);
  const origins = new Map<Item, Item>();
  for (const keyOf of keys) {
    const waiting = new Map<string | undefined, Item[]>();
    for (const item of [...unpaired].reverse()) {
      const key = keyOf(item);
      if (!waiting.has(key)) waiting.set(key, []);
      waiting.get(key)?.push(item);
    }
    waiting.delete(undefined);
    for (const item of after.filter((each) => !origins.has(each))) {
      const origin = waiting.get(keyOf(item))?.pop();
      if (origin === undefined) continue;
      origins.set(item, origin);
      unpaired.delete(origin);
    }
  }
  const pairs = after.flatMap((item): Pair<Item>[] => {
    const origin = origins.get(item);
    return origin === undefined ? [] : [[origin, item]];
  });
  const places = new Map(before.map((item, place) => [item, place]));
  const stayed = longestRise(pairs.map(([origin]) => places.get(origin) ?? 0));
  return {
    pairs,
    removed: [...unpaired],
    added: after.filter((item) => !origins.has(item)),
    moved: pairs.filter(([origin]) => !stayed.has(places.get(origin) ?? 0)),
  };
}

interface Rise {
  last: number;
  rest: Rise | undefined;
}

/** The longest increasing subsequence. */
function longestRise(numbers: number[]): Set<number> {
  // For each length, the increasing subsequence of that length whose last number is lowest.
  const best: Rise[] = [];
  for (const number of numbers) {
    let [low, high] = [0, best.length];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if ((best[middle]?.last ?? 0) < number) low = middle + 1;
      else high = middle;
    }
    best[low] = { last: number, rest: best[low - 1] };
  }
  const longest = new Set<number>();
  for (let rise = best.at(-1); rise; rise = rise.rest) longest.add(rise.last);
  return longest;
}
