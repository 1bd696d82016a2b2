import { z } from "zod";
import type { HotelOffer } from "@/lib/travel/offer";
import { occupancyOf } from "@/lib/travel/party";
import { refusalOf } from "../../flyers";
import { guestsOf } from "../../guests";
import { HOTEL_REQUESTS, noteToHotel } from "../../hotel-requests";
import type { Call, Reply } from "../../http/gateway";
import { ticketedName } from "../../names";
import type { OrderWrite, SegmentStatus, SupplierOrder } from "../../outcomes";
import { internationalPhone } from "../../phone";
import type { HotelSupplier, Purchase } from "../../ports";
import {
  createdWithoutOrder,
  type Duffel,
  dataIn,
  listReferenced,
  pathTo,
  post,
  readOne,
  refusalIn,
  scanFor,
} from "../connection";
import { fetchRates, handleSchema, price, search } from "./shopping";

const BOOKINGS = "/stays/bookings";

const STATUSES = new Map<string, SegmentStatus>([
  ["confirmed", "confirmed"],
  ["requested", "requested"],
  ["failed", "refused"],
]);

const bookingSchema = z.object({
  id: z.string().min(1),
  reference: z.string().nullish(),
  status: z.string(),
});

export function duffelStays(duffel: Duffel): HotelSupplier {
  const { gateway } = duffel;
  return {
    supplier: "duffel",
    can: { hold: false, void: false, cancel: true, readBack: true, findByReference: true },
    mostRooms: 9,
    takesRequests: HOTEL_REQUESTS,
    search: (query) => search(duffel, query),
    ratesAt: (offer) => fetchRates(duffel, handleSchema.parse(offer.handle).resultId, offer),
    price: (offer) => price(duffel, offer),
    splitIntoOrders: (offer) => [offer],
    book: async (purchase) =>
      refusalOf(purchase.manifest.travelers, occupancyOf(purchase.offer.rooms)) ??
      write(duffel, post(BOOKINGS, bookingRequest(duffel, purchase)), createdWithoutOrder),
    read: ({ orderId }) => readOne(gateway, pathTo(BOOKINGS, orderId), readBooking),
    find: ({ reference }) => scanFor(gateway, { path: BOOKINGS, reference }, readBooking),
    listSince: () => listReferenced(gateway, { path: BOOKINGS }, readBooking),
    cancel: ({ orderId }) => write(duffel, post(pathTo(BOOKINGS, orderId, "cancel")), refusalIn),
  };
}

async function write(
  { gateway }: Duffel,
  call: Call,
  withoutBooking: (reply: Reply) => OrderWrite,
): Promise<OrderWrite> {
  const sent = await gateway.beginWrite().write(call);
  if (sent.kind !== "ok") return sent;
  const order = readBooking(dataIn(sent.value));
  return order ? { kind: "accepted", order } : withoutBooking(sent.value);
}

/** With no `payment`, Duffel takes the money from the agency's balance. */
function bookingRequest({ agency }: Duffel, purchase: Purchase<HotelOffer>): object {
  const { offer, manifest, reference } = purchase;
  const { quoteId } = handleSchema.parse(offer.handle);
  if (!quoteId) throw new Error("Duffel books a stay only after a price check");
  return {
    quote_id: quoteId,
    email: manifest.contact.email,
    phone_number: internationalPhone(manifest.contact.phone, agency),
    guests: offer.rooms
      .flatMap((_, room) => guestsOf(manifest, offer.rooms, room))
      .map(ticketedName)
      .map(({ givenName, familyName }) => ({ given_name: givenName, family_name: familyName })),
    accommodation_special_requests: noteToHotel(purchase.requests),
    metadata: { reference },
  };
}

function readBooking(data: unknown): SupplierOrder | null {
  const booking = bookingSchema.safeParse(data).data;
  if (!booking) return null;
  const { id, reference, status: code } = booking;
  const segments =
    code === "cancelled" ? [] : [{ code, status: STATUSES.get(code) ?? "unrecognized" }];
  return { orderId: id, locator: reference ?? id, segments, tickets: [] };
}
