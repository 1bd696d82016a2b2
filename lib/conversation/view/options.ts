import { lastSegmentOf, listingSchema, nameOf, nightlyOf, stopsOf } from "@/lib/travel/offer";
import type { PartCard } from "../state/state";
import type { OptionView } from "./schema";

export function optionView({ id, partId, offer, undo, distanceKm }: PartCard): OptionView {
  // Parsing leaves the supplier's handle behind.
  const listing = listingSchema.parse(offer);
  const common = {
    id,
    partId,
    kind: offer.kind,
    supplier: offer.supplier,
    name: nameOf(offer),
    total: offer.price.total,
    undo,
    verifiedAt: offer.verifiedAt,
    listing,
  };
  if (listing.kind === "hotel") {
    const { property } = listing;
    return {
      ...common,
      listing: { ...listing, property: { ...property, photos: property.photos?.map(reachable) } },
      propertyId: property.id,
      nightly: nightlyOf(listing),
      distanceKm,
    };
  }
  if (listing.kind === "car") return common;
  const [outbound] = listing.slices;
  return {
    ...common,
    cabin: outbound.segments[0].cabin ?? undefined,
    stops: stopsOf(outbound),
    departsAt: outbound.segments[0].departure.at,
    arrivesAt: lastSegmentOf(outbound).arrival.at,
  };
}

/** A browser cannot reach the sandbox, so its illustrations come through this server. */
function reachable(photo: string): string {
  return photo.replace(/^https:\/\/photos\.sandbox\.example\//, "/api/v1/sandbox/photos/");
}
