import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Operation } from "../control/fault-table";
import type { Fault } from "../control/schema";
import type { Order } from "../orders/order";
import { flawsOf, parseJson } from "../support/encoding";
import { first } from "../support/lists";
import { readApiKey } from "../world/credentials";
import { type Arrival, type Call, type Dialect, gate, type Http } from "../world/gate";
import { hasStays } from "./account";

const STATE = "invalid_state_error";
const ERRORS = {
  missing_version_header: [400, "invalid_request_error"],
  access_token_not_found: [401, "authentication_error"],
  expired_access_token: [401, "authentication_error"],
  unavailable_feature: [403, "authentication_error"],
  not_found: [404, "invalid_request_error"],
  validation_required: [422, "validation_error"],
  born_on_does_not_match: [422, "validation_error"],
  validation_format: [422, "validation_error"],
  payment_amount_does_not_match_order_amount: [422, "validation_error"],
  unsupported_action: [422, "airline_error"],
  offer_no_longer_available: [422, "airline_error"],
  price_changed: [422, "airline_error"],
  ancillary_service_not_available: [422, "airline_error"],
  insufficient_balance: [422, STATE],
  rate_unavailable: [422, STATE],
  offer_expired: [422, STATE],
  offer_request_already_booked: [422, STATE],
  order_creation_already_attempted: [422, STATE],
  booking_already_attempted: [422, STATE],
  invalid_order_create_type: [422, STATE],
  already_paid: [422, STATE],
  already_cancelled: [422, STATE],
  past_payment_required_by_date: [422, STATE],
  order_cancellation_stale: [422, STATE],
  rate_limit_exceeded: [429, "rate_limit_error"],
  internal_server_error: [500, "api_error"],
  airline_unknown: [502, "airline_error"],
  order_not_created: [502, "airline_error"],
} as const;
export type ErrorCode = keyof typeof ERRORS;

export function failure(code: ErrorCode, message?: string, source?: object): Response {
  const [status, type] = ERRORS[code];
  const title = code.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
  const error = { type, code, title, message: message ?? title, source };

  return Response.json({ errors: [error], meta: { status, request_id: randomUUID() } }, { status });
}

export const reply = (data: object, status = 200): Response => Response.json({ data }, { status });

/** The create has been taken in, and its outcome is not known yet. */
export const undecided = (): Response =>
  reply({ message: "The request has been accepted and is being processed." }, 202);

/** The airline or hotel has confirmed, and Duffel has yet to fetch the details. */
export const confirmedUnseen = (): Response =>
  reply({ message: "The booking has been confirmed. It will appear in the system soon." });

/** The fault that a paid create meets: its own, or else the delay of a world with slow orders. */
export function createFault({ world, fault }: Call, on: Operation): Fault | undefined {
  const delay: Fault = { on, do: "late_commit", minutes: 180 };
  return fault ?? (world.has("slow_orders") ? delay : undefined);
}

const REFUSALS = {
  invalid_token: "access_token_not_found",
  token_expired: "expired_access_token",
  http_429: "rate_limit_exceeded",
  http_500: "internal_server_error",
} as const;

const dialect: Dialect = {
  supplier: "duffel",
  resetHeader: "ratelimit-reset",
  identify: (http) => readApiKey(http.var.worlds, http.req.header("authorization"), "duffel"),
  refuse(refusal, { req }) {
    const isCreate = req.method === "POST" && req.path.endsWith("/air/orders");
    return failure(refusal === "http_500" && isCreate ? "airline_unknown" : REFUSALS[refusal]);
  },
};

type DuffelEndpoint<T> = {
  op: Operation | ((arrival: Arrival, input: T | undefined) => Operation);
  /** A page of a search that has been run and billed already. */
  isFree?: boolean;
  /** What a POST wraps in `data`, or else the query string. */
  input: z.ZodType<T>;
  answer(call: Call, input: T): Response;
};

const wrapped = z.object({ data: z.unknown() });

const inputOf = ({ http, body }: Arrival): unknown =>
  http.req.method === "POST" ? wrapped.safeParse(parseJson(body)).data?.data : http.req.query();

export function duffelEndpoint<T>(endpoint: DuffelEndpoint<T>): ReturnType<typeof gate> {
  const { op, isFree, input, answer } = endpoint;
  return gate(dialect, {
    purpose: (arrival) => ({
      op: typeof op === "string" ? op : op(arrival, input.safeParse(inputOf(arrival)).data),
      isFree,
      isTransportOnly: isFree,
    }),
    answer(call) {
      if (call.http.req.header("duffel-version") !== "v2") {
        return failure("missing_version_header", "Send the header Duffel-Version: v2");
      }
      if (call.http.req.path.includes("/stays/") && !hasStays(call.world)) {
        return failure("unavailable_feature", "This feature is not enabled for your account");
      }
      const parsed = input.safeParse(inputOf(call));
      if (!parsed.success) {
        const { field, message, isMissing } = first(flawsOf(parsed.error));
        const code = isMissing ? "validation_required" : "validation_format";
        return failure(code, `${field}: ${message}`, { pointer: `/${field.replaceAll(".", "/")}` });
      }
      if (call.fault?.do === "error_in_200") return failure("unsupported_action");
      return answer(call, parsed.data);
    },
  });
}

export const idOf = ({ req }: Http): string => req.param("id") ?? "";

export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  after: z.coerce.number().int().min(0).default(0),
});

export function page<T>(
  items: readonly T[],
  { limit, after }: z.infer<typeof pageSchema>,
  write: (item: T, index: number) => object,
): Response {
  const data = items.slice(after, after + limit).map((item, index) => write(item, after + index));
  const next = after + limit < items.length ? String(after + limit) : null;
  return Response.json({ data, meta: { limit, before: null, after: next } });
}

export const metadataSchema = z.record(z.string().max(40), z.string().max(500)).default({});

export const remarksOf = ({ reference }: Record<string, string>): string[] =>
  reference ? [reference] : [];

/** Duffel shows nothing of an order until the airline or hotel has confirmed it. */
export const isShown = ({ supplier, history }: Order): boolean =>
  supplier === "duffel" && history.some(({ state }) => state !== "pending" && state !== "refused");
