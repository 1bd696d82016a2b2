import { z } from "zod";
import { fareTotal, partyFlaw } from "../flights/fares";
import { needsPassports } from "../flights/quirks";
import { checkFare } from "../flights/shop";
import { extrasMinorOf, sellableExtras } from "../orders/extras";
import type { Traveler } from "../orders/order";
import { holdFlights } from "../orders/place";
import { first } from "../support/lists";
import { minorFromDecimal } from "../support/money";
import { DAY_MS, HOUR_MS } from "../support/time";
import {
  dictionariesOf,
  fareOfOffer,
  postedOfferSchema,
  travelerTypeOf,
  wantedExtrasOf,
} from "./offer-format";
import { orderOf } from "./order-format";
import { amadeusEndpoint, failure, reply } from "./protocol";

const namePart = z.string().regex(/^[A-Za-z][A-Za-z -]*$/, "expected unaccented Latin letters");

const orderSchema = z.object({
  type: z.literal("flight-order"),
  flightOffers: z.array(postedOfferSchema).length(1),
  travelers: z.array(
    z.object({
      id: z.string(),
      dateOfBirth: z.iso.date(),
      gender: z.enum(["MALE", "FEMALE", "UNSPECIFIED", "UNDISCLOSED"]).optional(),
      name: z.object({ firstName: namePart, lastName: namePart }),
      documents: z
        .array(
          z.object({
            documentType: z.literal("PASSPORT"),
            number: z.string(),
            expiryDate: z.iso.date(),
          }),
        )
        .default([]),
      loyaltyPrograms: z.array(z.object({ programOwner: z.string(), id: z.string() })).default([]),
    }),
  ),
  remarks: z.object({ general: z.array(z.object({ text: z.string() })).optional() }).optional(),
  ticketingAgreement: z.object({ option: z.string(), delay: z.string().optional() }).optional(),
  automatedProcess: z
    .array(
      z.object({
        queue: z.object({ number: z.string(), category: z.string().default("0") }).optional(),
      }),
    )
    .optional(),
});
type PostedOrder = z.infer<typeof orderSchema>;

/** The travelers in the order that the offer prices them, or undefined if the two lists differ. */
function travelersOf({ flightOffers, travelers }: PostedOrder): Traveler[] | undefined {
  const pricings = first(flightOffers).travelerPricings;
  const matched = pricings.flatMap(({ travelerId, travelerType }) =>
    travelers
      .filter(({ id }) => id === travelerId)
      .map(
        ({ id, name, dateOfBirth, gender, loyaltyPrograms }): Traveler => ({
          id,
          type: travelerTypeOf(travelerType),
          givenName: name.firstName.toUpperCase(),
          surname: name.lastName.toUpperCase(),
          bornOn: dateOfBirth,
          gender,
          hasSecureFlightData: gender !== undefined,
          requests: loyaltyPrograms.map((each) => ({
            type: "loyalty",
            code: each.programOwner,
            number: each.id,
          })),
        }),
      ),
  );
  const isWhole = matched.length === pricings.length && matched.length === travelers.length;
  return isWhole ? matched : undefined;
}

function cancelAtMs({ ticketingAgreement }: PostedOrder, nowMs: number): number | undefined {
  const [, count, unit] = ticketingAgreement?.delay?.match(/^(\d+)([DH])$/) ?? [];
  if (ticketingAgreement?.option !== "DELAY_TO_CANCEL" || !count) return undefined;
  return nowMs + Number(count) * (unit === "D" ? DAY_MS : HOUR_MS);
}

export const createOrder = amadeusEndpoint({
  op: "flight.hold",
  input: z.object({ data: orderSchema }),
  answer({ world, fault }, { data }) {
    const posted = first(data.flightOffers);
    const request = fareOfOffer(world, posted);
    if (!request) return failure("invalid_data", "No fare applicable");
    if (partyFlaw(request.party)) return failure("invalid_data", partyFlaw(request.party));
    const travelers = travelersOf(data);
    if (!travelers) return failure("invalid_data", "The travelers are not those of the offer");
    const isUndocumented = data.travelers.some(({ documents }) => documents.length === 0);
    if (isUndocumented && needsPassports(world, request)) {
      return failure("invalid_data", "A traveler has no document");
    }

    const check = checkFare(world, request, fault?.do);
    if (check.kind === "expired") return failure("fare_not_applicable", "The fare has expired");
    if (check.kind === "sold_out") return failure("sell_failure", "Could not sell segment 1");
    const { fare } = check;
    const postedMinor = minorFromDecimal(
      posted.price.grandTotal ?? posted.price.total,
      fare.currency,
    );
    const wanted = wantedExtrasOf(posted);
    if (
      postedMinor !==
      fareTotal(fare).minor + extrasMinorOf(sellableExtras(world, fare, wanted))
    ) {
      return failure("price_discrepancy", "The current price differs from that of the offer");
    }
    const order = holdFlights(world, {
      supplier: "amadeus",
      fare,
      // A seat that goes at this moment is left out, and the flight is sold without it.
      extras: sellableExtras(world, fare, wanted, fault?.do),
      travelers,
      remarks: data.remarks?.general?.map(({ text }) => text) ?? [],
      queue: data.automatedProcess?.find(({ queue }) => queue)?.queue,
      cancelAtMs: cancelAtMs(data, world.nowMs()),
      isSoldOut: false,
      fault,
    });
    return reply({ data: orderOf(order), dictionaries: dictionariesOf([fare]) }, 201);
  },
});
