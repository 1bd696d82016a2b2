import { z } from "zod";
import type { Agency, AgencyCard } from "@/lib/platform/supplier-settings";
import type { HotelOffer } from "@/lib/travel/offer";
import { childAgeOn, guestsOf } from "../../guests";
import { noteToHotel } from "../../hotel-requests";
import type { Reply } from "../../http/gateway";
import { ticketedName } from "../../names";
import type { OrderWrite, SegmentStatus } from "../../outcomes";
import { internationalPhone } from "../../phone";
import type { Purchase } from "../../ports";
import { hasIssue } from "../gateway";
import { refusalIn } from "../order";
import { handleSchema } from "./offers";

const STATUSES = new Map<string, SegmentStatus>([
  ["CONFIRMED", "confirmed"],
  ["PENDING", "requested"],
  ["ON_HOLD", "requested"],
  // Unlike a denial, this does not say that no room is held.
  ["UNCONFIRMED", "unrecognized"],
  ["DENIED", "refused"],
  ["CANCELLED", "cancelled"],
  ["DELETED", "cancelled"],
  ["GHOST", "passive"],
]);

/** The link to the hotel broke, or the card's authorization timed out: a room may be booked. */
const IN_DOUBT_CODES = [25860, 39283];

const bookingSchema = z.object({
  bookingStatus: z.string().default(""),
  hotelProviderInformation: z.array(z.object({ confirmationNumber: z.string() })).default([]),
});

const orderReply = z.object({
  data: z.object({
    id: z.string().min(1),
    associatedRecords: z.array(z.object({ reference: z.string() })).default([]),
    hotelBookings: z.array(bookingSchema).min(1),
  }),
});

export function bookingRequest(
  { offer, manifest, reference, requests }: Purchase<HotelOffer>,
  agency: Agency,
  card: AgencyCard,
): object {
  const { travelers, contact } = manifest;
  const { offerId } = handleSchema.parse(offer.handle);
  const guests = travelers.map((traveler, index) => {
    const { givenName: firstName, familyName: lastName } = ticketedName(traveler);
    const childAge = childAgeOn(offer.checkIn, traveler);
    const phone = internationalPhone(contact.phone, agency);
    return { tid: index + 1, firstName, lastName, childAge, phone, email: contact.email };
  });
  const roomAssociations = offer.rooms.map((_, room) => ({
    hotelOfferId: offerId,
    guestReferences: guestsOf(manifest, offer.rooms, room).map((guest) => ({
      guestReference: String(travelers.indexOf(guest) + 1),
    })),
    // No call can look it up, but a person who phones the hotel can.
    specialRequest: [reference, room === 0 && noteToHotel(requests)].filter(Boolean).join(" "),
  }));
  return {
    data: {
      type: "hotel-order",
      guests,
      roomAssociations,
      travelAgent: { contact: { email: agency.email } },
      payment: { method: "CREDIT_CARD", paymentCard: { paymentCardInfo: card } },
    },
  };
}

/** A 201 is no confirmation: each booking in it has a status of its own. */
export function outcomeOf(reply: Reply): OrderWrite {
  const order = orderReply.safeParse(reply.body).data?.data;
  if (!order) {
    const isInDoubt = hasIssue(reply, IN_DOUBT_CODES);
    return isInDoubt ? { kind: "unknown", cause: "supplier_error" } : refusalIn(reply);
  }
  const numbers = order.hotelBookings.flatMap((booking) => booking.hotelProviderInformation);
  return {
    kind: "accepted",
    order: {
      orderId: order.id,
      locator: order.associatedRecords[0]?.reference ?? order.id,
      // A pending booking's number may be a row of dots.
      vendorLocator: numbers.find((each) => /\w/.test(each.confirmationNumber))?.confirmationNumber,
      segments: order.hotelBookings.map(({ bookingStatus: code }) => ({
        code,
        status: STATUSES.get(code) ?? "unrecognized",
      })),
      tickets: [],
    },
  };
}
