import { z } from "zod";
import { moneySchema } from "@/lib/travel/money";
import { type Listing, segmentsOf } from "@/lib/travel/offer";
import { sliceKey, subjectOf } from "./identity";

// A list usually has a card for each itinerary or hotel. Its variants are a card for each way to
// fly the next leg, each fare on the same flights, or each room and rate at one hotel. All come
// from offers that were found, so no two legs are ever paired unless one offer sells them so.

export const variantsSchema = z.object({
  of: z.enum(["leg", "fare", "room"]),
  /** What they share: the keys of the first legs, or the hotel's id. */
  fixed: z.array(z.string()),
  /** The total of the card that they were opened from. */
  from: moneySchema.optional(),
});
export type Variants = z.infer<typeof variantsSchema>;

function keysOf(listing: Listing): string[] {
  return listing.kind === "flight" ? listing.slices.map(sliceKey) : [subjectOf(listing)];
}

/** The listing's other fares or rooms, or with `leg` the other ways to go on after those before. */
export function variantsOf(listing: Listing, leg?: number): Variants {
  const fixed = keysOf(listing).slice(0, leg);
  if (leg === 0) return { of: "leg", fixed };
  const of = leg ? "leg" : listing.kind === "flight" ? "fare" : "room";
  return { of, fixed, from: listing.price.total };
}

export function isAmong({ fixed }: Variants, listing: Listing): boolean {
  const own = keysOf(listing);
  return fixed.every((key, at) => key === own[at]);
}

/** Whether legs are still to be chosen after the one that is on show. */
export function hasLaterLeg({ of, fixed }: Variants, listing: Listing): boolean {
  return of === "leg" && fixed.length + 1 < keysOf(listing).length;
}

/** Variants with one key compete for one card, whoever sells them. */
export function variantKey({ of, fixed }: Variants, listing: Listing): string {
  if (of === "leg") return keysOf(listing)[fixed.length] ?? "";
  const { kind: cancellation } = listing.terms.cancellation;
  if (listing.kind === "flight") {
    const cabins = segmentsOf(listing).map(({ cabin }) => cabin);
    return [...cabins, listing.fareFamily, listing.checkedBags].join();
  }
  if (listing.kind === "car") return subjectOf(listing);
  const { roomName, breakfastIncluded, privateRate, price } = listing;
  const terms = [cancellation, price.dueNow.minor === 0, privateRate?.kind];
  return [roomName.toLowerCase(), !!breakfastIncluded, ...terms].join();
}
