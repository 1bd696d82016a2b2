import type { Menu } from "@/lib/travel/extras/menu";
import type { Coordinates } from "@/lib/travel/geo";
import type { Money } from "@/lib/travel/money";
import type {
  Cabin,
  CarOffer,
  FlightOffer,
  HotelOffer,
  Offer,
  Property,
  Segment,
  SupplierName,
} from "@/lib/travel/offer";
import type { Manifest, Party, Room } from "@/lib/travel/party";
import type { Passport } from "@/lib/travel/passport";
import type { OrderRequest, RequestType } from "@/lib/travel/special-request";
import type { Day } from "@/lib/travel/time";
import type { Capabilities } from "@/lib/travel/undo";
import type { OrderRecord } from "./order-checks";
import type {
  Checked,
  FlightTimes,
  Found,
  OrderRef,
  OrderWrite,
  PaymentState,
  PaymentWrite,
  Read,
  SupplierOrder,
} from "./outcomes";
import type { RefundPort, TicketPort } from "./refunds";

// What the engine may ask of a supplier. No method throws for anything a supplier does, and no
// write is ever sent twice by an adapter.

export type FlightQuery = {
  /** With `lastDate`, any day from `date` to it. Only a supplier with `windowDays` is given one. */
  slices: { from: string; to: string; date: Day; lastDate?: Day }[];
  /** Narrows a search over several days. */
  only?: { carriers?: readonly string[]; maxStops?: number };
  party: Party;
  cabin: Cabin;
  currency: string;
};

export type HotelQuery = {
  center: Coordinates;
  radiusKm: number;
  /** The zone in which the hotels' own deadlines are read. */
  timeZone: string;
  checkIn: Day;
  checkOut: Day;
  rooms: Room[];
  /** The organization's negotiated rates at this supplier, sought beside the public ones. */
  rateCodes?: string[];
  currency: string;
};

export type CarQuery = {
  /** An airport or city code, with the local day and time there. */
  pickUp: { place: string; date: Day; time: string };
  dropOff: { place: string; date: Day; time: string };
  currency: string;
};

export type Purchase<O> = {
  offer: O;
  manifest: Manifest;
  /** Ours, written into the order so that it can be found after a lost reply. A-Z, 0-9 and "-". */
  reference: string;
  /** In the manifest's order. Given only for an offer that needs them. */
  passports?: (Passport | undefined)[];
  /** The adapter sends those that it `takesRequests` for. */
  requests?: OrderRequest[];
};

/** The calls on an order that exists, or may. */
export type OrderPort = {
  supplier: SupplierName;
  can: Capabilities;
  /** The special requests that it passes on with an order. */
  takesRequests?: RequestType[];
  read(order: OrderRef): Promise<Read<SupplierOrder | null>>;
  /** Every order that carries the reference. Finding none proves nothing. */
  find(
    /** With a `locator`, an adapter may ask for that record alone. */
    purchase: Omit<Purchase<never>, "offer"> & { locator?: string; offer?: Offer },
  ): Promise<Read<SupplierOrder[]>>;
  /** The account's orders since then, and perhaps older ones. One list may serve several products. */
  listSince?(since: Date): Promise<Read<Pick<OrderRecord, "order" | "remarks">[]>>;
  /** Releases seats or rooms. It never touches a ticket. */
  cancel(order: OrderRef): Promise<OrderWrite>;
};

export type FlightSupplier = OrderPort & {
  /** One billed search. */
  search(query: FlightQuery): Promise<Read<FlightOffer[]>>;
  /** Set where one search can cover so many days of each slice. */
  windowDays?: number;
  /** Asks the supplier whether it still sells this, and for how much. */
  price(offer: FlightOffer): Promise<Checked<FlightOffer>>;
  /** The seat maps for a fare, at no cost. A flight that has none is left out. */
  seatMaps(offer: FlightOffer): Promise<Read<Menu["seatMaps"]>>;
  /** Present where it sells checked bags. */
  bags?(offer: FlightOffer): Promise<Read<Menu["bags"]>>;
  /** Refused, not bought, if the price is no longer the offer's. */
  hold(purchase: Purchase<FlightOffer>): Promise<OrderWrite>;
  /** Books and tickets in one write. Present where an offer may have `canHold: false`. */
  buy?(purchase: Purchase<FlightOffer>): Promise<OrderWrite>;
  /** The positions of travelers for whom it needs a gender and title that the manifest lacks. */
  untitled?(manifest: Manifest): number[];
  /** Set where a given or a family name can have no more letters than this. */
  longestName?: number;
  /** After one order, no other offer of the same search can be booked. */
  oneOrderPerSearch?: true;
  /** The requests that it passes on to the airline. None is ever a confirmation. */
  passesOn?: ("meal" | "seat" | "loyalty")[];
  ticket(order: OrderRef, purchase: Purchase<FlightOffer>): Promise<OrderWrite>;
  /** Present where `can.void`. The seats stay until they are cancelled. */
  void?(order: OrderRef): Promise<OrderWrite>;
  /** Present where issued tickets can be quoted for, and given up, by API. */
  tickets?: TicketPort;
};

export type HotelSupplier = OrderPort & {
  /** One billed search, nearest first. It may give several rates of a hotel. */
  search(query: HotelQuery): Promise<Read<HotelOffer[]>>;
  /** `ratesAt` can unlock a rate by a code that the search did not send, such as a group's. */
  findsRatesByCode?: true;
  /** Set where a search takes no more rooms than this. */
  mostRooms?: number;
  /** Every rate now on sale for the same hotel and stay, asked for by the hotel's id. */
  ratesAt(offer: HotelOffer, rateCodes?: string[]): Promise<Found<HotelOffer[]>>;
  price(offer: HotelOffer): Promise<Checked<HotelOffer>>;
  /** A priced offer as the orders that buy it: one a room, where an order holds only one. */
  splitIntoOrders(offer: HotelOffer): HotelOffer[];
  /** Takes one of those orders, freshly priced. */
  book(purchase: Purchase<HotelOffer>): Promise<OrderWrite>;
};

export type CarSupplier = OrderPort & {
  /** One billed search. */
  search(query: CarQuery): Promise<Read<CarOffer[]>>;
  price(offer: CarOffer): Promise<Checked<CarOffer>>;
  /** Takes a freshly priced offer. The first adult in the manifest drives. */
  book(purchase: Purchase<CarOffer>): Promise<OrderWrite>;
};

export type ListedHotel = Property & { supplierCode: string; cityName?: string };

/** Says which hotels exist. It needs no dates, and its calls are free unless it says so. */
export type HotelDirectory = {
  supplier: SupplierName;
  /** Set where a name can be sought only by a billed search, around `center`. */
  isBilled?: true;
  /** Loose: it gives near matches too. */
  searchByName(
    name: string,
    countryCode?: string,
    center?: Coordinates,
  ): Promise<Read<ListedHotel[]>>;
  /** Null when the supplier lists no hotel under that code. */
  lookUp(supplierCode: string): Promise<Read<ListedHotel | null>>;
};

/** Every write takes a stored key, under which it can be repeated without effect for a day. */
export type PaymentGateway = {
  authorize(charge: {
    amount: Money;
    paymentMethod: string;
    reference: string;
    key: string;
  }): Promise<PaymentWrite>;
  read(intentId: string): Promise<Read<PaymentState>>;
  /** The payments begun since then that carry a reference. */
  listSince(since: Date): Promise<Read<(PaymentState & { reference: string })[]>>;
  /** With an `amount`, the rest of the authorization is released. */
  capture(intentId: string, key: string, amount?: Money): Promise<PaymentWrite>;
  release(intentId: string, key: string): Promise<PaymentWrite>;
  refunds: RefundPort;
  /** Null unless the signature holds. An event is only a cue to read the payment again. */
  readWebhook(
    body: string,
    signature: string,
  ): { eventId: string; intentId?: string; reference?: string; refundKey?: string } | null;
};

/** Knows of delays on the day, which no order shows. It serves flights bought anywhere. */
export type FlightStatusFeed = {
  supplier: SupplierName;
  /** The times now expected. Null for a flight that it does not know. */
  read(flight: Segment): Promise<Read<FlightTimes | null>>;
};

export type SupplierAccount = {
  /** One search. Undefined if it found nothing to read a currency from. */
  billingCurrency(): Promise<Read<string | undefined>>;
  hasStays(): Promise<Read<boolean>>;
};

/** Only a cue to read the order again. A ping names none. */
export type OrderEvent = { orderId?: string };

export type Suppliers = {
  duffel?: SupplierAccount & { readWebhook(body: Buffer, signature: string): OrderEvent | null };
  flightStatus?: FlightStatusFeed;
  flights: FlightSupplier[];
  hotels: HotelSupplier[];
  cars: CarSupplier[];
  directories: HotelDirectory[];
  payments: PaymentGateway;
};
