import { z } from "zod";
import {
  type Fare,
  fareTotal,
  partyFlaw,
  type TravelerType,
  ticketDeadlineMs,
  validatingCarrier,
} from "../flights/fares";
import { needsPassports } from "../flights/quirks";
import { pricingOperation, quoteFare, searchFares } from "../flights/shop";
import { sliceFlaw, sliceOf } from "../flights/slices";
import { isoInstant, MINUTE_MS } from "../support/time";
import type { OfferRequest } from "../world/records";
import type { World } from "../world/world";
import { billingCurrency } from "./account";
import { fareFieldsOf, needsInstantPayment } from "./flight-format";
import { duffelEndpoint, failure, idOf, page, pageSchema, reply } from "./protocol";

const OFFER_LIFETIME_MS = 30 * MINUTE_MS;
const MOST_OFFERS = 100;

export type Offer = { id: string; requestId: string; request: OfferRequest; fare: Fare };

const offerIdOf = (requestId: string, index: number): string =>
  `${requestId.replace(/^orq/, "off")}x${index}`;

export function findOffer(world: World, id: string): Offer | undefined {
  const [, serial, index] = id.match(/^off_(\d+)x(\d+)$/) ?? [];
  const requestId = `orq_${serial}`;
  const request = world.offerRequests.get(requestId);
  const fare = request?.fares[Number(index)];
  return request && fare && { id, requestId, request, fare };
}

export const hasExpired = (world: World, { createdAtMs }: OfferRequest): boolean =>
  world.nowMs() > createdAtMs + OFFER_LIFETIME_MS;

export function offerOf(
  world: World,
  id: string,
  { createdAtMs, passengers }: OfferRequest,
  fare: Fare,
): object {
  const isInstant = needsInstantPayment(fare);
  const passengerIds = passengers.map((passenger) => passenger.id);
  return {
    id,
    created_at: isoInstant(createdAtMs),
    updated_at: isoInstant(createdAtMs),
    expires_at: isoInstant(createdAtMs + OFFER_LIFETIME_MS),
    partial: false,
    passengers,
    passenger_identity_documents_required: needsPassports(world, fare),
    supported_loyalty_programmes: [validatingCarrier(fare)],
    available_services: [],
    payment_requirements: {
      requires_instant_payment: isInstant,
      payment_required_by: isInstant ? null : isoInstant(ticketDeadlineMs(fare, createdAtMs)),
      price_guarantee_expires_at: null,
    },
    ...fareFieldsOf(fare, passengerIds),
  };
}

const passengerSchema = z
  .object({
    type: z.enum(["adult", "child", "infant_without_seat"]).optional(),
    age: z.int().min(0).max(130).optional(),
  })
  .refine(({ type, age }) => (type === undefined) !== (age === undefined), "expected type or age");

function travelerTypeOf({ type, age = 30 }: z.infer<typeof passengerSchema>): TravelerType {
  if (type === "infant_without_seat" || age < 2) return "infant";
  return type === "child" || age < 12 ? "child" : "adult";
}

export const createOfferRequest = duffelEndpoint({
  op: "flight.search",
  input: z.object({
    slices: z
      .array(
        z.object({ origin: z.string(), destination: z.string(), departure_date: z.iso.date() }),
      )
      .min(1),
    passengers: z.array(passengerSchema).min(1),
    cabin_class: z.enum(["economy", "premium_economy", "business", "first"]).optional(),
    max_connections: z.int().min(0).max(2).default(1),
  }),
  answer({ world, http, fault }, input) {
    const slices = input.slices.map((each) =>
      sliceOf(each.origin, each.destination, each.departure_date),
    );
    const party = input.passengers.map(travelerTypeOf);
    const flaw = sliceFlaw(slices, world.nowMs())?.message ?? partyFlaw(party);
    if (flaw) return failure("validation_format", flaw);
    const mostOffers = world.has("large_searches") ? Number.POSITIVE_INFINITY : MOST_OFFERS;
    const fares = searchFares(world, {
      supplier: "duffel",
      slices,
      party,
      currency: billingCurrency(world),
      cabins: input.cabin_class ? [input.cabin_class] : [],
      includedCarriers: [],
      excludedCarriers: [],
      maxStops: input.max_connections,
      limit: fault?.do === "sold_out" ? 0 : mostOffers,
    });
    const serial = String(world.increase("offer requests")).padStart(8, "0");
    const id = `orq_${serial}`;
    const passengers = input.passengers.map(({ type = null, age = null }, index) => {
      return { id: `pas_${serial}x${index}`, type, age };
    });
    const request = { createdAtMs: world.nowMs(), passengers, fares };
    world.offerRequests.set(id, request);

    const offers =
      http.req.query("return_offers") === "false"
        ? undefined
        : fares.map((fare, index) => offerOf(world, offerIdOf(id, index), request, fare));
    const created_at = isoInstant(request.createdAtMs);
    const { cabin_class } = input;
    return reply({ id, live_mode: false, created_at, cabin_class, passengers, offers }, 201);
  },
});

export const listOffers = duffelEndpoint({
  op: "flight.search",
  isFree: true,
  input: pageSchema.extend({ offer_request_id: z.string() }),
  answer({ world }, query) {
    const requestId = query.offer_request_id;
    const request = world.offerRequests.get(requestId);
    if (!request) return failure("not_found");
    return page(request.fares, query, (fare, index) =>
      offerOf(world, offerIdOf(requestId, index), request, fare),
    );
  },
});

/** The price that the client was last shown under an offer's id. */
export const shownMinorOf = (world: World, { id, fare }: Offer): number =>
  world.shownPrices.get(id) ?? fareTotal(fare).minor;

export const getOffer = duffelEndpoint({
  op: ({ world, http }) => pricingOperation(world, findOffer(world, idOf(http))?.fare),
  input: z.unknown(),
  answer({ world, http, fault }) {
    const offer = findOffer(world, idOf(http));
    if (!offer) return failure("not_found");
    if (offer.request.locator) return failure("offer_no_longer_available");
    if (hasExpired(world, offer.request)) return failure("offer_expired");
    const check = quoteFare(world, offer.fare, fault?.do);
    if (check.kind === "expired") return failure("offer_expired");
    if (check.kind === "sold_out") return failure("offer_no_longer_available");
    world.shownPrices.set(offer.id, fareTotal(check.fare).minor);
    return reply(offerOf(world, offer.id, offer.request, check.fare));
  },
});
