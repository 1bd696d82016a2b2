import type { SabrePrinter } from "@/lib/platform/supplier-settings";
import { seatsAmong } from "@/lib/travel/extra";
import { toDecimal } from "@/lib/travel/money";
import type { Cabin, FlightOffer } from "@/lib/travel/offer";
import { type Party, personAt } from "@/lib/travel/party";
import type { OrderRequest, RequestType } from "@/lib/travel/special-request";
import { type Flyer, type FlyerType, flyersOf, flyerTypesOf } from "../../flyers";
import type { FlightQuery, Purchase } from "../../ports";
import { nameReferenceFor } from "../orders/booking";
import { handleSchema, type SoldFlight } from "./handle";

const MAX_ITINERARIES = 50;

const CABIN_CODES: Record<Cabin, string> = {
  economy: "Y",
  premium_economy: "S",
  business: "C",
  first: "F",
};

export const PASSENGER_CODES: Record<FlyerType, string> = {
  adult: "ADT",
  child: "CNN",
  seated_infant: "INS",
  lap_infant: "INF",
};

/** A service animal needs forms that only its owner can sign, so it is left to a person. */
export const SPECIAL_SERVICES = new Map<RequestType, string>([
  ["wheelchair", "WCHR"],
  ["low_vision", "BLND"],
  ["hard_of_hearing", "DEAF"],
  ["bassinet", "BSCT"],
  ["pet", "PETC"],
]);

const GENDERS = { female: "FEMALE", male: "MALE", unspecified: "UNDEFINED" } as const;
const LAP_GENDERS = { ...GENDERS, female: "INFANT_FEMALE", male: "INFANT_MALE" } as const;

export function shopRequest({ slices, party, cabin, currency }: FlightQuery, pcc: string): object {
  return lowFareSearch(pcc, party, currency, {
    OriginDestinationInformation: slices.map(({ from, to, date }) => ({
      DepartureDateTime: `${date}T00:00:00`,
      ...route(from, to),
    })),
    TravelPreferences: {
      CabinPref: [{ Cabin: CABIN_CODES[cabin], PreferLevel: "Preferred" }],
      TPA_Extensions: {
        NumTrips: { Number: MAX_ITINERARIES },
        // NDC and low-cost offers are priced and booked through other calls.
        DataSources: { ATPCO: "Enable", NDC: "Disable", LCC: "Disable" },
      },
    },
  });
}

export function revalidateRequest(offer: FlightOffer, pcc: string): object {
  const { slices } = handleSchema.parse(offer.handle);
  return lowFareSearch(pcc, offer.party, offer.price.total.currency, {
    OriginDestinationInformation: slices.map((flights) => ({
      DepartureDateTime: flights[0]?.departsAt,
      ...route(flights[0]?.from, flights.at(-1)?.to),
      TPA_Extensions: { Flight: flights.map(flightToRevalidate) },
    })),
    TravelPreferences: { TPA_Extensions: { VerificationItinCallLogic: { Value: "L" } } },
  });
}

/** Sabre sells and prices afresh, so any difference from the offer's total must stop it. */
export function holdContent({ offer, manifest, requests = [] }: Purchase<FlightOffer>): object {
  const { slices, validatingCarrier } = handleSchema.parse(offer.handle);
  const flights = slices.flat();
  const desiredAmount = toDecimal(offer.price.total);
  const brandedFares = flights.flatMap(({ brandCode }, index) =>
    brandCode ? [{ brandCode, flightIndices: [index + 1] }] : [],
  );
  const isOnLap = (flyer: Flyer): number => Number(flyer.type === "lap_infant");
  // An infant may not be listed first.
  const flyers = flyersOf(manifest, offer.party).toSorted((a, b) => isOnLap(a) - isOnLap(b));
  const isFor = (flyer: Flyer, { traveler = 0 }: { traveler?: number }): boolean =>
    personAt(flyers, offer.party, traveler) === flyer;
  const seatsOn = (flight: SoldFlight): object[] =>
    flyers.flatMap((flyer, index): object[] => {
      const chosen = seatsAmong(offer.extras).find(
        (it) => flights[it.segment] === flight && isFor(flyer, it),
      );
      if (chosen) return [{ travelerIndex: index + 1, number: chosen.seat }];
      const { seat, type } = flyer;
      return seat && type !== "lap_infant"
        ? [{ travelerIndex: index + 1, areaPreferences: [seat.toUpperCase()] }]
        : [];
    });
  const hasSeatWishes = flights.some((flight) => seatsOn(flight).length > 0);
  return {
    // A seat is only a request, and failing to get it must not lose the flight.
    ...(hasSeatWishes && { errorHandlingPolicy: ["DO_NOT_HALT_ON_SEAT_BOOKING_ERROR"] }),
    travelers: flyers.map((flyer) =>
      travelerOf(
        flyer,
        requests.filter((it) => isFor(flyer, it)),
      ),
    ),
    flightDetails: {
      flights: slices.flatMap((slice) =>
        slice.map((flight, index) => ({
          ...flightToSell(flight),
          // An airline may sell a class on a connection that it would not on either flight alone.
          isMarriageGroup: index > 0,
          ...(seatsOn(flight).length > 0 && { seats: seatsOn(flight) }),
        })),
      ),
      flightPricing: [
        {
          priceComparisons: [
            { desiredAmount, comparisonType: "INCREASE_BY_AMOUNT", amount: "0.00" },
            { desiredAmount, comparisonType: "DECREASE_BY_AMOUNT", amount: "0.00" },
          ],
          qualifiers: {
            currencyPricing: offer.price.total.currency,
            validatingAirlineCode: validatingCarrier ?? undefined,
            brandedFares: brandedFares.length > 0 ? brandedFares : undefined,
            passengersPricing: headCounts(offer.party).map(([passengerCode, count]) => ({
              passengerCode,
              numberOfpassengers: count,
            })),
          },
        },
      ],
    },
  };
}

export function fulfillRequest(confirmationId: string, printer: SabrePrinter): object {
  return {
    confirmationId,
    fulfillments: [
      {
        payment: { primaryFormOfPayment: 1 },
        ticketingQualifiers: { commissionPercentage: "0.00" },
      },
    ],
    // Cash, to the airline: the agency settles with it, and charges the traveler's card itself.
    formsOfPayment: [{ type: "CASH" }],
    designatePrinters: printersOf(printer),
    // Left to its defaults, Sabre reprices an expired fare and pays whatever it has become.
    acceptPriceChanges: false,
    priceQuoteExpirationMethod: "Quit",
  };
}

function printersOf(printer: SabrePrinter): object[] {
  if ("profile" in printer) return [{ profileNumber: printer.profile }];
  const { stock: countryCode, hardcopy: address } = printer;
  return [...(address ? [{ hardcopy: { address } }] : []), { ticket: { countryCode } }];
}

function lowFareSearch(pcc: string, party: Party, currency: string, journey: object): object {
  const requestor = { Type: "1", ID: "1", CompanyName: { Code: "TN" } };
  const passengers = headCounts(party).map(([Code, Quantity]) => ({ Code, Quantity }));
  return {
    OTA_AirLowFareSearchRQ: {
      Version: "5",
      POS: { Source: [{ PseudoCityCode: pcc, RequestorID: requestor }] },
      ...journey,
      TravelerInfoSummary: {
        AirTravelerAvail: [{ PassengerTypeQuantity: passengers }],
        PriceRequestInformation: {
          CurrencyCode: currency,
          TPA_Extensions: { BrandedFareIndicators: { MultipleBrandedFares: true } },
        },
      },
      TPA_Extensions: {
        IntelliSellTransaction: { RequestType: { Name: `${MAX_ITINERARIES}ITINS` } },
      },
    },
  };
}

function headCounts(party: Party): [code: string, count: number][] {
  const types = flyerTypesOf(party);
  return [...new Set(types)].map((type) => [
    PASSENGER_CODES[type],
    types.filter((each) => each === type).length,
  ]);
}

function route(from: string | undefined, to: string | undefined): object {
  return { OriginLocation: { LocationCode: from }, DestinationLocation: { LocationCode: to } };
}

function flightToRevalidate(flight: SoldFlight): object {
  return {
    Type: "A",
    Number: flight.number,
    DepartureDateTime: flight.departsAt,
    ArrivalDateTime: flight.arrivesAt,
    ClassOfService: flight.bookingClass,
    ...route(flight.from, flight.to),
    Airline: { Marketing: flight.carrier, Operating: flight.operatedBy },
  };
}

function flightToSell(flight: SoldFlight): object {
  return {
    airlineCode: flight.carrier,
    flightNumber: flight.number,
    fromAirportCode: flight.from,
    toAirportCode: flight.to,
    departureDate: flight.departsAt.slice(0, 10),
    departureTime: flight.departsAt.slice(11, 16),
    bookingClass: flight.bookingClass,
    flightStatusCode: "NN",
  };
}

/** A hold succeeds without Secure Flight data and ticketing then fails, so it is always sent. */
function travelerOf(flyer: Flyer, requests: OrderRequest[]): object {
  const services = [...SPECIAL_SERVICES].filter(([type]) =>
    requests.some((it) => it.type === type),
  );
  const codes = [flyer.meal ?? [], services.map(([, code]) => code)].flat();
  const person = { givenName: flyer.givenName, surname: flyer.familyName, birthDate: flyer.bornOn };
  const gender = (flyer.type === "lap_infant" ? LAP_GENDERS : GENDERS)[flyer.gender];
  return {
    ...person,
    passengerCode: PASSENGER_CODES[flyer.type],
    nameReferenceCode: nameReferenceFor(flyer.position),
    identityDocuments: [{ documentType: "SECURE_FLIGHT_PASSENGER_DATA", ...person, gender }],
    specialServices: codes.length > 0 ? codes.map((code) => ({ code })) : undefined,
    loyaltyPrograms: flyer.loyalty && [
      { supplierCode: flyer.loyalty.airline, programNumber: flyer.loyalty.number },
    ],
  };
}
