import { z } from "zod";
import { airlineName } from "@/lib/travel/airlines";
import { divide, zero } from "@/lib/travel/money";
import { cabinSchema, type FlightOffer, type Segment, type Terms } from "@/lib/travel/offer";
import { headCount, type Party } from "@/lib/travel/party";
import { airportTimeZone } from "@/lib/travel/places/airports";
import { checkInCloses, flightOfferOf, operationOf, type SoldSegment } from "../../flight-offer";
import { flyerTypesOf } from "../../flyers";
import { instantOf, isComplete, moneyOf } from "../../parsing";

export const handleSchema = z.object({
  offerId: z.string(),
  /** Oldest first. */
  passengerIds: z.array(z.string()),
  segmentIds: z.array(z.string()).optional(),
});
type Handle = z.infer<typeof handleSchema>;

const airportSchema = z.object({
  iata_code: z.string().length(3),
  time_zone: z.string().nullish(),
});

const segmentSchema = z.object({
  id: z.string().default(""),
  origin: airportSchema,
  destination: airportSchema,
  departing_at: z.string(),
  arriving_at: z.string(),
  marketing_carrier: z.object({ iata_code: z.string().length(2), name: z.string().optional() }),
  marketing_carrier_flight_number: z.string(),
  operating_carrier: z
    .object({ iata_code: z.string().nullish(), name: z.string().nullish() })
    .nullish(),
  stops: z.array(z.unknown()).nullish(),
  passengers: z.array(
    z.object({
      passenger_id: z.string(),
      cabin_class: cabinSchema.nullable().catch(null),
      fare_basis_code: z.string().nullish(),
      baggages: z.array(z.object({ type: z.string(), quantity: z.int() })).optional(),
    }),
  ),
});

const passengerSchema = z.object({
  id: z.string(),
  type: z.string().nullish(),
  age: z.number().nullish(),
});

const refundSchema = z.object({
  allowed: z.boolean(),
  penalty_amount: z.string().nullish(),
  penalty_currency: z.string().nullish(),
});

const offerSchema = z.object({
  id: z.string().min(1),
  total_amount: z.string(),
  total_currency: z.string().regex(/^[A-Z]{3}$/),
  tax_amount: z.string().nullish(),
  passenger_identity_documents_required: z.boolean().nullish(),
  passengers: z.array(passengerSchema),
  slices: z.array(
    z.object({ fare_brand_name: z.string().nullish(), segments: z.array(segmentSchema) }),
  ),
  payment_requirements: z.object({ requires_instant_payment: z.boolean() }).nullish(),
  conditions: z.object({ refund_before_departure: refundSchema.nullish() }).nullish(),
});
type RawOffer = z.infer<typeof offerSchema>;

/** Null if it is unreadable. */
export function readOffer(data: unknown, party: Party): FlightOffer | null {
  const offer = offerSchema.safeParse(data).data;
  return offer?.passengers.length === headCount(party) ? offerOf(offer, party) : null;
}

function offerOf(offer: RawOffer, party: Party): FlightOffer | null {
  const currency = offer.total_currency;
  const passengerIds = offer.passengers.toSorted((a, b) => ageOf(b) - ageOf(a)).map(({ id }) => id);
  const slices = offer.slices.map(({ fare_brand_name: brand, segments }) => {
    const flights = segments.map((each) =>
      soldSegmentOf(each, passengerIds[0], brand ?? undefined),
    );
    return isComplete(flights) ? flights : null;
  });
  const total = moneyOf(offer.total_amount, currency);
  const taxes = moneyOf(offer.tax_amount ?? 0, currency);
  const departsAt = slices[0]?.[0]?.departure.at;
  if (!total || !taxes || !departsAt || !isComplete(slices)) return null;
  const cancellation = cancellationOf(offer);
  const isFullyRefundable = cancellation.kind === "refundable" && cancellation.penalty?.minor === 0;
  // There is no price for each traveler. No adult pays more than if the children flew free.
  const adultFares = flyerTypesOf(party).filter((type) => type === "adult").length;
  const segmentIds = offer.slices.flatMap(({ segments }) => segments.map(({ id }) => id));
  const handle: Handle = { offerId: offer.id, passengerIds, segmentIds };
  const sold = flightOfferOf({
    supplier: "duffel",
    slices,
    party,
    total,
    taxes,
    fees: zero(currency),
    travelerTotals: [divide(total, adultFares)],
    // Only an order states a void window, so none is counted on unless the fare refunds in full.
    terms: { cancellation, ...(isFullyRefundable && { voidableUntil: checkInCloses(departsAt) }) },
    canHold: offer.payment_requirements?.requires_instant_payment === false,
    handle,
  });
  if (!sold) return null;
  const needsPassports = offer.passenger_identity_documents_required || undefined;
  return { ...sold, needsExactAges: true, ...(needsPassports && { needsPassports }) };
}

function ageOf({ type, age }: z.infer<typeof passengerSchema>): number {
  return age ?? (type === "infant_without_seat" ? -1 : 99);
}

function cancellationOf({ conditions, total_currency }: RawOffer): Terms["cancellation"] {
  const refund = conditions?.refund_before_departure;
  if (!refund) return { kind: "unknown" };
  if (!refund.allowed) return { kind: "nonrefundable" };
  const isOwnCurrency = refund.penalty_currency === total_currency;
  const penalty = isOwnCurrency && moneyOf(refund.penalty_amount ?? undefined, total_currency);
  return penalty ? { kind: "refundable", penalty } : { kind: "refundable" };
}

function soldSegmentOf(
  segment: z.infer<typeof segmentSchema>,
  adultId: string | undefined,
  brand: string | undefined,
): SoldSegment | null {
  const departure = stopOf(segment.origin, segment.departing_at);
  const arrival = stopOf(segment.destination, segment.arriving_at);
  if (!departure || !arrival) return null;
  const { iata_code: carrier, name } = segment.marketing_carrier;
  const { passengers, operating_carrier: operating, stops } = segment;
  const fare = passengers.find(({ passenger_id }) => passenger_id === adultId) ?? passengers[0];
  return {
    carrier,
    carrierName: name ?? airlineName(carrier),
    flightNumber: segment.marketing_carrier_flight_number.replace(/^0+(?=\d)/, ""),
    departure,
    arrival,
    cabin: fare?.cabin_class ?? null,
    ...operationOf(
      carrier,
      { carrier: operating?.iata_code, name: operating?.name },
      stops?.length,
    ),
    bookingClass: fare?.fare_basis_code?.[0],
    brand,
    checkedBags: fare?.baggages
      ?.filter(({ type }) => type === "checked")
      .reduce((count, { quantity }) => count + quantity, 0),
  };
}

function stopOf(airport: z.infer<typeof airportSchema>, time: string): Segment["departure"] | null {
  const at = instantOf(time, airport.time_zone ?? airportTimeZone(airport.iata_code));
  return at ? { airport: airport.iata_code, at } : null;
}
