import { airlineName } from "@/lib/travel/airlines";
import { zero } from "@/lib/travel/money";
import type { Cabin, FlightOffer, Segment, Terms } from "@/lib/travel/offer";
import type { Party } from "@/lib/travel/party";
import { airportTimeZone } from "@/lib/travel/places/airports";
import { addDays, type Day, type Instant } from "@/lib/travel/time";
import { checkInCloses, flightOfferOf, operationOf, type SoldSegment } from "../../flight-offer";
import { earliest, instantOf, isComplete, moneyOf } from "../../parsing";
import type { Handle, SoldFlight } from "./handle";
import {
  itinerarySchema,
  type Passenger,
  pricingSchema,
  type Schedule,
  type ShopReply,
  type Stop,
} from "./shop-reply";

const CABINS = new Map<string | undefined, Cabin>([
  ["Y", "economy"],
  ["S", "premium_economy"],
  ["C", "business"],
  ["J", "business"],
  ["F", "first"],
  ["P", "first"],
]);

type Flown = Pick<Schedule, "carrier" | "stopCount"> & Pick<Segment, "departure" | "arrival">;
type Sold = { segment: SoldSegment; flight: SoldFlight };
type Buyer = { party: Party; voidWindowEnd: Instant };

/** One entry for each fare on sale, null where it cannot be read. */
export function offersIn(reply: ShopReply, buyer: Buyer): (FlightOffer | null)[] {
  return reply.itineraryGroups.flatMap(({ groupDescription, itineraries }) =>
    itineraries.flatMap((entry) => {
      const itinerary = itinerarySchema.safeParse(entry).data;
      if (!itinerary) return [null];
      const slices = itinerary.legs.map(({ ref }, index) =>
        flownOn(reply, ref, groupDescription.legDescriptions[index]?.departureDate),
      );
      return itinerary.pricingInformation
        .filter((pricing) => pricing.fare !== undefined || pricing.soldOut === undefined)
        .map((pricing) => (isComplete(slices) ? offerOf(reply, slices, pricing, buyer) : null));
    }),
  );
}

function flownOn(reply: ShopReply, legId: number, day: Day | undefined): Flown[] | null {
  const leg = reply.legDescs.get(legId);
  if (!leg || !day) return null;
  const flights = leg.schedules.map(({ ref, departureDateAdjustment }) => {
    const schedule = reply.scheduleDescs.get(ref);
    if (!schedule) return null;
    const departsOn = addDays(day, departureDateAdjustment);
    const departure = stopOf(schedule.departure, departsOn);
    const arrival = stopOf(schedule.arrival, departsOn);
    const { carrier, stopCount } = schedule;
    return departure && arrival && { carrier, stopCount, departure, arrival };
  });
  return isComplete(flights) ? flights : null;
}

function stopOf({ airport, time, dateAdjustment }: Stop, day: Day): Segment["departure"] | null {
  const at = instantOf(`${addDays(day, dateAdjustment)}T${time}`, airportTimeZone(airport));
  return at ? { airport, at: at.replace(/Z$/, "+00:00") } : null;
}

function offerOf(
  reply: ShopReply,
  flown: Flown[][],
  pricing: unknown,
  { party, voidWindowEnd }: Buyer,
): FlightOffer | null {
  const fare = pricingSchema.safeParse(pricing).data?.fare;
  const passengers = fare?.passengerInfoList.map(({ passengerInfo }) => passengerInfo) ?? [];
  const slices = passengers[0] && soldOn(reply, flown, passengers[0]);
  const departsAt = flown[0]?.[0]?.departure.at;
  if (!fare || !slices || !departsAt) return null;
  const { totalPrice, totalTaxAmount, currency } = fare.totalFare;
  const total = moneyOf(totalPrice, currency);
  const taxes = moneyOf(totalTaxAmount, currency);
  const travelerTotals = passengers.map((one) =>
    moneyOf(one.passengerTotalFare.totalFare, currency),
  );
  if (!total || !taxes || !isComplete(travelerTotals)) return null;
  const handle: Handle = {
    slices: slices.map((slice) => slice.map(({ flight }) => flight)),
    validatingCarrier: fare.validatingCarrierCode || null,
  };
  return flightOfferOf({
    supplier: "sabre",
    slices: slices.map((slice) => slice.map(({ segment }) => segment)),
    party,
    total,
    taxes,
    fees: zero(currency),
    travelerTotals,
    terms: {
      cancellation: cancellationOf(passengers),
      voidableUntil: earliest([voidWindowEnd, checkInCloses(departsAt)]),
    },
    canHold: true,
    handle,
  });
}

/** Pairs each flight with its fare. Fares and bags count flights across all the slices. */
function soldOn(reply: ShopReply, slices: Flown[][], passenger: Passenger): Sold[][] | null {
  const flights = slices.flat();
  const fares = passenger.fareComponents.flatMap(({ ref, segments }) => {
    const brand = reply.fareComponentDescs.get(ref)?.brand;
    return segments.flatMap(({ segment }) => (segment ? [{ ...segment, brand }] : []));
  });
  const sell = (flown: Flown): Sold | null => {
    const position = flights.indexOf(flown);
    const fare = fares[position];
    if (!fare) return null;
    const { carrier, departure, arrival } = flown;
    const segment: SoldSegment = {
      carrier: carrier.marketing,
      carrierName: airlineName(carrier.marketing),
      flightNumber: String(carrier.marketingFlightNumber),
      departure,
      arrival,
      cabin: CABINS.get(fare.cabinCode) ?? null,
      ...operationOf(carrier.marketing, { carrier: carrier.operating }, flown.stopCount),
      bookingClass: fare.bookingCode,
      brand: fare.brand?.brandName ?? fare.brand?.code,
      checkedBags: bagsOn(reply, passenger, position),
    };
    return { segment, flight: soldFlightOf(flown, fare.bookingCode, fare.brand?.code) };
  };
  const sold = slices.map((slice) => slice.map(sell)).map((all) => (isComplete(all) ? all : null));
  return isComplete(sold) && fares.length === flights.length ? sold : null;
}

function soldFlightOf(flown: Flown, bookingClass: string, brandCode?: string): SoldFlight {
  const { carrier, departure, arrival } = flown;
  return {
    carrier: carrier.marketing,
    operatedBy: carrier.operating ?? carrier.marketing,
    number: carrier.marketingFlightNumber,
    from: departure.airport,
    to: arrival.airport,
    departsAt: departure.at.slice(0, 19),
    arrivesAt: arrival.at.slice(0, 19),
    bookingClass,
    brandCode: brandCode ?? null,
  };
}

function bagsOn(reply: ShopReply, passenger: Passenger, position: number): number | undefined {
  const entry = passenger.baggageInformation.find(({ segments }) =>
    segments.some(({ id }) => id === position),
  );
  const allowance = entry && reply.baggageAllowanceDescs.get(entry.allowance.ref);
  if (allowance?.weight === undefined) return allowance?.pieceCount;
  return allowance.pieceCount ?? Math.sign(allowance.weight);
}

function cancellationOf(passengers: Passenger[]): Terms["cancellation"] {
  if (passengers.some(({ nonRefundable }) => nonRefundable)) return { kind: "nonrefundable" };
  const isStated = passengers.every(({ nonRefundable }) => nonRefundable === false);
  return { kind: isStated ? "refundable" : "unknown" };
}
