import { lastSegmentOf, listingSchema, nameOf, nightlyOf, stopsOf } from "@/lib/travel/offer";
import type { PartCard } from "../state/state";
import type { OptionView } from "./schema";

export function optionView({ id, partId, offer, undo, distanceKm }: PartCard): OptionView {
  const common = {
    id,
    partId,
    kind: offer.kind,
    supplier: offer.supplier,
    name: nameOf(offer),
    total: offer.price.total,
    undo,
    verifiedAt: offer.verifiedAt,
    // Parsing leaves the supplier's handle behind.
    listing: listingSchema.parse(offer),
  };
  if (offer.kind === "hotel") {
    return { ...common, propertyId: offer.property.id, nightly: nightlyOf(offer), distanceKm };
  }
  if (offer.kind === "car") return common;
  const [outbound] = offer.slices;
  return {
    ...common,
    cabin: outbound.segments[0].cabin ?? undefined,
    stops: stopsOf(outbound),
    departsAt: outbound.segments[0].departure.at,
    arrivesAt: lastSegmentOf(outbound).arrival.at,
  };
}
