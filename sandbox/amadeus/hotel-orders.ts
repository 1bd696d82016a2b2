import { z } from "zod";
import { readRateKey } from "../hotels/rate-keys";
import { rateTotal } from "../hotels/rates";
import { checkRate } from "../hotels/shop";
import { noteOf, type StayOrder, type Traveler } from "../orders/order";
import { bookRoom } from "../orders/place";
import { standingOf } from "../orders/statuses";
import { first } from "../support/lists";
import { CHAIN_CODE } from "./hotel-directory";
import { bookedHotelOf, bookedOfferOf, CARDS } from "./hotel-format";
import { amadeusEndpoint, failure, reply } from "./protocol";

const BOOKING_STATUSES = {
  confirmed: "CONFIRMED",
  requested: "PENDING",
  waitlisted: "ON_HOLD",
  failed: "DENIED",
  passive: "GHOST",
  unknown: "UNCONFIRMED",
} as const;

const namePart = z
  .string()
  .regex(/^[A-Za-z][A-Za-z -]{0,56}$/, "expected unaccented Latin letters");

const orderSchema = z.object({
  type: z.literal("hotel-order"),
  guests: z.array(z.object({ tid: z.int(), firstName: namePart, lastName: namePart })).min(1),
  travelAgent: z.object({ contact: z.object({ email: z.string() }) }),
  roomAssociations: z
    .array(
      z.object({
        hotelOfferId: z.string(),
        specialRequest: z.string().max(120).optional(),
        guestReferences: z
          .array(z.object({ guestReference: z.string(), hotelLoyaltyId: z.string().optional() }))
          .min(1),
      }),
    )
    .min(1),
  // The card is required, and never kept.
  payment: z.object({
    method: z.literal("CREDIT_CARD"),
    paymentCard: z.object({
      paymentCardInfo: z.object({
        vendorCode: z.string().length(2),
        cardNumber: z.string().regex(/^\d{14,19}$/),
        expiryDate: z.string(),
        holderName: z.string(),
      }),
    }),
  }),
});
type PostedOrder = z.infer<typeof orderSchema>;

function travelersOf({ guests, roomAssociations }: PostedOrder, note: string): Traveler[] {
  const references = roomAssociations.flatMap(({ guestReferences }) => guestReferences);
  return guests.map(({ tid, firstName, lastName }, index) => {
    const number = references.find((each) => each.guestReference === String(tid))?.hotelLoyaltyId;
    const requests = index === 0 ? noteOf(note) : [];
    if (number) requests.push({ type: "loyalty", code: CHAIN_CODE, number });
    return {
      id: String(tid),
      type: "adult",
      givenName: firstName.toUpperCase(),
      surname: lastName.toUpperCase(),
      hasSecureFlightData: false,
      requests,
    };
  });
}

function hotelOrderOf({ locator, rate, statuses }: StayOrder, posted: PostedOrder): object {
  const { roomAssociations, guests } = posted;
  const bookingStatus = BOOKING_STATUSES[standingOf(first(statuses))];
  const confirmationNumber = bookingStatus === "CONFIRMED" ? locator : "......";
  const id = Buffer.from(`${locator}/${rate.stay.checkIn}`).toString("base64");
  return {
    type: "hotel-order",
    id,
    self: `/v2/booking/hotel-orders/${id}`,
    associatedRecords: [{ reference: locator, originSystemCode: "GDS" }],
    guests: guests.map((guest) => ({ id: guest.tid, ...guest })),
    hotelBookings: [
      {
        type: "hotel-booking",
        id,
        bookingStatus,
        hotelProviderInformation: [{ hotelProviderCode: CHAIN_CODE, confirmationNumber }],
        roomAssociations,
        hotelOffer: bookedOfferOf(rate, first(roomAssociations).hotelOfferId),
        hotel: bookedHotelOf(rate.hotel),
        travelAgentId: "00000000",
      },
    ],
  };
}

/** This reply is all that a client will ever learn: the order cannot be read or cancelled. */
export const createHotelOrder = amadeusEndpoint({
  op: "hotel.book",
  input: z.object({ data: orderSchema }),
  answer({ world, fault }, { data }) {
    const { hotelOfferId: id, specialRequest } = first(data.roomAssociations);
    const keyed = readRateKey(world, "amadeus", id);
    if (!keyed) return failure("offer_expired");
    const rooms = data.roomAssociations.filter(({ hotelOfferId }) => hotelOfferId === id).length;
    if (rooms !== keyed.choice.stay.rooms || rooms !== data.roomAssociations.length) {
      return failure("invalid_data", "Send one room association for each room of one offer");
    }
    const { vendorCode } = data.payment.paymentCard.paymentCardInfo;
    if (!CARDS.creditCards.includes(vendorCode)) return failure("invalid_card");
    const check = checkRate(world, keyed.hotel, keyed.choice, fault?.do);
    if (check.kind === "expired") return failure("offer_expired");
    if (check.kind === "sold_out") return failure("no_rooms");
    if (rateTotal(check.rate).minor !== (world.shownPrices.get(id) ?? keyed.shownMinor)) {
      return failure("price_discrepancy", "The price has changed since it was last shown");
    }
    const [reference, ...note] = specialRequest?.split(" ") ?? [];
    const order = bookRoom(world, {
      supplier: "amadeus",
      rate: check.rate,
      travelers: travelersOf(data, note.join(" ")),
      remarks: reference ? [reference] : [],
      isSoldOut: false,
      fault,
    });
    return reply({ data: hotelOrderOf(order, data) }, 201);
  },
});
