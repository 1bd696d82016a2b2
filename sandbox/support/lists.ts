/** The item at an index that wraps around. An empty list is a bug. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Error("Expected a list with at least one item");
  return item;
}

export const first = <T>(items: readonly T[]): T => cycle(items, 0);
export const last = <T>(items: readonly T[]): T => cycle(items, -1);

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A copy in rising order of `rank`, which is called once for each item. */
export function sortBy<T>(items: readonly T[], rank: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

export function uniqueBy<T>(items: readonly T[], key: (item: T) => string | number): T[] {
  return [...groupBy(items, key).values()].map(first);
}

export function groupBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

export const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);
