import { z } from "zod";
import { rowsOf, type Seat } from "../flights/cabins";
import { FAMILIES } from "../flights/fare-families";
import { type FareRequest, ticketDeadlineMs } from "../flights/fares";
import { currentFare } from "../flights/shop";
import { bagPriceMinor, MOST_BAGS, maySit, strikeExtras } from "../orders/extras";
import { first } from "../support/lists";
import { decimal } from "../support/money";
import type { Call } from "../world/gate";
import { fareOfOffer, offerOf, type PostedOffer, postedOfferSchema } from "./offer-format";
import { amadeusEndpoint, failure, reply } from "./protocol";

const POSITION_CODES = { window: "W", middle: "9", aisle: "A" } as const;

function withFare(
  { world, fault }: Call,
  posted: PostedOffer,
  answer: (fare: FareRequest, travelerIds: string[]) => object,
): Response {
  const fare = fareOfOffer(world, posted);
  if (!fare) return failure("invalid_data", "No fare applicable");
  strikeExtras(world, fare, fault?.do);
  const travelerIds = posted.travelerPricings.map(({ travelerId }) => travelerId);
  return reply(answer(fare, travelerIds));
}

function seatOf({ family, party, currency }: FareRequest, ids: string[], seat: Seat): object {
  const total = decimal(seat.priceMinor, currency);
  return {
    cabin: FAMILIES[family].cabin.toUpperCase(),
    number: seat.name,
    characteristicsCodes: [
      POSITION_CODES[seat.position],
      ...(seat.isExit ? ["E", "L"] : []),
      ...(seat.priceMinor > 0 ? ["CH"] : []),
    ],
    travelerPricing: ids.map((travelerId, traveler) =>
      maySit(party[traveler], seat)
        ? { travelerId, seatAvailabilityStatus: "AVAILABLE", price: { currency, total } }
        : { travelerId, seatAvailabilityStatus: seat.isTaken ? "OCCUPIED" : "BLOCKED" },
    ),
  };
}

export const listSeatMaps = amadeusEndpoint({
  op: "flight.extras",
  input: z.object({ data: z.array(postedOfferSchema).length(1) }),
  needsMethodOverride: true,
  answer: (call, { data }) =>
    withFare(call, first(data), (fare, travelerIds) => ({
      data: fare.slices.flat().map((flight, segment) => {
        const rows = rowsOf(call.world, fare, flight);
        // An aisle takes a column of its own.
        const grid = rows.map(({ sections }) =>
          sections.flatMap((seats, at) => (at > 0 ? [undefined, ...seats] : seats)),
        );
        const seats = grid.flatMap((row, x) =>
          row.flatMap((seat, y) =>
            seat ? { ...seatOf(fare, travelerIds, seat), coordinates: { x, y } } : [],
          ),
        );
        const deckConfiguration = { width: first(grid).length, length: grid.length };
        return {
          type: "seatmap",
          id: String(segment + 1),
          flightOfferId: first(data).id,
          segmentId: String(segment + 1),
          carrierCode: flight.carrier,
          number: String(flight.number),
          decks: [{ deckType: "MAIN", deckConfiguration, seats }],
        };
      }),
    })),
});

/** Pricing with `include=bags`. Each entry is the price of so many bags together. */
export const priceWithBags = amadeusEndpoint({
  op: "flight.extras",
  input: z.object({ data: z.object({ flightOffers: z.array(postedOfferSchema).length(1) }) }),
  needsMethodOverride: true,
  answer(call, { data }) {
    const { world } = call;
    const posted = first(data.flightOffers);
    return withFare(call, posted, (fare, travelerIds) => {
      const bags = Array.from({ length: MOST_BAGS }, (_, at) => ({
        quantity: at + 1,
        name: "CHECKED_BAG",
        price: {
          amount: decimal(bagPriceMinor(world, fare) * (at + 1), fare.currency),
          currencyCode: fare.currency,
        },
        bookableByItinerary: false,
        segmentIds: fare.slices.flat().map((_, segment) => String(segment + 1)),
        travelerIds: travelerIds.filter((_, traveler) => fare.party[traveler] !== "infant"),
      }));
      const frame = {
        id: posted.id,
        travelerIds,
        ticketByMs: ticketDeadlineMs(fare, world.nowMs()),
      };
      return {
        data: {
          type: "flight-offers-pricing",
          flightOffers: [offerOf(currentFare(world, fare), frame)],
        },
        included: { bags: Object.fromEntries(bags.map((bag) => [bag.quantity, bag])) },
      };
    });
  },
});
