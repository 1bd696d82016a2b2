import type { Checked, Found, Read } from "@/lib/suppliers/outcomes";
import type { Attribute, Filter, Operator, WhichLeg } from "@/lib/travel/attribute";
import { meets } from "@/lib/travel/attributes/filters";
import type { Offer, SupplierName } from "@/lib/travel/offer";
import type { Capabilities } from "@/lib/travel/undo";
import type { Leader } from "./leaders";
import { type Wish, wishSchema } from "./search-results";
import type { Candidate } from "./verification-gate";

/** A wish as a filter, with the chip that shows it. */
export type Condition = { wish: Wish; filter: Filter };

export type Source<O extends Offer> = {
  supplier: SupplierName;
  can: Capabilities;
  /** Set where the answer rests on more than the product's query, such as on rate codes. */
  searchKey?(): Promise<string>;
  search(): Promise<Read<O[]>>;
  /** What the supplier now sells in this offer's place. */
  check(offer: O): Promise<Found<O[]>>;
};

/** What a worker knows of its product. The rest of shopping is the same for all of them. */
export type Product<O extends Offer> = {
  kind: O["kind"];
  /** Equal for searches that a supplier would answer alike. */
  queryKey: string;
  sources: Source<O>[];
  /** The offers with whatever the traveler is known to need added to their price. */
  asNeeded?(pool: Candidate<O>[]): Candidate<O>[];
  conditions: Condition[];
  /** One thing was asked for by name, so there is nothing to filter. */
  isNamed?: boolean;
  /** The wishes that no attribute expresses. */
  unmetWishes(offer: O): Wish[];
  /** Whether the answer to checking `checked` also settles `other`. */
  isCheckedWith(checked: O, other: O): boolean;
  /** Offers with one key compete for one card. */
  cardKey(offer: O): string;
  /** Best first. This decides which offers are shown. */
  rank<T extends O>(offers: T[]): T[];
  /** The offers that open the list. Absent where the traveler asked for an order. */
  lead?<T extends O>(ranked: T[], sharingCard: (offer: T) => T[]): Leader<T>[];
  /** Lowest first. This decides their order on screen. */
  displayOrder(offer: O): number;
  distanceKm?(offer: O): number;
  /** A rate that no search finds, because only a check with its own code unlocks it. */
  unlisted?: {
    /** Its hotel, which is shown first. */
    subject: string;
    /** The offer whose check would bring it into the pool, unless it is there already. */
    wayIn(pool: O[]): O | undefined;
  };
  /** Given every supplier's offers, fills in what one says of a thing and another does not. */
  completerFor?(pool: O[]): <T extends O>(offer: T) => T;
  /** The pool may still hold it, but it is no longer on offer. */
  hasLapsed?(offer: O): boolean;
};

/** A price check as an answer to "what do you sell in its place?": that offer, or nothing. */
export function asFound<O>(checked: Checked<O>): Found<O[]> {
  if (checked.kind === "failed") return checked;
  return { kind: "ok", value: checked.kind === "available" ? [checked.offer] : [] };
}

export type Limit = [
  wish: Wish,
  attribute: Attribute,
  op: Operator,
  value?: Filter["value"],
  leg?: WhichLeg,
];

/** The limits that have a value, and then the part's own filters. */
export function conditionsOf(limits: Limit[], filters: Filter[] = []): Condition[] {
  return [
    ...limits.flatMap(([wish, attribute, op, value, leg]) =>
      value === undefined ? [] : { wish, filter: { attribute, op, value, leg } },
    ),
    ...filters.map((filter): Condition => ({ wish: "filter", filter })),
  ];
}

export function optionOf<O extends Offer, T extends O>(
  offer: T,
  product: Product<O>,
): { offer: T; distanceKm?: number } {
  return { offer, distanceKm: product.distanceKm?.(offer) };
}

/** Every wish that an offer fails. */
export function missesOf<O extends Offer>(
  offer: O,
  product: Product<O>,
): { wish: Wish; filter?: Filter }[] {
  const option = optionOf(offer, product);
  return [
    ...product.conditions.filter(({ filter }) => !meets(option, filter)),
    ...product.unmetWishes(offer).map((wish) => ({ wish })),
  ];
}

export function missed(misses: Partial<Record<Wish, boolean>>): Wish[] {
  return wishSchema.options.filter((wish) => misses[wish]);
}
