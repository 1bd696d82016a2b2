import type { Deal } from "./deals";
import type { Evidence, Violation } from "./evidence";
import { isWholeNow } from "./history";
import { unboughtParts } from "./itinerary/asked";
import { type BookedPart, obstaclesTo } from "./itinerary/obstacles";

/** A trip called confirmed can be taken, and has every part that was asked for. */
export function judgeTrip(deal: Deal, { asked = [] }: Evidence): Violation[] {
  const { travelers, warnings, revisions } = deal.consent;
  const parts = partsBoughtIn([deal]);
  // One who keeps only what a failed trip left bought has given up the rest.
  const wanted = deal.purchases.every(({ isKept }) => isKept) ? [] : asked;
  const orders = parts.map(({ order }) => order);
  return [
    ...obstaclesTo(parts, travelers, warnings).map(({ detail }) => detail),
    ...unboughtParts(wanted, revisions, orders),
  ].map((detail) => ({ rule: "right_trip", detail }));
}

/** What the last of these deals bought fits what still stands of the others. */
export function judgeChangedTrip(deals: Deal[]): Violation[] {
  const change = deals.at(-1);
  if (!change) return [];
  const { items, travelers } = change.consent;
  const warnings = deals.flatMap(({ consent }) => consent.warnings);
  return obstaclesTo(partsBoughtIn(deals), travelers, warnings)
    .filter(({ partIds }) => items.some(({ partId }) => partIds.includes(partId)))
    .map(({ detail }) => ({ rule: "right_trip", detail }));
}

/** One whole order for each part. A later deal's replaces an earlier one's. */
function partsBoughtIn(deals: Deal[]): BookedPart[] {
  const parts = new Map<string, BookedPart>();
  for (const { partId, orders } of deals.flatMap(({ purchases }) => purchases)) {
    const order = orders.find(isWholeNow);
    if (order) parts.set(partId, { partId, order });
  }
  return [...parts.values()];
}
