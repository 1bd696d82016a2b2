import { z } from "zod";
import { rowsOf, type Seat } from "../flights/cabins";
import { FAMILIES } from "../flights/fare-families";
import {
  BAG_KG,
  bagPriceMinor,
  MOST_BAGS,
  maySit,
  strikeExtras,
  type WantedExtra,
} from "../orders/extras";
import { decimal } from "../support/money";
import type { Call } from "../world/gate";
import { segmentIdOf } from "./flight-format";
import { findOffer, hasExpired, type Offer, offerOf } from "./offers";
import { duffelEndpoint, failure, idOf, reply } from "./protocol";

// Seats and bags are "services", each with an id that an order names.

export const postedServicesSchema = z
  .array(z.object({ id: z.string(), quantity: z.int().min(1).max(9) }))
  .default([]);

/** Undefined if one of them is not a service of this offer. */
export function wantedExtrasOf(
  offer: Offer,
  services: z.infer<typeof postedServicesSchema>,
): WantedExtra[] | undefined {
  const wanted: WantedExtra[] = [];
  for (const { id, quantity } of services) {
    const [, offerId, traveler, segment, name] =
      id.match(/^ase_(\w+)p(\d+)(?:s(\d+)n(\w+)|bag)$/) ?? [];
    if (offerId !== offer.id) return undefined;
    const seat = name ? { segment: Number(segment), name } : undefined;
    wanted.push(...Array<WantedExtra>(quantity).fill({ traveler: Number(traveler), seat }));
  }
  return wanted;
}

function withOffer({ world, fault }: Call, id: string, answer: (offer: Offer) => object): Response {
  const offer = findOffer(world, id);
  if (!offer) return failure("not_found");
  if (offer.request.locator) return failure("offer_no_longer_available");
  if (hasExpired(world, offer.request)) return failure("offer_expired");
  strikeExtras(world, offer.fare, fault?.do);
  return reply(answer(offer));
}

function seatElementOf({ id, request, fare }: Offer, segment: number, seat: Seat): object {
  return {
    type: "seat",
    designator: seat.name,
    name: seat.isExit ? "Extra legroom" : "",
    disclosures: seat.isExit ? ["You must be able to help in an emergency."] : [],
    available_services: request.passengers.flatMap((passenger, traveler) =>
      maySit(fare.party[traveler], seat)
        ? {
            id: `ase_${id}p${traveler}s${segment}n${seat.name}`,
            passenger_id: passenger.id,
            total_amount: decimal(seat.priceMinor, fare.currency),
            total_currency: fare.currency,
          }
        : [],
    ),
  };
}

export const listSeatMaps = duffelEndpoint({
  op: "flight.extras",
  input: z.object({ offer_id: z.string() }),
  answer: (call, { offer_id }) =>
    withOffer(call, offer_id, (offer) => {
      const { fare } = offer;
      return fare.slices.flat().map((flight, segment) => {
        const rows = rowsOf(call.world, fare, flight).flatMap(({ isExit, sections }) => [
          ...(isExit ? [sections.map(() => [{ type: "exit_row" }])] : []),
          sections.map((seats) => seats.map((seat) => seatElementOf(offer, segment, seat))),
        ]);
        const cabin = {
          cabin_class: FAMILIES[fare.family].cabin,
          deck: 0,
          aisles: 1,
          wings: {
            first_row_index: Math.floor(rows.length / 3),
            last_row_index: Math.floor(rows.length / 2),
          },
          rows: rows.map((sections) => ({ sections: sections.map((elements) => ({ elements })) })),
        };
        return {
          id: `sea_${offer.id}s${segment}`,
          slice_id: `sli_${fare.slices.findIndex((slice) => slice.includes(flight)) + 1}`,
          segment_id: segmentIdOf(flight),
          cabins: [cabin],
        };
      });
    }),
});

export const getOfferWithServices = duffelEndpoint({
  op: "flight.extras",
  input: z.unknown(),
  answer: (call) =>
    withOffer(call, idOf(call.http), ({ id, request, fare }) => ({
      ...offerOf(call.world, id, request, fare),
      available_services: request.passengers.flatMap((passenger, traveler) =>
        fare.party[traveler] === "infant"
          ? []
          : {
              id: `ase_${id}p${traveler}bag`,
              type: "baggage",
              maximum_quantity: MOST_BAGS,
              metadata: { type: "checked", maximum_weight_kg: BAG_KG },
              passenger_ids: [passenger.id],
              segment_ids: fare.slices.flat().map(segmentIdOf),
              total_amount: decimal(bagPriceMinor(call.world, fare), fare.currency),
              total_currency: fare.currency,
            },
      ),
    })),
});
