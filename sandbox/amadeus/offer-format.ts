import { z } from "zod";
import { airline } from "../flights/airlines";
import { FAMILIES, fareBasisOf } from "../flights/fare-families";
import {
  type Fare,
  type FareRequest,
  type Price,
  partyPrice,
  type TravelerType,
  totalMinorOf,
  validatingCarrier,
} from "../flights/fares";
import { arrivalOf, departureOf, elapsedMinutes, type Flight } from "../flights/schedule";
import { identifyFare } from "../flights/shop";
import { airport } from "../geography/airports";
import { cityCodeOf } from "../geography/metro-areas";
import { type Extra, extrasMinorOf, type WantedExtra } from "../orders/extras";
import { first } from "../support/lists";
import { decimal, sellingCurrency } from "../support/money";
import { AGENCY_ZONE, isoDuration, wallTime } from "../support/time";
import type { World } from "../world/world";

const travelerTypeSchema = z.enum([
  "ADULT",
  "SENIOR",
  "YOUNG",
  "STUDENT",
  "CHILD",
  "SEATED_INFANT",
  "HELD_INFANT",
]);

export function travelerTypeOf(type: z.infer<typeof travelerTypeSchema>): TravelerType {
  if (type === "HELD_INFANT") return "infant";
  return type === "CHILD" || type === "SEATED_INFANT" ? "child" : "adult";
}

export const searchedTravelerSchema = z.object({
  id: z.string(),
  travelerType: travelerTypeSchema,
  associatedAdultId: z.string().optional(),
});

const endSchema = z.object({ iataCode: z.string(), at: z.iso.datetime({ local: true }) });
const segmentSchema = z.object({
  carrierCode: z.string(),
  number: z.string(),
  departure: endSchema,
  arrival: endSchema,
});

const servicesSchema = z.object({
  chargeableSeat: z.object({ number: z.string() }).optional(),
  chargeableCheckedBags: z.object({ quantity: z.int().min(0).max(9) }).optional(),
});

/** The parts of an offer, sent back by a client, that say which fare it is. */
export const postedOfferSchema = z.object({
  type: z.literal("flight-offer"),
  id: z.string(),
  source: z.literal("GDS"),
  itineraries: z.array(z.object({ segments: z.array(segmentSchema).min(1) })).min(1),
  price: z.object({ currency: z.string(), total: z.string(), grandTotal: z.string().optional() }),
  validatingAirlineCodes: z.array(z.string()).min(1),
  travelerPricings: z
    .array(
      z.object({
        travelerId: z.string(),
        travelerType: travelerTypeSchema,
        fareDetailsBySegment: z
          .array(z.object({ class: z.string(), additionalServices: servicesSchema.optional() }))
          .min(1),
      }),
    )
    .min(1),
});
export type PostedOffer = z.infer<typeof postedOfferSchema>;

/** A bag counts only if it is asked for on every flight. */
export function wantedExtrasOf({ travelerPricings }: PostedOffer): WantedExtra[] {
  return travelerPricings.flatMap(({ fareDetailsBySegment }, traveler) => {
    const services = fareDetailsBySegment.map(({ additionalServices }) => additionalServices);
    const seats = services.flatMap((each, segment) =>
      each?.chargeableSeat ? { traveler, seat: { segment, name: each.chargeableSeat.number } } : [],
    );
    const bags = Math.min(...services.map((each) => each?.chargeableCheckedBags?.quantity ?? 0));
    return [...seats, ...Array<WantedExtra>(bags).fill({ traveler })];
  });
}

export function fareOfOffer(world: World, offer: PostedOffer): FareRequest | undefined {
  const pricings = offer.travelerPricings;
  return identifyFare(world, {
    supplier: "amadeus",
    currency: sellingCurrency(offer.price.currency),
    party: pricings.map(({ travelerType }) => travelerTypeOf(travelerType)),
    bookingClasses: first(pricings).fareDetailsBySegment.map((details) => details.class),
    slices: offer.itineraries.map(({ segments }) =>
      segments.map(({ carrierCode, number, departure, arrival }) => ({
        carrier: carrierCode,
        number: Number(number),
        from: departure.iataCode,
        to: arrival.iataCode,
        date: departure.at.slice(0, 10),
      })),
    ),
  });
}

type OfferFrame = {
  id: string;
  travelerIds: string[];
  ticketByMs: number;
  seats?: number;
  isInstant?: boolean;
  extras?: Extra[];
  /** What an order adds to each of its segments. */
  segmentStates?: object[];
};

const duration = (flights: readonly Flight[]): string => isoDuration(elapsedMinutes(flights));

function segmentOf(flight: Flight, index: number, frame: OfferFrame): object {
  return {
    departure: { iataCode: flight.from, at: departureOf(flight).dateTime },
    arrival: { iataCode: flight.to, at: arrivalOf(flight).dateTime },
    carrierCode: flight.carrier,
    number: String(flight.number),
    aircraft: { code: flight.aircraft },
    operating: { carrierCode: flight.operator ?? flight.carrier },
    duration: duration([flight]),
    id: String(index + 1),
    numberOfStops: flight.via ? 1 : 0,
    stops: flight.via && [{ iataCode: flight.via, duration: "PT40M" }],
    blacklistedInEU: false,
    ...frame.segmentStates?.[index],
  };
}

const amountsOf = (price: Price, currency: string): object => ({
  currency,
  total: decimal(totalMinorOf(price), currency),
  base: decimal(price.baseMinor, currency),
});

function servicesOn(extras: Extra[], traveler: number, segment: number): object | undefined {
  const own = extras.filter((extra) => extra.traveler === traveler);
  const number = own.find(({ seat }) => seat?.segment === segment)?.seat?.name;
  const quantity = own.filter(({ seat }) => !seat).length;
  if (!number && quantity === 0) return undefined;
  return {
    ...(number && { chargeableSeat: { number } }),
    ...(quantity > 0 && { chargeableCheckedBags: { quantity } }),
  };
}

function serviceAmountsOf(extras: Extra[], currency: string): object[] | undefined {
  if (extras.length === 0) return undefined;
  return Object.entries({
    SEATS: extras.filter(({ seat }) => seat),
    CHECKED_BAGS: extras.filter(({ seat }) => !seat),
  }).map(([type, some]) => ({ type, amount: decimal(extrasMinorOf(some), currency) }));
}

function travelerPricings(fare: Fare, { travelerIds, extras = [] }: OfferFrame): object[] {
  const { brand, cabin, bookingClass, checkedBags } = FAMILIES[fare.family];
  const idsOf = (type: TravelerType): string[] =>
    travelerIds.filter((_, index) => fare.party[index] === type);
  return fare.party.map((type, index) => ({
    travelerId: travelerIds[index],
    fareOption: "STANDARD",
    travelerType: type === "infant" ? "HELD_INFANT" : type.toUpperCase(),
    associatedAdultId: idsOf("adult")[idsOf("infant").indexOf(travelerIds[index] ?? "")],
    price: amountsOf(fare.prices[type], fare.currency),
    fareDetailsBySegment: fare.slices.flat().map((_, segment) => ({
      segmentId: String(segment + 1),
      cabin: cabin.toUpperCase(),
      fareBasis: fareBasisOf(fare.family),
      ...(brand && { brandedFare: fare.family, brandedFareLabel: brand }),
      class: bookingClass,
      includedCheckedBags: { quantity: type === "infant" ? 0 : checkedBags },
      additionalServices: servicesOn(extras, index, segment),
    })),
  }));
}

export function offerOf(fare: Fare, frame: OfferFrame): object {
  const flights = fare.slices.flat();
  const price = partyPrice(fare);
  const deadline = wallTime(frame.ticketByMs, AGENCY_ZONE);
  const { checkedBags, isRefundable } = FAMILIES[fare.family];
  const noFee = decimal(0, fare.currency);
  return {
    type: "flight-offer",
    id: frame.id,
    source: "GDS",
    instantTicketingRequired: frame.isInstant ?? false,
    nonHomogeneous: false,
    oneWay: false,
    lastTicketingDate: deadline.date,
    lastTicketingDateTime: `${deadline.dateTime.slice(0, 16)}:00`,
    numberOfBookableSeats: frame.seats,
    itineraries: fare.slices.map((slice) => ({
      duration: duration(slice),
      segments: slice.map((flight) => segmentOf(flight, flights.indexOf(flight), frame)),
    })),
    price: {
      ...amountsOf(price, fare.currency),
      fees: ["SUPPLIER", "TICKETING"].map((type) => ({ amount: noFee, type })),
      additionalServices: serviceAmountsOf(frame.extras ?? [], fare.currency),
      grandTotal: decimal(totalMinorOf(price) + extrasMinorOf(frame.extras), fare.currency),
      billingCurrency: fare.currency,
    },
    pricingOptions: {
      fareType: ["PUBLISHED"],
      includedCheckedBagsOnly: checkedBags > 0,
    },
    fareRules: { rules: [{ category: "REFUND", ...(!isRefundable && { notApplicable: true }) }] },
    validatingAirlineCodes: [validatingCarrier(fare)],
    travelerPricings: travelerPricings(fare, frame),
  };
}

export function dictionariesOf(fares: readonly Fare[]): object {
  const flights = fares.flatMap(({ slices }) => slices.flat());
  const locations = flights
    .flatMap(({ from, to }) => [from, to])
    .map((code) => [code, { cityCode: cityCodeOf(code), countryCode: airport(code).country }]);
  return {
    locations: Object.fromEntries(locations),
    carriers: Object.fromEntries(flights.map(({ carrier }) => [carrier, airline(carrier).name])),
  };
}
