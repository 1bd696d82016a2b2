import { draw } from "@/sandbox/support/draw";

export type Random = {
  chance(probability: number): boolean;
  /** A whole number, both ends included. */
  between(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
};

/** The same seed and purpose always roll the same numbers. */
export function randomFor(seed: number, purpose: string): Random {
  let rolls = 0;
  const roll = (): number => draw(seed, purpose, rolls++);
  const between = (low: number, high: number): number =>
    low + Math.floor(roll() * (high - low + 1));
  return {
    chance: (probability) => roll() < probability,
    between,
    pick(items) {
      const item = items[between(0, items.length - 1)];
      if (item === undefined) throw new Error("There is nothing to pick from");
      return item;
    },
  };
}
