import { z } from "zod";
import { airlineName } from "@/lib/travel/airlines";
import { type Money, subtract } from "@/lib/travel/money";
import { cabinSchema, type FlightOffer, type Segment, type Terms } from "@/lib/travel/offer";
import { headCount, type Party } from "@/lib/travel/party";
import { airportTimeZone } from "@/lib/travel/places/airports";
import { flightOfferOf, operationOf, type SoldSegment } from "../flight-offer";
import { instantOf, inTitleCase, isComplete, lenientList, moneyOf } from "../parsing";
import { CABIN_CODES } from "./search-request";

const stopSchema = z.object({ iataCode: z.string().length(3), at: z.string() });

const segmentSchema = z.object({
  id: z.string(),
  carrierCode: z.string().length(2),
  number: z.string(),
  departure: stopSchema,
  arrival: stopSchema,
  operating: z
    .object({ carrierCode: z.string().optional(), carrierName: z.string().optional() })
    .optional(),
  numberOfStops: z.int().optional(),
});

const fareDetailSchema = z.object({
  segmentId: z.string(),
  cabin: z.string().optional(),
  class: z.string().optional(),
  brandedFare: z.string().optional(),
  brandedFareLabel: z.string().optional(),
  includedCheckedBags: z
    .object({ quantity: z.int().optional(), weight: z.number().optional() })
    .optional(),
});

export const priceSchema = z.object({
  currency: z.string().regex(/^[A-Z]{3}$/),
  billingCurrency: z.string().optional(),
  base: z.string().optional(),
  total: z.string(),
  grandTotal: z.string().optional(),
});

const fareRulesSchema = z.object({
  currency: z.string().optional(),
  rules: lenientList(
    z.object({
      category: z.string(),
      notApplicable: z.boolean().optional(),
      maxPenaltyAmount: z.string().optional(),
    }),
  ),
});

const offerSchema = z.object({
  instantTicketingRequired: z.boolean().optional(),
  itineraries: z.array(z.object({ segments: z.array(segmentSchema) })),
  price: priceSchema,
  fareRules: fareRulesSchema.optional().catch(undefined),
  travelerPricings: z.array(
    z.object({
      price: z.object({ total: z.string() }),
      fareDetailsBySegment: z.array(fareDetailSchema),
    }),
  ),
});

export type RawOffer = FlightOffer["handle"];

/** The handle is the supplier's offer untouched, since pricing and holding need all of it back. */
export function readOffer(raw: RawOffer, party: Party): FlightOffer | null {
  const offer = offerSchema.safeParse(raw).data;
  if (offer?.travelerPricings.length !== headCount(party)) return null;
  const { price, travelerPricings } = offer;
  const total = amountToPay(price);
  const fare = moneyOf(price.total, price.currency);
  const base = moneyOf(price.base ?? price.total, price.currency);
  const travelerTotals = travelerPricings.map((each) => moneyOf(each.price.total, price.currency));
  const fareDetails = travelerPricings[0]?.fareDetailsBySegment ?? [];
  const slices = offer.itineraries.map(({ segments }) => {
    const sold = segments.map((segment) => soldSegmentOf(segment, fareDetails));
    return isComplete(sold) ? sold : null;
  });
  if (!total || !fare || !base || !isComplete(travelerTotals) || !isComplete(slices)) return null;
  return flightOfferOf({
    supplier: "amadeus",
    slices,
    party,
    total,
    taxes: subtract(fare, base),
    fees: subtract(total, fare),
    travelerTotals,
    terms: { cancellation: cancellationOf(offer, total) },
    canHold: !offer.instantTicketingRequired,
    handle: raw,
  });
}

/** `total` leaves out fees. Null if the bill comes in a currency that the price does not state. */
export function amountToPay(price: z.infer<typeof priceSchema>): Money | null {
  if ((price.billingCurrency ?? price.currency) !== price.currency) return null;
  return moneyOf(price.grandTotal ?? price.total, price.currency);
}

/** `pricingOptions.refundableFare` only echoes a search filter, and says nothing of the fare. */
function cancellationOf(
  { fareRules, travelerPricings }: z.infer<typeof offerSchema>,
  total: Money,
): Terms["cancellation"] {
  const refund = fareRules?.rules.find(({ category }) => category === "REFUND");
  if (!refund) return { kind: "unknown" };
  if (refund.notApplicable) return { kind: "nonrefundable" };
  const each = moneyOf(refund.maxPenaltyAmount, fareRules?.currency ?? total.currency);
  if (each?.currency !== total.currency) return { kind: "refundable" };
  const penalty = { ...each, minor: each.minor * travelerPricings.length };
  return penalty.minor < total.minor ? { kind: "refundable", penalty } : { kind: "nonrefundable" };
}

function soldSegmentOf(
  segment: z.infer<typeof segmentSchema>,
  fareDetails: z.infer<typeof fareDetailSchema>[],
): SoldSegment | null {
  const [departure, arrival] = [stopOf(segment.departure), stopOf(segment.arrival)];
  if (!departure || !arrival) return null;
  const fare = fareDetails.find(({ segmentId }) => segmentId === segment.id);
  const bags = fare?.includedCheckedBags;
  return {
    carrier: segment.carrierCode,
    carrierName: airlineName(segment.carrierCode),
    flightNumber: segment.number,
    departure,
    arrival,
    cabin: cabinSchema.options.find((cabin) => CABIN_CODES[cabin] === fare?.cabin) ?? null,
    ...operationOf(segment.carrierCode, operatorOf(segment), segment.numberOfStops),
    bookingClass: fare?.class,
    brand: fare?.brandedFareLabel ?? fare?.brandedFare,
    checkedBags: bags?.quantity ?? (bags?.weight ? 1 : undefined),
  };
}

/** A regional partner may come with a name and no code. Where there is a code, we name it. */
function operatorOf({ operating }: z.infer<typeof segmentSchema>): {
  carrier?: string;
  name?: string;
} {
  const { carrierCode: carrier, carrierName } = operating ?? {};
  return carrier ? { carrier } : { name: carrierName && inTitleCase(carrierName) };
}

function stopOf({ iataCode, at }: z.infer<typeof stopSchema>): Segment["departure"] | null {
  const instant = instantOf(at, airportTimeZone(iataCode));
  return instant ? { airport: iataCode, at: instant } : null;
}
