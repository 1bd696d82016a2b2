import type { Effect, Operation } from "@/sandbox/control/fault-table";

/** A code as words: "sold_out" is "sold out". */
export const spaced = (code: string): string => code.replaceAll("_", " ");

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** What tells a later part from the first of its kind: " 2" for hotel-2, and nothing for hotel-1. */
export function partNumber(partId: string): string {
  const [, number = "1"] = partId.split("-");
  return number === "1" ? "" : ` ${number}`;
}

export const OPERATION_NAMES: Record<Operation, string> = {
  "flight.search": "Flight search",
  "flight.verify": "Fare verification",
  "flight.price": "Fare repricing",
  "flight.extras": "Seat map or bag list",
  "flight.hold": "Seat hold",
  "flight.ticket": "Ticketing",
  "flight.book": "Instant flight order",
  "flight.read": "Flight read-back",
  "flight.cancel": "Flight cancellation",
  "flight.void": "Ticket void",
  "hotel.search": "Hotel search",
  "hotel.verify": "Hotel verification",
  "hotel.price": "Room repricing",
  "hotel.book": "Room booking",
  "hotel.read": "Hotel read-back or lookup",
  "hotel.cancel": "Room cancellation",
  "car.search": "Car search",
  "car.verify": "Car verification",
  "car.price": "Car repricing",
  "car.book": "Car booking",
  "car.read": "Car read-back",
  "car.cancel": "Car cancellation",
  "payment.authorize": "Card authorization",
  "payment.capture": "Card capture",
  "payment.release": "Card release",
  "payment.refund": "Card refund",
  "payment.read": "Payment read-back",
};

/** Each follows an operation's name: "Room booking: rate expired". */
export const EFFECT_NAMES: Record<Effect, string> = {
  rate_expired: "rate expired",
  sold_out: "sold out",
  price_up: "price up 8%",
  pending: "left pending",
  no_action: "no action taken",
  status: "odd status code",
  late_commit: "no reply, and done later",
  partial_tickets: "one ticket missing",
  seat_taken: "chosen seat taken",
  declined: "declined",
  needs_authentication: "3-D Secure challenge",
  error_in_200: "supplier error",
  drop_reply: "done, but the reply is lost",
  garbled: "done, but the reply is garbled",
  http_500: "HTTP 500",
  http_429: "HTTP 429",
  token_expired: "token expired",
  hang: "hangs until the timeout",
};

type DescribedFault = { on: Operation; do: Effect; supplier?: string };

/** Sabre reports these inside a successful reply, which is the point of showing them. */
function sabresWay({ on, do: effect }: DescribedFault): string | undefined {
  if (effect === "error_in_200") return "an error inside HTTP 200";
  if (!/\.(hold|book)$/.test(on)) return undefined;
  if (effect === "sold_out") return "status UC inside HTTP 200";
  return effect === "no_action" ? "status NO inside HTTP 200" : undefined;
}

export function describeFault(fault: DescribedFault): string {
  const where = fault.supplier ? ` at ${capitalized(fault.supplier)}` : "";
  const what = (fault.supplier === "sabre" && sabresWay(fault)) || EFFECT_NAMES[fault.do];
  return `${OPERATION_NAMES[fault.on]}${where}: ${what}`;
}
