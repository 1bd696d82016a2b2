import { digestOf } from "@/lib/platform/digest";
import { type Offer, segmentsOf } from "@/lib/travel/offer";

/** What is bought and on what conditions, apart from its price. */
export function conditionsDigestOf(offer: Offer): string {
  // The void window is left out: it moves with the clock, and is no promise to the traveler.
  const { payment, cancellation } = offer.terms;
  return digestOf([offer.key, payment, cancellation, offer.price.hasUnknownFees, goodsOf(offer)]);
}

/** Equal for two sets of offers exactly when consent to one is consent to the other. */
export function termsDigestOf(offers: Offer[]): string {
  return digestOf(
    offers.map((offer) => [conditionsDigestOf(offer), offer.price.dueNow, offer.price.dueLater]),
  );
}

function goodsOf(offer: Offer): unknown {
  switch (offer.kind) {
    case "flight":
      return [
        segmentsOf(offer).map(({ carrierName: _display, ...flight }) => flight),
        offer.fareFamily,
        offer.checkedBags,
      ];
    case "hotel":
      return [offer.checkIn, offer.checkOut, offer.rooms, offer.breakfastIncluded];
    case "car":
      return [offer.pickUp, offer.dropOff, offer.carClass, offer.unlimitedMileage];
  }
}
