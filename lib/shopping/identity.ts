import type { Listing, Slice } from "@/lib/travel/offer";

export function sliceKey({ segments }: Slice): string {
  return segments
    .map(({ carrier, flightNumber, departure }) => `${carrier}${flightNumber}@${departure.at}`)
    .join("+");
}

/** The flights, hotel or car that an offer is for, whoever sells it and at whatever rate. */
export function subjectOf(listing: Listing): string {
  switch (listing.kind) {
    case "flight":
      return listing.slices.map(sliceKey).join("/");
    case "hotel":
      return listing.property.id;
    case "car":
      return [listing.vendorName, listing.carClass, listing.pickUp.airport].join("/");
  }
}
