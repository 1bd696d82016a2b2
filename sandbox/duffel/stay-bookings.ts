import { z } from "zod";
import { readQuoteKey } from "../hotels/rate-keys";
import { advanceMinor, rateTotal } from "../hotels/rates";
import { checkRate } from "../hotels/shop";
import { noteOf, type Order, type StayOrder, type Traveler } from "../orders/order";
import { bookRoom } from "../orders/place";
import { findOrder } from "../orders/state";
import { cancelSegments } from "../orders/undo";
import type { Call } from "../world/gate";
import { canPay } from "./account";
import {
  confirmedUnseen,
  createFault,
  duffelEndpoint,
  failure,
  idOf,
  isShown,
  metadataSchema,
  page,
  pageSchema,
  remarksOf,
  reply,
  undecided,
} from "./protocol";
import { accommodationOf, stayFieldsOf } from "./stay-format";

/** What a booking repeats of its request. */
const detailsSchema = z.object({
  guests: z
    .array(z.object({ given_name: z.string().min(1), family_name: z.string().min(1) }))
    .min(1),
  email: z.string(),
  phone_number: z.e164(),
  accommodation_special_requests: z.string().nullable().default(null),
  loyalty_programme_account_number: z.string().nullable().default(null),
  metadata: metadataSchema,
});

const isShownStay = (order: Order | undefined): order is StayOrder =>
  order?.kind === "hotel" && isShown(order);

function bookingOf({ locator, rate, state, history, details }: StayOrder): object {
  const timeOf = (wanted: string): string | null =>
    history.find((change) => change.state === wanted)?.at ?? null;
  return {
    id: `bok_0000${locator}`,
    live_mode: false,
    reference: locator,
    status: state === "confirmed" ? "confirmed" : "cancelled",
    confirmed_at: timeOf("confirmed"),
    cancelled_at: timeOf("cancelled"),
    ...stayFieldsOf(rate),
    ...detailsSchema.parse(details),
    accommodation: accommodationOf(rate.hotel, [rate]),
  };
}

function travelersOf(details: z.infer<typeof detailsSchema>): Traveler[] {
  const number = details.loyalty_programme_account_number;
  const requests = noteOf(details.accommodation_special_requests);
  if (number) requests.push({ type: "loyalty", code: "hotel", number });
  return details.guests.map(({ given_name, family_name }, index) => ({
    id: String(index + 1),
    type: "adult",
    givenName: given_name,
    surname: family_name,
    hasSecureFlightData: false,
    requests: index === 0 ? requests : [],
  }));
}

export const createBooking = duffelEndpoint({
  op: "hotel.book",
  input: detailsSchema.extend({ quote_id: z.string() }),
  answer(call, { quote_id, ...details }) {
    const { world, fault } = call;
    const quote = readQuoteKey(world, "duffel", quote_id.replace(/^quo_/, ""));
    if (!quote) return failure("not_found");
    const attempts = `bookings of quote|${quote.serial}`;
    if (world.count(attempts) > 0) return failure("booking_already_attempted");
    const check = checkRate(world, quote.hotel, quote.choice, fault?.do);
    if (check.kind !== "available" || quote.hasLapsed) return failure("rate_unavailable");
    if (rateTotal(check.rate).minor !== quote.shownMinor) return failure("price_changed");
    if (!canPay(world, advanceMinor(check.rate))) return failure("insufficient_balance");
    if (fault?.do === "no_action") return failure("order_not_created");

    world.increase(attempts);
    const order = bookRoom(world, {
      supplier: "duffel",
      rate: check.rate,
      travelers: travelersOf(details),
      remarks: remarksOf(details.metadata),
      details,
      isSoldOut: false,
      fault: createFault(call, "hotel.book"),
    });
    if (world.lateOrders.has(order.locator)) return confirmedUnseen();
    return order.state === "pending" ? undecided() : reply(bookingOf(order), 201);
  },
});

function withBooking(act: (call: Call, order: StayOrder) => Response): (call: Call) => Response {
  return (call) => {
    const order = findOrder(call.world, "duffel", idOf(call.http).replace(/^bok_0000/, ""));
    return isShownStay(order) ? act(call, order) : failure("not_found");
  };
}

export const getBooking = duffelEndpoint({
  op: "hotel.read",
  input: z.unknown(),
  answer: withBooking((_call, order) => reply(bookingOf(order))),
});

export const listBookings = duffelEndpoint({
  op: "hotel.read",
  input: pageSchema,
  answer: ({ world }, query) =>
    page([...world.orders.values()].filter(isShownStay).reverse(), query, bookingOf),
});

export const cancelBooking = duffelEndpoint({
  op: "hotel.cancel",
  input: z.unknown(),
  answer: withBooking(({ world }, order) => {
    if (order.state !== "confirmed") return failure("already_cancelled");
    cancelSegments(world, order);
    return reply(bookingOf(order));
  }),
});
