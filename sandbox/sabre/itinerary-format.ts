import { FAMILIES, fareBasisOf } from "../flights/fare-families";
import {
  type Fare,
  mainFlight,
  type Price,
  partyPrice,
  ticketDeadlineMs,
  totalMinorOf,
  validatingCarrier,
} from "../flights/fares";
import { arrivalOf, departureOf, elapsedMinutes, type Flight, lengthKm } from "../flights/schedule";
import { seatsLeft } from "../flights/shop";
import { airport } from "../geography/airports";
import { KM_PER_MILE } from "../geography/distance";
import { cityCodeOf } from "../geography/metro-areas";
import { first, groupBy, last } from "../support/lists";
import { decimal } from "../support/money";
import { AGENCY_ZONE, daysBetween, type WallTime, wallTime } from "../support/time";
import type { World } from "../world/world";
import { CABIN_CODES, travelerTypeOf } from "./codes";

/** A list of descriptions, each written once and pointed to by its id. */
class Descriptions {
  private readonly byContent = new Map<string, { id: number }>();

  refTo(description: object): { ref: number } {
    const content = JSON.stringify(description);
    const entry = this.byContent.get(content) ?? { id: this.byContent.size + 1, ...description };
    this.byContent.set(content, entry);
    return { ref: entry.id };
  }

  /** Reversed, because an id is not a position and a client must not take it for one. */
  toJSON(): object[] {
    return [...this.byContent.values()].reverse();
  }
}

type Lists = Record<
  "scheduleDescs" | "legDescs" | "fareComponentDescs" | "baggageAllowanceDescs",
  Descriptions
>;
type Context = { world: World; lists: Lists; passengerCodes: string[] };

function endOf(code: string, { time, offset }: WallTime): object {
  const { country } = airport(code);
  return { airport: code, city: cityCodeOf(code), country, time: `${time}${offset}` };
}

function scheduleOf(flight: Flight): object {
  const arrival = arrivalOf(flight);
  const dateAdjustment = daysBetween(flight.date, arrival.date) || undefined;
  return {
    frequency: "SMTWTFS",
    stopCount: flight.via ? 1 : 0,
    hiddenStops: flight.via && [{ airport: flight.via }],
    eTicketable: true,
    totalMilesFlown: Math.round(lengthKm(flight) / KM_PER_MILE),
    elapsedTime: elapsedMinutes([flight]),
    departure: endOf(flight.from, departureOf(flight)),
    arrival: { ...endOf(flight.to, arrival), dateAdjustment },
    carrier: {
      marketing: flight.carrier,
      marketingFlightNumber: flight.number,
      operating: flight.operator ?? flight.carrier,
      operatingFlightNumber: flight.number,
      equipment: { code: flight.aircraft },
    },
  };
}

function legOf({ lists }: Context, slice: Flight[]): object {
  const schedules = slice.map((flight) => ({
    ...lists.scheduleDescs.refTo(scheduleOf(flight)),
    departureDateAdjustment: daysBetween(first(slice).date, flight.date) || undefined,
  }));
  return lists.legDescs.refTo({ elapsedTime: elapsedMinutes(slice), schedules });
}

function amountsOf(price: Price, currency: string): object {
  const base = Number(decimal(price.baseMinor, currency));
  return {
    totalTaxAmount: Number(decimal(price.taxMinor, currency)),
    currency,
    baseFareAmount: base,
    baseFareCurrency: currency,
    equivalentAmount: base,
    equivalentCurrency: currency,
  };
}

function fareComponentsOf({ world, lists }: Context, fare: Fare, passengerCode: string): object[] {
  const { brand, cabin, bookingClass } = FAMILIES[fare.family];
  const cabinCode = CABIN_CODES[cabin];
  const segment = { bookingCode: bookingClass, cabinCode, seatsAvailable: seatsLeft(world, fare) };
  return fare.slices.map((slice) => ({
    ...lists.fareComponentDescs.refTo({
      governingCarrier: mainFlight(slice).carrier,
      fareBasisCode: fareBasisOf(fare.family),
      farePassengerType: passengerCode,
      vendorCode: "ATP",
      cabinCode,
      ...(brand && { brand: { code: fare.family, brandName: brand } }),
      segments: slice.map(() => ({ segment: {} })),
    }),
    beginAirport: first(slice).from,
    endAirport: last(slice).to,
    segments: slice.map(() => ({ segment })),
  }));
}

function passengerInfoOf(context: Context, fare: Fare, code: string, count: number): object {
  const type = travelerTypeOf(code);
  const price = fare.prices[type];
  const { isRefundable, checkedBags } = FAMILIES[fare.family];
  const flights = fare.slices.flat();
  const allowance = context.lists.baggageAllowanceDescs.refTo({
    pieceCount: type === "infant" ? 0 : checkedBags,
  });
  return {
    passengerType: code,
    passengerNumber: count,
    nonRefundable: !isRefundable,
    fareComponents: fareComponentsOf(context, fare, code),
    passengerTotalFare: {
      totalFare: Number(decimal(totalMinorOf(price), fare.currency)),
      ...amountsOf(price, fare.currency),
    },
    baggageInformation: fare.slices.map((slice) => ({
      provisionType: "A",
      airlineCode: mainFlight(slice).carrier,
      segments: slice.map((flight) => ({ id: flights.indexOf(flight) })),
      allowance,
    })),
  };
}

function pricingOf(context: Context, fare: Fare): object {
  const deadline = wallTime(ticketDeadlineMs(fare, context.world.nowMs()), AGENCY_ZONE);
  const price = partyPrice(fare);
  const groups = [...groupBy(context.passengerCodes, (code) => code)];
  return {
    pricingSubsource: "MIP",
    distributionModel: "ATPCO",
    fare: {
      validatingCarrierCode: validatingCarrier(fare),
      vita: true,
      eTicketable: true,
      lastTicketDate: deadline.date,
      lastTicketTime: deadline.time.slice(0, 5),
      governingCarriers: fare.slices.map((slice) => mainFlight(slice).carrier).join(" "),
      passengerInfoList: groups.map(([code, { length }]) => ({
        passengerInfo: passengerInfoOf(context, fare, code, length),
      })),
      totalFare: {
        totalPrice: Number(decimal(totalMinorOf(price), fare.currency)),
        ...amountsOf(price, fare.currency),
      },
    },
  };
}

const VERSION = "7.2.2";
const TRANSACTION = { severity: "Info", type: "WORKERTHREAD", code: "TRANSACTIONID", text: "0" };

type Message = { severity: "Info" | "Error"; type: string; code: string; text: string };

/** Finding nothing and failing both arrive as HTTP 200 with errors; only the texts differ. */
export function emptyReply(...reasons: Message[]): Response {
  const closing = { severity: "Error", type: "ERR", code: "ERR", text: "Error during Processing" };
  const messages = [TRANSACTION, ...reasons, closing];
  return Response.json({
    groupedItineraryResponse: { version: VERSION, messages, statistics: { itineraryCount: 0 } },
  });
}

export type Shopped = {
  legs: { departureDate: string; departureLocation: string; arrivalLocation: string }[];
  passengerCodes: string[];
  /** The fares of each itinerary. */
  itineraries: Fare[][];
};

export function itinerariesReply(world: World, shopped: Shopped): Response {
  const lists: Lists = {
    scheduleDescs: new Descriptions(),
    fareComponentDescs: new Descriptions(),
    baggageAllowanceDescs: new Descriptions(),
    legDescs: new Descriptions(),
  };
  const context = { world, lists, passengerCodes: shopped.passengerCodes };
  const itineraries = shopped.itineraries.map((fares, index) => ({
    id: index + 1,
    pricingSource: "ADVJR1",
    legs: first(fares).slices.map((slice) => legOf(context, slice)),
    pricingInformation: fares.map((fare) => pricingOf(context, fare)),
  }));
  return Response.json({
    groupedItineraryResponse: {
      version: VERSION,
      messages: [TRANSACTION],
      statistics: { itineraryCount: itineraries.length },
      ...lists,
      itineraryGroups: [{ groupDescription: { legDescriptions: shopped.legs }, itineraries }],
    },
  });
}
