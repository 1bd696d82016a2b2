import { z } from "zod";
import { searchWindow } from "../flights/date-window";
import { FAMILIES } from "../flights/fare-families";
import { type FareRequest, fareTotal, partyFlaw, ticketDeadlineMs } from "../flights/fares";
import { needsPassports } from "../flights/quirks";
import { pricingOperation, quoteFare, searchFares, seatsLeft } from "../flights/shop";
import { sliceFlaw, sliceOf } from "../flights/slices";
import { sellableExtras } from "../orders/extras";
import { first } from "../support/lists";
import { decimalOf, sellingCurrency } from "../support/money";
import { addDays } from "../support/time";
import {
  dictionariesOf,
  fareOfOffer,
  offerOf,
  postedOfferSchema,
  searchedTravelerSchema,
  travelerTypeOf,
  wantedExtrasOf,
} from "./offer-format";
import { amadeusEndpoint, failure, reply } from "./protocol";

const CABINS = {
  ECONOMY: "economy",
  PREMIUM_ECONOMY: "premium_economy",
  BUSINESS: "business",
  FIRST: "first",
} as const;

const locationCode = z.string().regex(/^[A-Z]{3}$/);
const carrierCodes = z.array(z.string()).default([]);

const filtersSchema = z.object({
  cabinRestrictions: z
    .array(z.object({ cabin: z.enum(["ECONOMY", "PREMIUM_ECONOMY", "BUSINESS", "FIRST"]) }))
    .default([]),
  carrierRestrictions: z
    .object({ includedCarrierCodes: carrierCodes, excludedCarrierCodes: carrierCodes })
    .prefault({}),
  connectionRestriction: z.object({ maxNumberOfConnections: z.int().min(0).optional() }).optional(),
});

const searchSchema = z.object({
  currencyCode: z.string().optional(),
  originDestinations: z
    .array(
      z.object({
        id: z.string(),
        originLocationCode: locationCode,
        destinationLocationCode: locationCode,
        departureDateTimeRange: z.object({
          date: z.iso.date(),
          dateWindow: z
            .string()
            .regex(/^[MPI][1-3]D$/)
            .optional(),
        }),
      }),
    )
    .min(1)
    .max(6),
  travelers: z.array(searchedTravelerSchema).min(1).max(18),
  sources: z.array(z.literal("GDS")).min(1),
  searchCriteria: z
    .object({
      maxFlightOffers: z.int().min(1).max(250).default(250),
      oneFlightOfferPerDay: z.boolean().default(false),
      flightFilters: filtersSchema.prefault({}),
    })
    .prefault({}),
});

/** I2D is two days either way, P2D the two days after, and M2D the two before. */
function daysIn({ date, dateWindow = "I0D" }: { date: string; dateWindow?: string }): string[] {
  const [side, reach] = [dateWindow[0], Number(dateWindow[1])];
  const [before, after] = [side === "P" ? 0 : reach, side === "M" ? 0 : reach];
  return Array.from({ length: before + after + 1 }, (_, nth) => addDays(date, nth - before));
}

export const searchFlights = amadeusEndpoint({
  op: "flight.search",
  input: searchSchema,
  needsMethodOverride: true,
  answer({ world, fault }, { originDestinations, travelers, currencyCode, searchCriteria }) {
    const slices = originDestinations.map((leg) =>
      sliceOf(leg.originLocationCode, leg.destinationLocationCode, leg.departureDateTimeRange.date),
    );
    const flaw = sliceFlaw(slices, world.nowMs());
    if (flaw) return failure(flaw.kind === "date" ? "invalid_date" : "invalid_data", flaw.message);
    if (
      slices.length > 2 &&
      originDestinations.some((leg) => leg.departureDateTimeRange.dateWindow)
    )
      return failure("invalid_data", "A date window is for a one-way or a round trip");
    const party = travelers.map(({ travelerType }) => travelerTypeOf(travelerType));
    if (partyFlaw(party)) return failure("invalid_data", partyFlaw(party));
    if (travelers.some((each) => each.travelerType === "HELD_INFANT" && !each.associatedAdultId)) {
      return failure("missing_data", "A held infant needs an associatedAdultId");
    }
    const { cabinRestrictions, carrierRestrictions, connectionRestriction } =
      searchCriteria.flightFilters;
    const search = {
      supplier: "amadeus" as const,
      slices,
      party,
      currency: sellingCurrency(currencyCode),
      cabins: cabinRestrictions.map(({ cabin }) => CABINS[cabin]),
      includedCarriers: carrierRestrictions.includedCarrierCodes,
      excludedCarriers: carrierRestrictions.excludedCarrierCodes,
      maxStops: connectionRestriction?.maxNumberOfConnections,
      limit: fault?.do === "sold_out" ? 0 : searchCriteria.maxFlightOffers,
    };
    const days = originDestinations.map((leg) => daysIn(leg.departureDateTimeRange));
    const fares = days.some(({ length }) => length > 1)
      ? searchWindow(world, search, days, searchCriteria.oneFlightOfferPerDay)
      : searchFares(world, search);
    const data = fares.map((fare, index) =>
      offerOf(fare, {
        id: String(index + 1),
        travelerIds: travelers.map(({ id }) => id),
        ticketByMs: ticketDeadlineMs(fare, world.nowMs()),
        seats: seatsLeft(world, fare),
        isInstant: world.has("instant_ticketing") && fare.family === "BASIC",
      }),
    );
    return reply({ meta: { count: data.length }, data, dictionaries: dictionariesOf(fares) });
  },
});

function fareRulesOf({ family, slices }: FareRequest): object {
  const text = FAMILIES[family].isRefundable
    ? "CANCELLATIONS ANY TIME PERMITTED FOR CANCEL/REFUND."
    : "CANCELLATIONS ANY TIME TICKET IS NON-REFUNDABLE.";
  const fareNotes = { descriptions: [{ descriptionType: "PENALTIES", text }] };
  const rules = slices.flat().map((_, index) => {
    const segmentId = String(index + 1);
    return [segmentId, { name: FAMILIES[family].brand ?? "ECONOMY", fareNotes, segmentId }];
  });
  return { "detailed-fare-rules": Object.fromEntries(rules) };
}

export const priceFlight = amadeusEndpoint({
  op: ({ world }, input) => ({
    op: pricingOperation(world, input && fareOfOffer(world, first(input.data.flightOffers))),
  }),
  input: z.object({
    data: z.object({
      type: z.literal("flight-offers-pricing"),
      flightOffers: z.array(postedOfferSchema).length(1),
    }),
  }),
  needsMethodOverride: true,
  answer({ world, http, fault }, { data }) {
    const posted = first(data.flightOffers);
    const request = fareOfOffer(world, posted);
    if (!request) return failure("invalid_data", "No fare applicable");
    const check = quoteFare(world, request, fault?.do);
    if (check.kind === "expired") return failure("fare_not_applicable", "The fare has expired");
    if (check.kind === "sold_out") return failure("sell_failure", "Could not sell segment 1");

    const { fare } = check;
    const travelerIds = posted.travelerPricings.map(({ travelerId }) => travelerId);
    const ticketByMs = ticketDeadlineMs(fare, world.nowMs());
    const extras = sellableExtras(world, fare, wantedExtrasOf(posted));
    const hasChanged = Number(posted.price.total) !== Number(decimalOf(fareTotal(fare)));
    const wantsRules = http.req.query("include")?.includes("detailed-fare-rules");
    return reply({
      data: {
        type: "flight-offers-pricing",
        flightOffers: [offerOf(fare, { id: posted.id, travelerIds, ticketByMs, extras })],
        bookingRequirements: {
          emailAddressRequired: true,
          mobilePhoneNumberRequired: true,
          ...(needsPassports(world, fare) && {
            travelerRequirements: travelerIds.map((travelerId) => ({
              travelerId,
              documentRequired: true,
            })),
          }),
        },
      },
      ...(hasChanged && { warnings: [{ status: 200, code: 37200, title: "PRICE DISCREPANCY" }] }),
      ...(wantsRules && { included: fareRulesOf(fare) }),
      dictionaries: dictionariesOf([fare]),
    });
  },
});
