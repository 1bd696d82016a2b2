import { toDecimal } from "@/lib/travel/money";
import { nameOf, nightlyOf, type Offer } from "@/lib/travel/offer";
import type { SupplierTools } from "../supplier-tools";

/** An offer as the model reads it: all that the policy and the order of booking depend on. */
export function factsOf(suppliers: SupplierTools, id: string): object {
  const offer = suppliers.offer(id);
  const { total, dueNow, hasUnknownFees } = offer.price;
  return {
    id,
    name: nameOf(offer),
    supplier: offer.supplier,
    total: Number(toDecimal(total)),
    dueNow: Number(toDecimal(dueNow)),
    currency: total.currency,
    ...(hasUnknownFees && { hasUnknownFees }),
    undo: suppliers.undoOf(offer),
    ...particularsOf(offer),
  };
}

function particularsOf(offer: Offer): object {
  switch (offer.kind) {
    case "flight": {
      const { fareFamily, canHold, perTraveler, slices } = offer;
      const journeys = slices.map(({ segments }) =>
        segments.map(
          ({ carrier, flightNumber, departure, arrival, cabin }) =>
            `${carrier}${flightNumber} ${departure.airport} ${departure.at} to ${arrival.airport} ${arrival.at}, ${cabin}`,
        ),
      );
      return { perTraveler: Number(toDecimal(perTraveler)), fareFamily, canHold, journeys };
    }
    case "hotel": {
      const { checkIn, checkOut } = offer;
      const { stars, amenities, address } = offer.property;
      const nightly = Number(toDecimal(nightlyOf(offer)));
      return { checkIn, checkOut, address, nightly, stars, amenities, room: offer.roomName };
    }
    case "car": {
      const { carClass, seats, pickUp, dropOff } = offer;
      return { carClass, seats, pickUp, dropOff };
    }
  }
}
