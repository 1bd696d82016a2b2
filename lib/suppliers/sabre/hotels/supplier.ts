import type { HotelOffer } from "@/lib/travel/offer";
import { occupancyOf } from "@/lib/travel/party";
import { refusalOf } from "../../flyers";
import { guestsOf } from "../../guests";
import { HOTEL_REQUESTS, noteToHotel } from "../../hotel-requests";
import type { OrderWrite } from "../../outcomes";
import type { HotelSupplier, Purchase } from "../../ports";
import type { Sabre } from "../connection";
import { createBooking, sabreOrders } from "../orders/order-port";
import { forSales, handleSchema } from "./offers";
import { bookingContent } from "./requests";
import { price, ratesAt, search } from "./shopping";

export function sabreHotels(sabre: Sabre): HotelSupplier {
  return {
    ...sabreOrders(sabre),
    can: { hold: false, void: false, cancel: true, readBack: true, findByReference: true },
    search: (query) => search(sabre, query),
    ratesAt: (offer, rateCodes) => ratesAt(sabre, offer, rateCodes),
    findsRatesByCode: true,
    takesRequests: HOTEL_REQUESTS,
    price: (offer) => price(sabre, offer),
    splitIntoOrders(offer) {
      const handle = handleSchema.parse(offer.handle);
      return handle.sales.map((sale) => forSales(offer, handle, [sale]));
    },
    book: (purchase) => book(sabre, purchase),
  };
}

async function book(sabre: Sabre, purchase: Purchase<HotelOffer>): Promise<OrderWrite> {
  const { offer, manifest } = purchase;
  const handle = handleSchema.parse(offer.handle);
  const [sale, ...otherSales] = handle.sales;
  if (!sale?.bookingKey || otherSales.length > 0) {
    throw new Error("Sabre books one room an order, and only after a price check");
  }
  const refusal = refusalOf(manifest.travelers, occupancyOf(handle.partyRooms));
  if (refusal) return refusal;
  const guests = guestsOf(manifest, handle.partyRooms, sale.position);
  const room = {
    ...handle,
    bookingKey: sale.bookingKey,
    checkIn: offer.checkIn,
    note: noteToHotel(purchase.requests),
  };
  return createBooking(sabre, purchase, bookingContent(room, guests, sabre.agency));
}
