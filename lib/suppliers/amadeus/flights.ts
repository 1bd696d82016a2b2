import { z } from "zod";
import type { Agency } from "@/lib/platform/supplier-settings";
import type { FlightOffer } from "@/lib/travel/offer";
import { headCount } from "@/lib/travel/party";
import type { AdapterContext } from "../context";
import { passportRefusal, refusalOf } from "../flyers";
import type { Gateway, Reply } from "../http/gateway";
import { surnamesIn } from "../names";
import {
  hasLiveTicket,
  heldAt,
  type OrderRecord,
  orderIn,
  ordersCarrying,
  readEach,
  ticketingBar,
  unsentFor,
} from "../order-checks";
import type { OrderRef, OrderWrite } from "../outcomes";
import { ok } from "../parsing";
import type { FlightSupplier, Purchase } from "../ports";
import { hasIssue } from "./gateway";
import { readOrder, refusalIn } from "./order";
import {
  byReferencePath,
  ORDER_NOT_FOUND,
  ORDERS_PATH,
  orderPath,
  queuedLocators,
  readRecord,
} from "./order-reads";
import { orderRequest } from "./order-request";
import { WINDOW_DAYS } from "./search-request";
import { bags, pricedWithExtras, seatMaps } from "./seats-and-bags";
import { price, search } from "./shopping";

type Office = { gateway: Gateway; agency: Agency; officeId: string | undefined };

/** Cash, to the airline: the agency settles with it, and charges the traveler's card itself. */
const ISSUANCE = { data: { formOfPayments: [{ other: { method: "CASH" } }] } };

const orderReply = z.object({ data: z.unknown() });

export function amadeusFlights(
  gateway: Gateway,
  { agency, limits }: AdapterContext,
  officeId?: string,
): FlightSupplier {
  const office = { gateway, agency, officeId };
  const { timeZone } = agency;
  return {
    supplier: "amadeus",
    can: { hold: true, void: false, cancel: true, readBack: true, findByReference: true },
    passesOn: ["loyalty"],
    windowDays: WINDOW_DAYS,
    search: (query) => search(gateway, query),
    price: (offer) => price(gateway, offer),
    seatMaps: (offer) => seatMaps(gateway.within(limits.searchMs), offer),
    bags: (offer) => bags(gateway.within(limits.searchMs), offer),
    hold: (purchase) => hold(office, purchase),
    ticket: (order, { offer }) => ticket(office, order, offer),
    cancel: (order) => cancel(office, order),
    read: async (order) => orderIn(await readRecord(gateway, orderPath(order), timeZone)),
    async find({ manifest, reference, locator: named }) {
      const queued = named
        ? ok([named])
        : await queuedLocators(gateway, surnamesIn(manifest), officeId);
      if (queued.kind === "failed") return queued;
      return ordersCarrying(reference, queued.value, (locator) =>
        readRecord(gateway, byReferencePath(locator), timeZone),
      );
    },
    async listSince() {
      const queued = await queuedLocators(gateway, undefined, officeId);
      if (queued.kind === "failed") return queued;
      return readEach(queued.value, (locator) =>
        readRecord(gateway, byReferencePath(locator), timeZone),
      );
    },
  };
}

async function hold(office: Office, purchase: Purchase<FlightOffer>): Promise<OrderWrite> {
  const { offer, manifest } = purchase;
  const refusal =
    refusalOf(manifest.travelers, headCount(offer.party)) ?? passportRefusal(purchase);
  if (refusal) return refusal;
  const attempt = office.gateway.beginWrite();
  const priced = offer.extras && (await pricedWithExtras(attempt, offer));
  if (priced && priced.kind !== "priced") return priced;
  const sold = { ...purchase, offer: { ...offer, handle: priced?.handle ?? offer.handle } };
  const body = orderRequest(sold, office.agency, office.officeId);
  const sent = await attempt.write({ method: "POST", path: ORDERS_PATH, body });
  if (sent.kind !== "ok") return sent;
  const record = recordIn(sent.value, office);
  return record ? heldAt(purchase, record) : refusalIn(sent.value);
}

/** Issuance takes no price limit, so the order's own fare is checked first. */
async function ticket(office: Office, order: OrderRef, offer: FlightOffer): Promise<OrderWrite> {
  const attempt = office.gateway.beginWrite();
  const held = await readRecord(attempt, orderPath(order), office.agency.timeZone);
  const bar = ticketingBar(held, offer.price.total);
  if (bar) return bar;
  const path = `${orderPath(order)}/issuance`;
  const sent = await attempt.write({ method: "POST", path, body: ISSUANCE });
  if (sent.kind !== "ok") return sent;
  const record = recordIn(sent.value, office);
  return record ? { kind: "accepted", order: record.order } : refusalIn(sent.value);
}

/** Amadeus does not say what deleting an order does to its tickets, so only a hold is deleted. */
async function cancel(office: Office, order: OrderRef): Promise<OrderWrite> {
  const attempt = office.gateway.beginWrite();
  const held = await readRecord(attempt, orderPath(order), office.agency.timeZone);
  if (held.kind === "failed") return unsentFor(held);
  if (!held.value) return { kind: "accepted" };
  if (hasLiveTicket(held.value.order)) {
    return { kind: "rejected", reason: "too_late", detail: "The order is ticketed" };
  }
  const sent = await attempt.write({ method: "DELETE", path: orderPath(order) });
  if (sent.kind !== "ok") return sent;
  const isGone = sent.value.status === 204 || hasIssue(sent.value, [ORDER_NOT_FOUND]);
  return isGone ? { kind: "accepted" } : refusalIn(sent.value);
}

function recordIn({ body }: Reply, { agency }: Office): OrderRecord | null {
  return readOrder(orderReply.safeParse(body).data?.data, agency.timeZone);
}
