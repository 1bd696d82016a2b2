import { digestOf } from "@/lib/platform/digest";
import { extraKey } from "@/lib/travel/extra";
import type { Money } from "@/lib/travel/money";
import { type Offer, segmentsOf } from "@/lib/travel/offer";
import { type Instant, MINUTE_MS } from "@/lib/travel/time";
import { type CancellationLine, firstDeadlineOf } from "./cancellation-line";

const QUOTE_LIFETIME_MS = 15 * MINUTE_MS;

/** A quote never outlives the terms on which it gives something up. */
export function expiryOf(now: Date, givenUp: CancellationLine[]): Instant {
  return new Date(
    Math.min(now.getTime() + QUOTE_LIFETIME_MS, firstDeadlineOf(givenUp)),
  ).toISOString();
}

/** All that one Confirm agrees to: what is bought, what is taken off it, and what is given up. */
export function consentDigestOf(
  bought: { offer: Offer; discount?: Money }[],
  givenUp: CancellationLine[],
): string {
  return digestOf([
    termsDigestOf(bought.map(({ offer }) => offer)),
    bought.map(({ discount }) => discount ?? null),
    givenUp.map(({ tripId, position, way, refund }) => [tripId, position, way, refund]),
  ]);
}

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
        ...(offer.extras ?? []).map(extraKey),
      ];
    case "hotel":
      return [offer.checkIn, offer.checkOut, offer.rooms, offer.breakfastIncluded];
    case "car":
      return [offer.pickUp, offer.dropOff, offer.carClass, offer.unlimitedMileage];
  }
}
