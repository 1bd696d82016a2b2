import { rentalKey, rentalTotal } from "../cars/rentals";
import { checkRental, readRentalKey } from "../cars/shop";
import { type Fare, fareTotal, partyFlaw } from "../flights/fares";
import { splitJourneys } from "../flights/schedule";
import { checkFare, identifyFare } from "../flights/shop";
import { readQuoteKey } from "../hotels/rate-keys";
import { PLANS, rateTotal } from "../hotels/rates";
import { checkRate } from "../hotels/shop";
import { sellableExtras } from "../orders/extras";
import type { Order } from "../orders/order";
import { bookCar, bookRoom, holdFlights } from "../orders/place";
import { first } from "../support/lists";
import { minorFromDecimal, sellingCurrency } from "../support/money";
import type { Call } from "../world/gate";
import { hasLapsed, readVoucher } from "../world/vouchers";
import { bookingOf } from "./booking-format";
import {
  applicationError,
  type BookingError,
  badRequest,
  bookingFailure,
  bookingReply,
  bookingService,
} from "./booking-service";
import {
  type CreateRequest,
  createRequestSchema,
  type FlightDetails,
  type HotelToBook,
  travelerError,
  travelersOf,
} from "./create-request";
import { sabreEndpoint } from "./protocol";

type Party = Pick<Order, "supplier" | "travelers" | "remarks">;
type Result = Order | BookingError;

/** With no comparison, Sabre sells at whatever the price has become. */
function exceedsThreshold(fare: Fare, { flightPricing }: FlightDetails): boolean {
  const { minor, currency } = fareTotal(fare);
  return flightPricing
    .flatMap(({ priceComparisons }) => priceComparisons)
    .some(({ desiredAmount, comparisonType, amount = "0", percent = "0" }) => {
      const desired = minorFromDecimal(desiredAmount, currency);
      const margin = comparisonType.endsWith("PERCENT")
        ? (desired * Number(percent)) / 100
        : minorFromDecimal(amount, currency);
      return (comparisonType.startsWith("INCREASE") ? minor - desired : desired - minor) > margin;
    });
}

function sellFlights({ world, fault }: Call, details: FlightDetails, party: Party): Result {
  const types = party.travelers.map(({ type }) => type);
  const flaw = partyFlaw(types);
  if (flaw) return badRequest("INVALID_VALUE", flaw);
  const request = identifyFare(world, {
    supplier: "sabre",
    party: types,
    currency: sellingCurrency(first(details.flightPricing).qualifiers?.currencyPricing),
    bookingClasses: details.flights.map(({ bookingClass }) => bookingClass),
    slices: details.flights.map((flight) => [
      {
        carrier: flight.airlineCode,
        number: flight.flightNumber,
        from: flight.fromAirportCode,
        to: flight.toAirportCode,
        date: flight.departureDate,
      },
    ]),
  });
  if (!request) return applicationError("UNABLE_TO_BOOK_FLIGHTS", "No such flight or class.");

  const slices = splitJourneys(request.slices.flat());
  const isOnward = slices.flatMap((slice) => slice.map((_, index) => index > 0));
  const isUnmarried = details.flights.some(
    (flight, index) => isOnward[index] && !flight.isMarriageGroup,
  );
  if (isUnmarried && world.has("married_segments")) {
    return applicationError("UNABLE_TO_BOOK_FLIGHTS", "The class is sold only as a connection.");
  }
  const check = checkFare(world, { ...request, slices }, fault?.do);
  if (check.kind === "expired") {
    return applicationError("UNABLE_TO_CREATE_ORDER_EXPIRED_OFFER", "The fare has expired.");
  }
  const isSoldOut = check.kind === "sold_out";
  if (!isSoldOut && exceedsThreshold(check.fare, details)) {
    return applicationError("UNABLE_TO_PRICE_FLIGHTS_THRESHOLD_EXCEEDED", "The price has changed.");
  }
  const wanted = details.flights.flatMap(({ seats }, segment) =>
    seats.flatMap(({ travelerIndex, number: name }) =>
      name ? { traveler: travelerIndex - 1, seat: { segment, name } } : [],
    ),
  );
  // A seat that is taken is left out, as is one that would have to be paid for apart.
  const extras = sellableExtras(world, check.fare, wanted, fault?.do).filter(
    ({ priceMinor }) => priceMinor === 0,
  );
  return holdFlights(world, { ...party, fare: check.fare, extras, isSoldOut, fault });
}

function hotelRequestError(request: CreateRequest, hotel: HotelToBook): BookingError | undefined {
  const missing = (what: string): BookingError =>
    badRequest("REQUIRED_FIELD_MISSING", `A hotel booking needs ${what}.`);
  if (!request.agency?.address) return missing("the agency's address");
  if (!request.payment?.formsOfPayment[hotel.formOfPayment - 1])
    return missing("a form of payment");
  const guests = first(hotel.rooms).travelerIndices.map((index) => request.travelers[index - 1]);
  if (guests.includes(undefined)) return missing("a traveler for each index");
  const lacksAge = guests.some((each) => each?.passengerCode !== "ADT" && each?.age === undefined);
  return lacksAge ? missing("the age of each child") : undefined;
}

function sellRoom({ world, fault }: Call, hotel: HotelToBook, party: Party): Result {
  const keyed = readQuoteKey(world, "sabre", hotel.bookingKey);
  if (!keyed) return badRequest("UNABLE_TO_BOOK_HOTEL_INVALID_BOOKING_KEY", "Unknown booking key.");
  const policy = PLANS[keyed.choice.plan].isPrepaid ? "DEPOSIT" : "GUARANTEE";
  if (hotel.paymentPolicy !== policy) {
    return badRequest("INVALID_VALUE", `This rate needs the payment policy ${policy}.`);
  }
  const check = checkRate(world, keyed.hotel, keyed.choice, fault?.do);
  if (check.kind === "expired" || keyed.hasLapsed) {
    return applicationError("UNABLE_TO_BOOK_HOTEL_EXPIRED_BOOKING_KEY", "The rate has expired.");
  }
  const isSoldOut = check.kind === "sold_out";
  if (!isSoldOut && rateTotal(check.rate).minor !== keyed.shownMinor) {
    return applicationError("UNABLE_TO_BOOK_HOTEL_PRICE_CHANGED", "The price has changed.");
  }
  return bookRoom(world, { ...party, rate: check.rate, isSoldOut, fault });
}

function sellCar({ world, fault }: Call, bookingKey: string, party: Party): Result {
  const voucher = readVoucher(bookingKey);
  const keyed = voucher && readRentalKey(world, voucher.key);
  const check = keyed && checkRental(world, keyed.choice, fault?.do);
  if (!check || check.kind === "expired" || hasLapsed(world, voucher, rentalKey(check.rental))) {
    return applicationError("UNABLE_TO_BOOK_CAR_INVALID_BOOKING_KEY", "The key is not valid.");
  }
  const isSoldOut = check.kind === "sold_out";
  if (!isSoldOut && rentalTotal(check.rental).minor !== keyed.shownMinor) {
    return applicationError("UNABLE_TO_BOOK_CAR_PRICE_CHANGED", "The price has changed.");
  }
  return bookCar(world, { ...party, rental: check.rental, isSoldOut, fault });
}

function create(call: Call, request: CreateRequest): Result {
  const { flightDetails, hotel, car } = request;
  const travelers = travelersOf(request);
  const remarks = request.remarks.flatMap(({ text }) => text ?? []);
  const party: Party = { supplier: "sabre", travelers, remarks };
  const error = travelerError(travelers);
  if (error) return error;
  if ([flightDetails, hotel, car].filter(Boolean).length === 1) {
    if (flightDetails) return sellFlights(call, flightDetails, party);
    if (hotel) return hotelRequestError(request, hotel) ?? sellRoom(call, hotel, party);
    if (car) return sellCar(call, car.bookingKey, party);
  }
  return badRequest("INVALID_VALUE", "Send one of flightDetails, hotel and car to a booking.");
}

/** A refused or unanswered segment is no error here: it comes with a locator and its status. */
export const createBooking = sabreEndpoint(bookingService, {
  purpose: (_world, request) => ({
    op: request?.car ? "car.book" : request?.hotel ? "hotel.book" : "flight.hold",
  }),
  input: createRequestSchema,
  answer(call, request) {
    const result = create(call, request);
    if ("category" in result) return bookingFailure(call.world, result);
    return bookingReply(call.world, { confirmationId: result.locator, booking: bookingOf(result) });
  },
});
