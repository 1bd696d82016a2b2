import { z } from "zod";
import type { SabrePrinter } from "@/lib/platform/supplier-settings";
import type { FlightOffer } from "@/lib/travel/offer";
import { headCount, type Party } from "@/lib/travel/party";
import { addDays, type Instant } from "@/lib/travel/time";
import { dayIn, inZone } from "@/lib/travel/zones";
import { asChecked } from "../../flight-offer";
import { refusalOf } from "../../flyers";
import { ticketingBar } from "../../order-checks";
import type { Checked, OrderRef, OrderWrite, Read } from "../../outcomes";
import { failed, offerList, ok, UNREADABLE } from "../../parsing";
import type { FlightSupplier } from "../../ports";
import { gatewayFailureIn, type Sabre, saysNoResults } from "../connection";
import {
  bookingsSince,
  change,
  createBooking,
  getBooking,
  orderCall,
  sabreOrders,
} from "../orders/order-port";
import { handleSchema } from "./handle";
import { offersIn } from "./offers";
import {
  fulfillRequest,
  holdContent,
  revalidateRequest,
  SPECIAL_SERVICES,
  shopRequest,
} from "./requests";
import { seatMaps } from "./seat-maps";
import { type ShopReply, shopReplySchema } from "./shop-reply";
import { sabreTickets } from "./tickets";

/** "No flights" comes as an error like any other, and only its words tell it from an outage. */
const NOTHING_ON_SALE =
  /NO (FLIGHTS?|COMPLETE JOURNEY|AVAILABILITY|(COMBINABLE |VALID )?FARES?|SEATS?)\b/i;

const issuedSchema = z.object({ tickets: z.array(z.unknown()).min(1) });
const voidedSchema = z.object({ voidedTickets: z.array(z.string()).min(1) });

export function sabreFlights(sabre: Sabre, printer: SabrePrinter): FlightSupplier {
  return {
    ...sabreOrders(sabre),
    listSince: (since) => bookingsSince(sabre, since),
    can: { hold: true, void: true, cancel: true, readBack: true, findByReference: true },
    passesOn: ["meal", "seat", "loyalty"],
    takesRequests: [...SPECIAL_SERVICES.keys()],
    search: (query) =>
      shop(sabre, "/v5/offers/shop", shopRequest(query, sabre.credentials.pcc), query.party),
    price: (offer) => price(sabre, offer),
    seatMaps: (offer) => seatMaps(sabre, offer),
    hold: async (purchase) =>
      refusalOf(purchase.manifest.travelers, headCount(purchase.offer.party)) ??
      createBooking(sabre, purchase, holdContent(purchase)),
    ticket: (order, { offer }) => ticket(sabre, printer, order, offer),
    tickets: sabreTickets(sabre),
    void: ({ locator }) =>
      change(
        sabre.gateway.beginWrite(),
        orderCall("voidFlightTickets", { confirmationId: locator }),
        voidedSchema,
      ),
  };
}

async function shop(
  sabre: Sabre,
  path: string,
  body: object,
  party: Party,
): Promise<Read<FlightOffer[]>> {
  const reply = await sabre.gateway.read({ method: "POST", path, body });
  if (reply.kind === "failed") return reply;
  if (saysNoResults(reply.value)) return ok([]);
  const result = shopReplySchema.safeParse(reply.value.body).data?.groupedItineraryResponse;
  if (!result) return gatewayFailureIn(reply.value);
  if (result.itineraryGroups.length === 0) return whyEmpty(result);
  return offerList(offersIn(result, { party, voidWindowEnd: endOfVoidWindow(sabre) }));
}

/** ARC voids until 23:59 on the next business day. The next calendar day is never later. */
function endOfVoidWindow({ now, agency: { timeZone, address } }: Sabre): Instant {
  // Outside the United States tickets settle through BSP, which voids on the day of issue only.
  const days = address.countryCode === "US" ? 1 : 0;
  return inZone(`${addDays(dayIn(now(), timeZone), days)}T23:59`, timeZone);
}

function whyEmpty({ messages, statistics }: ShopReply): Read<never[]> {
  if (messages.some(({ text }) => NOTHING_ON_SALE.test(text))) return ok([]);
  const errors = messages.filter(({ severity }) => severity === "Error");
  if (errors.length > 0) return failed("supplier_error", errors.map(({ text }) => text).join("; "));
  return statistics?.itineraryCount === 0 ? ok([]) : UNREADABLE;
}

async function price(sabre: Sabre, offer: FlightOffer): Promise<Checked<FlightOffer>> {
  const body = revalidateRequest(offer, sabre.credentials.pcc);
  const fares = await shop(sabre, "/v5/shop/flights/revalidate", body, offer.party);
  if (fares.kind === "failed") return fares;
  const same = fares.value.flatMap((fresh) => sameFare(offer, fresh) ?? []);
  const [cheapest] = same.toSorted((a, b) => a.price.total.minor - b.price.total.minor);
  return cheapest ? { kind: "available", offer: cheapest } : { kind: "gone" };
}

/** Revalidation may offer other brands too, or name none. A fare is its brand, else its class. */
function sameFare(offer: FlightOffer, fresh: FlightOffer): FlightOffer | null {
  const before = handleSchema.parse(offer.handle).slices.flat();
  const handle = handleSchema.parse(fresh.handle);
  for (const [position, flight] of handle.slices.flat().entries()) {
    const { brandCode = null, bookingClass } = before[position] ?? {};
    const isSame =
      brandCode && flight.brandCode
        ? brandCode === flight.brandCode
        : bookingClass === flight.bookingClass;
    if (!isSame) return null;
    flight.brandCode ??= brandCode;
  }
  return asChecked(offer, { ...fresh, handle });
}

/** Sabre holds a ticket to the stored fare, and the read first holds that fare to the offer. */
async function ticket(
  sabre: Sabre,
  printer: SabrePrinter,
  order: OrderRef,
  offer: FlightOffer,
): Promise<OrderWrite> {
  const attempt = sabre.gateway.beginWrite();
  const held = await getBooking(sabre, order.locator, attempt);
  return (
    ticketingBar(held, offer.price.total) ??
    change(
      attempt,
      orderCall("fulfillFlightTickets", fulfillRequest(order.locator, printer)),
      issuedSchema,
    )
  );
}
