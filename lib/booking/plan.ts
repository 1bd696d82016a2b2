import type { Listing } from "@/lib/travel/offer";
import type { Capabilities, Undo } from "@/lib/travel/undo";

type Plannable = { offer: Listing; can: Capabilities; undo: Undo; kept?: object; held?: object };

type Purchase<Item> = { op: "hold" | "book" | "ticket"; item: Item };

export type PlanStep<Item> =
  { op: "reprice" | "authorize" | "read_back" | "capture"; item?: undefined } | Purchase<Item>;

const EASIEST_FIRST: Undo[] = ["free", "void", "none"];

/** The steps of a booking: whatever is hardest to undo is bought last, and paid for after that. */
export function planOf<Item extends Plannable>(items: Item[], isPaid: boolean): PlanStep<Item>[] {
  const toBuy = items.filter(({ kept }) => !kept);
  const held = toBuy.filter(isHeldFirst);
  const unheld = toBuy.filter((item) => !isHeldFirst(item));
  const steps = (op: Purchase<Item>["op"], those: Item[], undo?: Undo): Purchase<Item>[] =>
    those.filter((item) => !undo || item.undo === undo).map((item) => ({ op, item }));
  return [
    { op: "reprice" },
    ...(isPaid ? [{ op: "authorize" } as const] : []),
    ...steps("hold", held),
    // Of two that are as hard to undo, the unheld is the likelier to fail, so it goes first.
    ...EASIEST_FIRST.flatMap((undo) => [
      ...steps("book", unheld, undo),
      ...steps("ticket", held, undo),
    ]),
    { op: "read_back" },
    ...(isPaid ? [{ op: "capture" } as const] : []),
  ];
}

function isHeldFirst({ offer, can, held }: Plannable): boolean {
  return held !== undefined || (offer.kind === "flight" && offer.canHold && can.hold);
}
