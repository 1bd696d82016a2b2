import { z } from "zod";
import type { FlightOffer } from "@/lib/travel/offer";
import type { Reader } from "../../http/gateway";
import { surnamesIn } from "../../names";
import { heldAt, orderIn, ticketingBar, unsentFor } from "../../order-checks";
import type { OrderRef, OrderWrite, Read } from "../../outcomes";
import type { FlightSupplier, Purchase } from "../../ports";
import {
  codesIn,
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
import { handleSchema } from "./offer";
import { cancellationSchema, type DuffelOrder, readOrder, refundsInFull } from "./order";
import {
  MAX_NAME_PART_LENGTH,
  manifestRefusal,
  orderRequest,
  paymentOf,
  untitled,
} from "./requests";
import { bags, seatMaps } from "./services";
import { price, search } from "./shopping";
import { duffelTickets } from "./tickets";

const ORDERS = "/air/orders";
const CANCELLATIONS = "/air/order_cancellations";

const paymentSchema = z.object({ id: z.string(), status: z.string().nullish() });

export function duffelFlights(duffel: Duffel): FlightSupplier {
  return {
    supplier: "duffel",
    can: { hold: true, void: true, cancel: true, readBack: true, findByReference: true },
    oneOrderPerSearch: true,
    passesOn: ["loyalty"],
    untitled,
    longestName: MAX_NAME_PART_LENGTH,
    search: (query) => search(duffel, query),
    price: (offer) => price(duffel, offer),
    seatMaps: (offer) => seatMaps(duffel, offer),
    bags: (offer) => bags(duffel, offer),
    hold: (purchase) => create(duffel, "hold", purchase),
    buy: (purchase) => create(duffel, "instant", purchase),
    ticket: (order, { offer }) => pay(duffel, order, offer),
    cancel: (order) => withdraw(duffel, order, "hold"),
    void: (order) => withdraw(duffel, order, "ticket"),
    tickets: duffelTickets(duffel),
    read: async (order) => orderIn(await fetchOrder(duffel.gateway, order)),
    find({ manifest, reference, offer }) {
      const [surname = ""] = surnamesIn(manifest);
      const offerId = handleSchema.safeParse(offer?.handle).data?.offerId;
      const by: Record<string, string> = offerId
        ? { offer_id: offerId }
        : { "passenger_name[]": surname };
      const filter = { ...by, sort: "-created_at" };
      const list = { path: ORDERS, filter, reference };
      return scanFor(duffel.gateway, list, (data) => readOrder(data)?.order ?? null);
    },
    listSince(since) {
      const list = { path: ORDERS, filter: { "created_at[after]": since.toISOString() } };
      return listReferenced(duffel.gateway, list, (data) => readOrder(data)?.order ?? null);
    },
  };
}

function fetchOrder(reader: Reader, { orderId }: OrderRef): Promise<Read<DuffelOrder | null>> {
  return readOne(reader, pathTo(ORDERS, orderId), readOrder);
}

/** An instant order names the amount, which Duffel holds it to. A hold's is checked after. */
async function create(
  { gateway, agency }: Duffel,
  type: "hold" | "instant",
  purchase: Purchase<FlightOffer>,
): Promise<OrderWrite> {
  const refusal = manifestRefusal(purchase);
  if (refusal) return refusal;
  const sent = await gateway.beginWrite().write(post(ORDERS, orderRequest(type, purchase, agency)));
  if (sent.kind !== "ok") return sent;
  const record = readOrder(dataIn(sent.value));
  return record ? heldAt(purchase, record) : createdWithoutOrder(sent.value);
}

async function pay({ gateway }: Duffel, order: OrderRef, offer: FlightOffer): Promise<OrderWrite> {
  const attempt = gateway.beginWrite();
  const held = await fetchOrder(attempt, order);
  const record = held.kind === "ok" ? held.value : null;
  if (record?.isPaid && !record.isCancelled) return { kind: "accepted", order: record.order };
  const bar = ticketingBar(held, offer.price.total);
  if (bar) return bar;
  const payment = paymentOf(record?.fare ?? offer.price.total);
  const sent = await attempt.write(post("/air/payments", { order_id: order.orderId, payment }));
  if (sent.kind !== "ok") return sent;
  const paid = paymentSchema.safeParse(dataIn(sent.value)).data;
  if (!paid) return refusalIn(sent.value);
  const hasFailed = paid.status === "failed" || paid.status === "cancelled";
  return hasFailed ? { kind: "rejected", reason: "supplier_error" } : { kind: "accepted" };
}

/** Duffel quotes a cancellation first. It is confirmed only if all money paid returns. */
async function withdraw(
  { gateway }: Duffel,
  order: OrderRef,
  what: "hold" | "ticket",
): Promise<OrderWrite> {
  const attempt = gateway.beginWrite();
  const found = await fetchOrder(attempt, order);
  if (found.kind === "failed") return unsentFor(found);
  if (!found.value) return { kind: "rejected", reason: "supplier_error", detail: "No such order" };
  const { isPaid, isCancelled, fare } = found.value;
  if (isCancelled) return { kind: "accepted", order: found.value.order };
  if (isPaid !== (what === "ticket")) {
    const detail = isPaid ? "The order is ticketed" : "The order has no ticket";
    return { kind: "rejected", reason: isPaid ? "too_late" : "supplier_error", detail };
  }
  const quoted = await attempt.write(post(CANCELLATIONS, { order_id: order.orderId }));
  // A quote changes nothing, so losing its reply leaves nothing in doubt.
  if (quoted.kind !== "ok") return { kind: "not_sent", cause: quoted.cause };
  const quote = cancellationSchema.safeParse(dataIn(quoted.value)).data;
  if (!quote) return refusalIn(quoted.value);
  const hasMoneyAtStake = isPaid || quote.refund_to !== "awaiting_payment";
  if (hasMoneyAtStake && !refundsInFull(quote, fare)) {
    return { kind: "rejected", reason: "too_late", detail: "The refund would not be in full" };
  }
  const sent = await attempt.write(post(pathTo(CANCELLATIONS, quote.id, "confirm")));
  if (sent.kind !== "ok") return sent;
  const confirmed = cancellationSchema.safeParse(dataIn(sent.value)).data?.confirmed_at;
  const isDone = confirmed || codesIn(sent.value) === "already_cancelled";
  return isDone ? { kind: "accepted" } : refusalIn(sent.value);
}
