import { z } from "zod";
import type { AgencyCard } from "@/lib/platform/supplier-settings";
import { distanceKm } from "@/lib/travel/geo";
import type { HotelOffer } from "@/lib/travel/offer";
import { occupancyOf } from "@/lib/travel/party";
import type { AdapterContext } from "../../context";
import { refusalOf } from "../../flyers";
import { nearestFirst } from "../../hotel-offer";
import { HOTEL_REQUESTS } from "../../hotel-requests";
import type { Gateway, Reply } from "../../http/gateway";
import type { Checked, Found, OrderWrite, Read } from "../../outcomes";
import { failed, offerList, ok, UNREADABLE } from "../../parsing";
import type { HotelQuery, HotelSupplier, ListedHotel, Purchase } from "../../ports";
import { hotelsAround } from "../directory";
import { failureIn, hasIssue, issuesIn } from "../gateway";
import { reasonFor } from "../order";
import { bookingRequest, outcomeOf } from "./booking";
import { guestsPerRoom, handleSchema, offersAt, type Shopping } from "./offers";

type Amadeus = AdapterContext & { gateway: Gateway; card: () => AgencyCard };

const OFFERS_PATH = "/v3/shopping/hotel-offers";
const MAX_HOTELS_A_SEARCH = 20;
const UNKNOWN_PROPERTY_CODES = [392, 400, 1257, 3237];
const NO_HOTELS_MATCH = 424;
const NOT_OFFERED = "Amadeus has no such call for a hotel order";

const listReply = z.object({ data: z.array(z.unknown()) });
const checkReply = z.object({ data: z.looseObject({}) });

/** An order here can be neither read, found nor cancelled: its create reply is all there is. */
export function amadeusHotels(
  gateway: Gateway,
  context: AdapterContext,
  card: () => AgencyCard,
): HotelSupplier {
  const amadeus = { ...context, gateway, card };
  return {
    supplier: "amadeus",
    takesRequests: HOTEL_REQUESTS,
    can: { hold: false, void: false, cancel: false, readBack: false, findByReference: false },
    mostRooms: 9,
    search: (query) => search(amadeus, query),
    ratesAt: (offer) => ratesAt(amadeus, offer),
    price: (offer) => price(amadeus, offer),
    splitIntoOrders: (offer) => [offer],
    book: (purchase) => book(amadeus, purchase),
    read: async () => failed("supplier_error", NOT_OFFERED),
    find: async () => failed("supplier_error", NOT_OFFERED),
    cancel: async () => ({ kind: "rejected", reason: "supplier_error", detail: NOT_OFFERED }),
  };
}

async function search(amadeus: Amadeus, query: HotelQuery): Promise<Read<HotelOffer[]>> {
  const listed = await hotelsAround(amadeus.gateway, query);
  if (listed.kind === "failed") return listed;
  if (listed.value.length === 0) return ok([]);
  const away = (hotel: ListedHotel): number => distanceKm(query.center, hotel.location);
  const nearest = listed.value.toSorted((a, b) => away(a) - away(b)).slice(0, MAX_HOTELS_A_SEARCH);
  const properties = new Map(
    nearest.map(({ supplierCode, cityName, ...property }) => [supplierCode, property]),
  );
  const shopping = { ...query, properties };
  const reply = await askForOffers(amadeus, shopping);
  if (reply.kind === "failed") return reply;
  return nearestFirst(offersIn(reply.value, shopping, amadeus), query.center);
}

async function ratesAt(amadeus: Amadeus, offer: HotelOffer): Promise<Found<HotelOffer[]>> {
  const shopping = shoppingFor(offer);
  const reply = await askForOffers(amadeus, shopping);
  if (reply.kind === "failed") return reply;
  if (hasIssue(reply.value, UNKNOWN_PROPERTY_CODES)) return { kind: "unknown_property" };
  return offersIn(reply.value, shopping, amadeus);
}

async function price(amadeus: Amadeus, offer: HotelOffer): Promise<Checked<HotelOffer>> {
  const { offerId } = handleSchema.parse(offer.handle);
  const path = `${OFFERS_PATH}/${encodeURIComponent(offerId)}`;
  const reply = await amadeus.gateway.read({ method: "GET", path });
  if (reply.kind === "failed") return reply;
  const entry = checkReply.safeParse(reply.value.body).data?.data;
  if (!entry) return saysNoRoom(reply.value) ? { kind: "gone" } : failureIn(reply.value);
  const [fresh] = offersAt(entry, shoppingFor(offer), amadeus);
  if (fresh === null) return UNREADABLE;
  if (!fresh) return { kind: "gone" };
  const { price, terms, commission, handle } = fresh;
  return { kind: "available", offer: { ...offer, price, terms, commission, handle } };
}

async function book(amadeus: Amadeus, purchase: Purchase<HotelOffer>): Promise<OrderWrite> {
  const refusal = refusalOf(purchase.manifest.travelers, occupancyOf(purchase.offer.rooms));
  if (refusal) return refusal;
  const body = bookingRequest(purchase, amadeus.agency, amadeus.card());
  const path = "/v2/booking/hotel-orders";
  const sent = await amadeus.gateway.beginWrite().write({ method: "POST", path, body });
  return sent.kind === "ok" ? outcomeOf(sent.value) : sent;
}

function askForOffers({ gateway }: Amadeus, shopping: Shopping): Promise<Read<Reply>> {
  const query = new URLSearchParams({
    hotelIds: [...shopping.properties.keys()].join(),
    checkInDate: shopping.checkIn,
    checkOutDate: shopping.checkOut,
    adults: String(guestsPerRoom(shopping.rooms)),
    roomQuantity: String(shopping.rooms.length),
    currency: shopping.currency,
    bestRateOnly: "false",
  });
  return gateway.read({ method: "GET", path: `${OFFERS_PATH}?${query}` });
}

function offersIn(reply: Reply, shopping: Shopping, amadeus: Amadeus): Read<HotelOffer[]> {
  const entries = listReply.safeParse(reply.body).data?.data;
  if (entries?.length) return offerList(entries.flatMap((one) => offersAt(one, shopping, amadeus)));
  const isEmpty = entries && issuesIn(reply).length === 0;
  return isEmpty || saysNoRoom(reply) ? ok([]) : failureIn(reply);
}

function saysNoRoom(reply: Reply): boolean {
  const reasons = issuesIn(reply).map(reasonFor);
  const isGone = reasons.includes("sold_out") || reasons.includes("offer_expired");
  return isGone || hasIssue(reply, [NO_HOTELS_MATCH]);
}

function shoppingFor(offer: HotelOffer): Shopping {
  const { hotelId, timeZone } = handleSchema.parse(offer.handle);
  const { checkIn, checkOut, rooms, property } = offer;
  const properties = new Map([[hotelId, property]]);
  return { checkIn, checkOut, rooms, timeZone, currency: offer.price.total.currency, properties };
}
