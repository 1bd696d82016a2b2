import { z } from "zod";
import { type FlightOrder, liveTickets, type Order, orderTotal } from "../orders/order";
import { findOrder } from "../orders/state";
import { type TicketingRefusal, ticket } from "../orders/ticketing";
import { cancelSegments } from "../orders/undo";
import type { Call } from "../world/gate";
import { locatorOfId, orderIdOf, orderOf, queueEntryOf } from "./order-format";
import { amadeusEndpoint, type ErrorName, failure, reply } from "./protocol";

const TICKETING_FAILURES: Readonly<Record<TicketingRefusal, [ErrorName, string]>> = {
  already_ticketed: ["already_ticketed", "The order is already ticketed"],
  not_confirmed: ["ticketing", "Not every segment is confirmed"],
  secure_flight_missing: ["ticketing", "Secure Flight passenger data is missing"],
  quote_expired: ["fare_not_applicable", "The stored fare has expired"],
  price_changed: ["price_discrepancy", "The current price differs from the stored fare"],
};

/** A cancelled order is gone from Amadeus: it can be neither read nor listed. */
const isOnFile = (order: Order | undefined): order is FlightOrder =>
  order?.supplier === "amadeus" && order.kind === "flight" && order.statuses.length > 0;

function withOrder(act: (call: Call, order: FlightOrder) => Response): (call: Call) => Response {
  return (call) => {
    const id = call.http.req.param("id") ?? "";
    const order = findOrder(call.world, "amadeus", locatorOfId(id));
    if (isOnFile(order) && orderIdOf(order) === id) return act(call, order);
    return failure("not_found", "Order not found");
  };
}

export const getOrder = amadeusEndpoint({
  op: "flight.read",
  input: z.unknown(),
  answer: withOrder((_call, order) => reply({ data: orderOf(order) })),
});

export const issueOrder = amadeusEndpoint({
  op: "flight.ticket",
  input: z.object({ data: z.object({ formOfPayments: z.array(z.looseObject({})).min(1) }) }),
  answer: withOrder(({ world, fault }, order) => {
    const heldMinor = orderTotal(order).minor;
    const terms = {
      acceptsTotal: (minor: number) => minor === heldMinor,
      repricesExpiredQuote: false,
    };
    const result = ticket(world, order, terms, fault);
    if (result.kind === "refused") return failure(...TICKETING_FAILURES[result.reason]);
    return reply({ data: orderOf(order) });
  }),
});

export const cancelOrder = amadeusEndpoint({
  op: "flight.cancel",
  input: z.unknown(),
  answer: withOrder(({ world }, order) => {
    if (liveTickets(order).length > 0) {
      return failure("invalid_data", "A ticketed order cannot be cancelled");
    }
    cancelSegments(world, order);
    return new Response(null, { status: 204 });
  }),
});

export const getOrderByReference = amadeusEndpoint({
  op: "flight.read",
  input: z.object({ reference: z.string(), originSystemCode: z.literal("GDS") }),
  answer({ world }, { reference }) {
    const order = findOrder(world, "amadeus", reference);
    return isOnFile(order) ? reply({ data: [orderOf(order)] }) : failure("not_found");
  },
});

export const listQueue = amadeusEndpoint({
  op: "flight.read",
  input: z.object({
    category: z.coerce.number().int().default(0),
    max: z.coerce.number().int().min(1).optional(),
  }),
  answer({ world, http }, { category, max }) {
    const number = Number(http.req.param("queue"));
    const data = [...world.orders.values()]
      .filter(isOnFile)
      .filter(({ queue }) => Number(queue?.number) === number)
      .filter(({ queue }) => Number(queue?.category) === category)
      .reverse()
      .slice(0, max)
      .map(queueEntryOf);
    return reply({ meta: { count: data.length }, data });
  },
});
