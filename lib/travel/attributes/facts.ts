import type { Attribute, Order, WhichLeg } from "../attribute";
import type { Kind, Listing, Slice } from "../offer";
import { type Extreme, orderNamed, type Sorting } from "../preference";
import { ATTRIBUTES, appliesTo, type Fact, type Option } from "./table";

/** A one-way ticket has no return, and so nothing to say of it. */
export function slicesOf(listing: Listing, leg: WhichLeg = "each"): Slice[] {
  if (listing.kind !== "flight") return [];
  const { slices } = listing;
  if (leg === "each") return slices;
  return leg === "outbound" ? slices.slice(0, 1) : slices.slice(1).slice(-1);
}

/** The fact of one leg, or of the whole option. */
export function factOf(option: Option, attribute: Attribute, leg?: WhichLeg): Fact {
  const row = ATTRIBUTES[attribute];
  if ("of" in row) return row.of(option);
  const facts = slicesOf(option.offer, leg).map(row.ofLeg);
  const [first = null] = facts;
  if (first === null || row.whole === "first") return first;
  if (row.whole === "sum") return facts.reduce((total: number, fact) => total + Number(fact), 0);
  if (row.whole === "most") return Math.max(...facts.map(Number));
  return Array.isArray(first) ? [...new Set(facts.flat().map(String))] : facts.includes(true);
}

/** Undefined where it means nothing for the kind. */
export function orderFor(sorting: Sorting | Extreme | undefined, kind: Kind): Order | undefined {
  if (typeof sorting === "string") return orderNamed(sorting, kind);
  return sorting && appliesTo(sorting.attribute, kind) ? sorting : undefined;
}

/** Lower is better, and an unknown fact is worst. Null where the sorting has no bearing. */
export function scoreOf(option: Option, sorting: Sorting | Extreme | undefined): number | null {
  const order = orderFor(sorting, option.offer.kind);
  if (!order) return null;
  const fact = factOf(option, order.attribute, order.leg);
  if (fact === null) return Number.MAX_SAFE_INTEGER;
  const value = Array.isArray(fact) ? fact.length : Number(fact);
  return order.direction === "asc" ? value : -value;
}

/** Of several that tie, the first. */
export function bestOf<O extends Option>(
  options: O[],
  sorting: Sorting | Extreme | undefined,
): O | undefined {
  const scores = options.map((option) => scoreOf(option, sorting) ?? 0);
  return options[scores.indexOf(Math.min(...scores))];
}
