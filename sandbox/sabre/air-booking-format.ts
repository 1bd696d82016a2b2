import { airline } from "../flights/airlines";
import { FAMILIES, fareBasisOf } from "../flights/fare-families";
import { type Price, partyPrice, totalMinorOf, validatingCarrier } from "../flights/fares";
import { arrivalOf, departureOf, elapsedMinutes } from "../flights/schedule";
import { expectedSlices, type FlightOrder, type Ticket, type Traveler } from "../orders/order";
import { standingOf } from "../orders/statuses";
import { drawLetters } from "../support/draw";
import { cycle, first, groupBy, last } from "../support/lists";
import { decimal } from "../support/money";
import { AGENCY_PCC } from "../world/credentials";
import { CABIN_CODES } from "./codes";
import { agencyTime, creationOf, itemIdOf, statusName } from "./record-format";

const TICKET_STATES = {
  issued: { name: "Issued", code: "TE", coupon: "Not Flown", couponCode: "I" },
  voided: { name: "Voided", code: "TV", coupon: "Voided", couponCode: "V" },
  refunded: { name: "Refunded/Exchanged", code: "TR", coupon: "Refunded", couponCode: "RF" },
} as const;

const totalsOf = (price: Price, currency: string): object => ({
  subtotal: decimal(price.baseMinor, currency),
  taxes: decimal(price.taxMinor, currency),
  total: decimal(totalMinorOf(price), currency),
  currencyCode: currency,
});

const holderOf = ({ travelers }: FlightOrder, ticket: Ticket): Traveler =>
  cycle(travelers, Number(ticket.travelerId) - 1);

function ticketOf(order: FlightOrder, ticket: Ticket): object {
  const traveler = holderOf(order, ticket);
  const state = TICKET_STATES[ticket.status];
  return {
    number: ticket.number,
    date: agencyTime(ticket.issuedAtMs)[0],
    payment: totalsOf(order.fare.prices[traveler.type], order.fare.currency),
    ticketStatusName: state.name,
    ticketStatusCode: state.code,
    ticketingPcc: AGENCY_PCC,
  };
}

export function issuedTicketOf(order: FlightOrder, ticket: Ticket): object {
  const { givenName, surname } = holderOf(order, ticket);
  const holder = { travelerGivenName: givenName, travelerSurname: surname };
  return { isCommitted: true, ...holder, ...ticketOf(order, ticket) };
}

function flightTicketOf(order: FlightOrder, ticket: Ticket): object {
  const { coupon, couponCode } = TICKET_STATES[ticket.status];
  const coupons = order.fare.slices.flat().map((_, segment) => {
    return { itemId: itemIdOf(segment), couponStatus: coupon, couponStatusCode: couponCode };
  });
  return {
    ...ticketOf(order, ticket),
    airlineCode: validatingCarrier(order.fare),
    travelerIndex: Number(ticket.travelerId),
    flightCoupons: coupons.slice(0, order.statuses.length),
    allCoupons: coupons,
  };
}

/** In the order of the travelers, with an empty object for one who has none. */
function seatsOn({ extras = [], travelers }: FlightOrder, segment: number): object[] | undefined {
  const own = extras.filter(({ seat }) => seat?.segment === segment);
  if (own.length === 0) return undefined;
  return travelers.map((_, at) => {
    const number = own.find(({ traveler }) => traveler === at)?.seat?.name;
    return number ? { number, statusCode: "HK", statusName: "Confirmed" } : {};
  });
}

function flightsOf(order: FlightOrder): object[] {
  const { cabin, bookingClass } = FAMILIES[order.fare.family];
  const seated = order.travelers.filter(({ type }) => type !== "infant");
  const flights = expectedSlices(order).flat();
  return order.statuses.map((status, segment) => {
    const flight = cycle(flights, segment);
    const [departure, arrival] = [departureOf(flight), arrivalOf(flight)];
    const isSold = standingOf(status) === "confirmed";
    return {
      itemId: itemIdOf(segment),
      confirmationId: isSold ? drawLetters(6, flight.carrier, order.locator) : undefined,
      sourceType: "ATPCO",
      flightNumber: flight.number,
      airlineCode: flight.carrier,
      airlineName: airline(flight.carrier).name,
      fromAirportCode: flight.from,
      toAirportCode: flight.to,
      departureDate: departure.date,
      departureTime: departure.time,
      arrivalDate: arrival.date,
      arrivalTime: arrival.time,
      numberOfSeats: seated.length,
      cabinTypeName: cabin.replace("_", " ").toUpperCase(),
      cabinTypeCode: CABIN_CODES[cabin],
      aircraftTypeCode: flight.aircraft,
      bookingClass,
      flightStatusCode: status,
      flightStatusName: statusName(status),
      durationInMinutes: elapsedMinutes([flight]),
      travelerIndices: seated.map(({ id }) => Number(id)),
      seats: seatsOn(order, segment),
    };
  });
}

/** One price quote for each type of traveler. Its totals are for one traveler. */
function faresOf(order: FlightOrder): object[] {
  const { fare } = order;
  const { brand } = FAMILIES[fare.family];
  const [purchaseDeadlineDate, purchaseDeadlineTime] = agencyTime(order.ticketByMs);
  const groups = [...groupBy(order.travelers, ({ passengerCode }) => passengerCode)];
  return groups.map(([passengerCode, travelers], index) => ({
    creationDetails: { ...creationOf(order), purchaseDeadlineDate, purchaseDeadlineTime },
    airlineCode: validatingCarrier(fare),
    travelerIndices: travelers.map(({ id }) => Number(id)),
    fareConstruction: fare.slices.map(() => ({
      fareBasisCode: fareBasisOf(fare.family),
      ...(brand && { brandFareCode: fare.family, brandFareName: brand }),
    })),
    totals: totalsOf(fare.prices[first(travelers).type], fare.currency),
    pricingStatusCode: "A",
    hasValidPricing: !order.isQuoteExpired,
    pricedTravelerType: passengerCode,
    recordTypeCode: "PQ",
    recordId: String(index + 1),
  }));
}

export function airPartsOf(order: FlightOrder): object {
  const { fare, tickets, statuses } = order;
  const journeys = expectedSlices(order).map((slice) => ({
    firstAirportCode: first(slice).from,
    departureDate: departureOf(first(slice)).date,
    departureTime: departureOf(first(slice)).time.slice(0, 5),
    lastAirportCode: last(slice).to,
    numberOfFlights: slice.length,
  }));
  return {
    // As at Sabre, this stays true after a void.
    isTicketed: tickets.length > 0,
    ...(statuses.length > 0 && { flights: flightsOf(order), journeys, fares: faresOf(order) }),
    ...(tickets.length > 0 && {
      flightTickets: tickets.map((each) => flightTicketOf(order, each)),
    }),
    payments: { flightTotals: [totalsOf(partyPrice(fare), fare.currency)] },
  };
}
