import { z } from "zod";
import type { Cabin } from "../flights/fare-families";
import { type FareRequest, partyFlaw } from "../flights/fares";
import { itineraryKey } from "../flights/itineraries";
import { identifyFare, pricingOperation, quoteFare, searchFares } from "../flights/shop";
import { sliceFlaw, sliceOf } from "../flights/slices";
import { first, groupBy } from "../support/lists";
import { sellingCurrency } from "../support/money";
import type { World } from "../world/world";
import { passengerCodeSchema, travelerTypeOf } from "./codes";
import { emptyReply, itinerariesReply, type Shopped } from "./itinerary-format";
import { type Service, sabreEndpoint } from "./protocol";

// biome-ignore format: a table
const CABINS = new Map<string, Cabin>([
  ["Y", "economy"], ["Economy", "economy"],
  ["S", "premium_economy"], ["PremiumEconomy", "premium_economy"],
  ["C", "business"], ["J", "business"], ["Business", "business"], ["PremiumBusiness", "business"],
  ["F", "first"], ["P", "first"], ["First", "first"], ["PremiumFirst", "first"],
]);

const location = z.object({ LocationCode: z.string().regex(/^[A-Z]{3}$/) });
const localTime = z.iso.datetime({ local: true });
const legSchema = z.object({
  DepartureDateTime: localTime,
  OriginLocation: location,
  DestinationLocation: location,
});

const requestSchema = z.object({
  Version: z.string(),
  POS: z.object({ Source: z.array(z.object({ PseudoCityCode: z.string().optional() })).min(1) }),
  OriginDestinationInformation: z.array(legSchema).min(1).max(10),
  TravelPreferences: z
    .object({
      MaxStopsQuantity: z.int().min(0).optional(),
      CabinPref: z.array(z.object({ Cabin: z.enum([...CABINS.keys()]) })).default([]),
      VendorPref: z
        .array(z.object({ Code: z.string(), PreferLevel: z.string().optional() }))
        .default([]),
      TPA_Extensions: z.object({ NumTrips: z.object({ Number: z.int() }).optional() }).optional(),
    })
    .prefault({}),
  TravelerInfoSummary: z.object({
    AirTravelerAvail: z
      .array(
        z.object({
          PassengerTypeQuantity: z.array(
            z.object({ Code: passengerCodeSchema, Quantity: z.int().min(1).max(99) }),
          ),
        }),
      )
      .min(1),
    PriceRequestInformation: z
      .object({
        CurrencyCode: z.string().optional(),
        TPA_Extensions: z
          .object({
            BrandedFareIndicators: z.object({ MultipleBrandedFares: z.boolean() }).partial(),
          })
          .partial()
          .optional(),
      })
      .optional(),
  }),
  TPA_Extensions: z.object({
    IntelliSellTransaction: z.object({ RequestType: z.object({ Name: z.string() }) }),
  }),
});
type ShopRequest = z.infer<typeof requestSchema>;

const processingError = (text: string): Response =>
  emptyReply({ severity: "Error", type: "SERVER", code: "PROCESS", text });

const nothingFound = (text: string): Response =>
  emptyReply(
    { severity: "Info", type: "SCHEDULES", code: "MSG", text },
    {
      severity: "Error",
      type: "IF2",
      code: "PROCESS",
      text: "No complete journey can be built in IF2/ADVJR1.",
    },
  );

const shopping: Service = {
  providerFailure: () => processingError("The pricing engine is not responding"),
};

function basicsOf(request: ShopRequest): Omit<Shopped, "itineraries"> & { currency: string } {
  const { AirTravelerAvail, PriceRequestInformation } = request.TravelerInfoSummary;
  return {
    currency: sellingCurrency(PriceRequestInformation?.CurrencyCode),
    passengerCodes: first(AirTravelerAvail).PassengerTypeQuantity.flatMap(({ Code, Quantity }) =>
      Array.from({ length: Quantity }, () => Code),
    ),
    legs: request.OriginDestinationInformation.map((leg) => ({
      departureDate: leg.DepartureDateTime.slice(0, 10),
      departureLocation: leg.OriginLocation.LocationCode,
      arrivalLocation: leg.DestinationLocation.LocationCode,
    })),
  };
}

export const shopFlights = sabreEndpoint(shopping, {
  purpose: "flight.search",
  input: z.object({ OTA_AirLowFareSearchRQ: requestSchema }),
  answer({ world, fault }, { OTA_AirLowFareSearchRQ: request }) {
    const { legs, passengerCodes, currency } = basicsOf(request);
    const party = passengerCodes.map(travelerTypeOf);
    const slices = legs.map((leg) =>
      sliceOf(leg.departureLocation, leg.arrivalLocation, leg.departureDate),
    );
    const flaw = sliceFlaw(slices, world.nowMs())?.message ?? partyFlaw(party);
    if (flaw) return processingError(flaw);

    const { CabinPref, VendorPref, MaxStopsQuantity, TPA_Extensions } = request.TravelPreferences;
    const vendors = groupBy(VendorPref, ({ PreferLevel }) => PreferLevel === "Unacceptable");
    const tier = Number.parseInt(
      request.TPA_Extensions.IntelliSellTransaction.RequestType.Name,
      10,
    );
    const most = TPA_Extensions?.NumTrips?.Number ?? (tier || 50);
    const groupsBrands =
      request.TravelerInfoSummary.PriceRequestInformation?.TPA_Extensions?.BrandedFareIndicators
        ?.MultipleBrandedFares;
    const fares = searchFares(world, {
      supplier: "sabre",
      slices,
      party,
      currency,
      cabins: CabinPref.flatMap(({ Cabin }) => CABINS.get(Cabin) ?? []),
      includedCarriers: vendors.get(false)?.map(({ Code }) => Code) ?? [],
      excludedCarriers: vendors.get(true)?.map(({ Code }) => Code) ?? [],
      maxStops: MaxStopsQuantity,
      limit: fault?.do === "sold_out" ? 0 : most * (groupsBrands ? 3 : 1),
    });
    if (fares.length === 0) return nothingFound("NO FLIGHT SCHEDULES FOR QUALIFIERS USED");
    const itineraries = groupsBrands
      ? [...groupBy(fares, (fare) => itineraryKey(fare.slices)).values()]
      : fares.map((fare) => [fare]);
    return itinerariesReply(world, { legs, passengerCodes, itineraries });
  },
});

const flightSchema = legSchema.extend({
  Number: z.int(),
  ClassOfService: z.string(),
  Airline: z.object({ Marketing: z.string() }),
});

const revalidateSchema = requestSchema.extend({
  OriginDestinationInformation: z
    .array(legSchema.extend({ TPA_Extensions: z.object({ Flight: z.array(flightSchema).min(1) }) }))
    .min(1),
});

function restatedFare(
  world: World,
  request: z.infer<typeof revalidateSchema>,
): FareRequest | undefined {
  const { passengerCodes, currency } = basicsOf(request);
  const slices = request.OriginDestinationInformation.map((leg) => leg.TPA_Extensions.Flight);
  return identifyFare(world, {
    supplier: "sabre",
    currency,
    party: passengerCodes.map(travelerTypeOf),
    bookingClasses: slices.flat().map(({ ClassOfService }) => ClassOfService),
    slices: slices.map((flights) =>
      flights.map((flight) => ({
        carrier: flight.Airline.Marketing,
        number: flight.Number,
        from: flight.OriginLocation.LocationCode,
        to: flight.DestinationLocation.LocationCode,
        date: flight.DepartureDateTime.slice(0, 10),
      })),
    ),
  });
}

export const revalidateFlights = sabreEndpoint(shopping, {
  purpose: (world, input) => ({
    op: pricingOperation(world, input && restatedFare(world, input.OTA_AirLowFareSearchRQ)),
  }),
  input: z.object({ OTA_AirLowFareSearchRQ: revalidateSchema }),
  answer({ world, fault }, { OTA_AirLowFareSearchRQ: request }) {
    const restated = restatedFare(world, request);
    if (!restated) return nothingFound("NO FLIGHT SCHEDULES FOR QUALIFIERS USED");
    const check = quoteFare(world, restated, fault?.do);
    if (check.kind === "expired") return nothingFound("NO FARE FOR CLASS USED");
    if (check.kind === "sold_out") return nothingFound("NO AVAILABILITY FOR CLASS USED");
    return itinerariesReply(world, { ...basicsOf(request), itineraries: [[check.fare]] });
  },
});
