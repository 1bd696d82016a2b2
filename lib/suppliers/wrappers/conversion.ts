import { mapSeats } from "@/lib/travel/extras/menu";
import type { CarOffer, FlightOffer, HotelOffer, Offer } from "@/lib/travel/offer";
import type { Checked, Found, OrderWrite } from "../outcomes";
import { ok } from "../parsing";
import type { CarSupplier, FlightSupplier, HotelSupplier, Purchase } from "../ports";
import { type Conversion, converted, convertedSale, native } from "./converted-offer";

// The engine sees prices in the organization's currency, and an adapter only those that it gave.

type Convert<O> = (offer: O) => O;
type Buy<O> = (purchase: Purchase<O>) => Promise<OrderWrite>;

export function convertingFlights(supplier: FlightSupplier, to: Conversion): FlightSupplier {
  const convert: Convert<FlightOffer> = (offer) => converted(offer, to);
  const { bags } = supplier;
  return {
    ...supplier,
    search: async (query) => listed(await supplier.search(query), convert),
    price: async (offer) => checked(await supplier.price(native(offer)), convert),
    find: ({ offer, ...buyer }) => supplier.find({ ...buyer, offer: offer && native(offer) }),
    async seatMaps(offer) {
      const found = await supplier.seatMaps(native(offer));
      if (found.kind === "failed") return found;
      return ok(
        mapSeats(found.value, (seat) => ({
          ...seat,
          sales: seat.sales.map((sale) => sale && convertedSale(sale, offer)),
        })),
      );
    },
    bags:
      bags &&
      (async (offer) => listed(await bags(native(offer)), (bag) => convertedSale(bag, offer))),
    hold: buying(supplier.hold),
    buy: supplier.buy && buying(supplier.buy),
    ticket: (order, purchase) => supplier.ticket(order, asSold(purchase)),
  };
}

export function convertingHotels(supplier: HotelSupplier, to: Conversion): HotelSupplier {
  const convert: Convert<HotelOffer> = (offer) => converted(offer, to, supplier.splitIntoOrders);
  return {
    ...supplier,
    search: async (query) => listed(await supplier.search(query), convert),
    ratesAt: async (offer, rateCodes) =>
      listed(await supplier.ratesAt(native(offer), rateCodes), convert),
    price: async (offer) => checked(await supplier.price(native(offer)), convert),
    splitIntoOrders: (offer) => supplier.splitIntoOrders(native(offer)).map(convert),
    book: buying(supplier.book),
  };
}

export function convertingCars(supplier: CarSupplier, to: Conversion): CarSupplier {
  const convert: Convert<CarOffer> = (offer) => converted(offer, to);
  return {
    ...supplier,
    search: async (query) => listed(await supplier.search(query), convert),
    price: async (offer) => checked(await supplier.price(native(offer)), convert),
    book: buying(supplier.book),
  };
}

function listed<O, Other extends Exclude<Found<never>, { kind: "ok" }>>(
  found: { kind: "ok"; value: O[] } | Other,
  convert: Convert<O>,
): { kind: "ok"; value: O[] } | Other {
  return found.kind === "ok" ? { kind: "ok", value: found.value.map(convert) } : found;
}

function checked<O>(check: Checked<O>, convert: Convert<O>): Checked<O> {
  return check.kind === "available" ? { kind: "available", offer: convert(check.offer) } : check;
}

function asSold<O extends Offer>(purchase: Purchase<O>): Purchase<O> {
  return { ...purchase, offer: native(purchase.offer) };
}

function buying<O extends Offer>(buy: Buy<O>): Buy<O> {
  return (purchase) => buy(asSold(purchase));
}
