import type { z } from "zod";
import type { Operation } from "../control/fault-table";
import { flawsOf, parseJson } from "../support/encoding";
import { first } from "../support/lists";
import { bearerOf, credentialsOf, issueToken, readToken } from "../world/credentials";
import {
  type Arrival,
  type Call,
  type Dialect,
  gate,
  type Http,
  type Purpose,
} from "../world/gate";

const TOKEN_LIFETIME_SECONDS = 1799;

const ERRORS = {
  invalid_date: [400, 425, "INVALID DATE"],
  invalid_format: [400, 477, "INVALID FORMAT"],
  nothing_found: [400, 895, "NOTHING FOUND FOR REQUESTED CITY"],
  invalid_property: [400, 1257, "INVALID PROPERTY CODE"],
  no_rooms: [400, 3664, "NO ROOMS AVAILABLE AT REQUESTED PROPERTY"],
  invalid_data: [400, 4926, "INVALID DATA RECEIVED"],
  invalid_card: [400, 8517, "INVALID CREDIT CARD NUMBER"],
  ticketing: [400, 9112, "ERROR DURING TICKETING"],
  missing_data: [400, 32171, "MANDATORY DATA MISSING"],
  fare_not_applicable: [400, 34107, "NOT APPLICABLE FARE"],
  sell_failure: [400, 34651, "SEGMENT SELL FAILURE"],
  booking_failed: [400, 36870, "BOOKING FAILED"],
  price_discrepancy: [400, 37200, "PRICE DISCREPANCY"],
  offer_expired: [400, 38420, "OFFER NOT FOUND"],
  invalid_token: [401, 38190, "Invalid access token"],
  invalid_header: [401, 38191, "Invalid HTTP header"],
  token_expired: [401, 38192, "Access token expired"],
  not_found: [404, 1797, "NOT FOUND"],
  no_resource: [404, 38196, "Resource not found"],
  already_ticketed: [409, 9112, "ERROR DURING TICKETING"],
  http_429: [429, 38194, "Too many requests"],
  http_500: [500, 141, "SYSTEM ERROR HAS OCCURRED"],
} as const;
export type ErrorName = keyof typeof ERRORS;

export function reply(body: object, status = 200): Response {
  const headers = { "content-type": "application/vnd.amadeus+json" };
  return Response.json(body, { status, headers });
}

export function failure(name: ErrorName, detail?: string, source?: object): Response {
  const [status, code, title] = ERRORS[name];
  return reply({ errors: [{ status, code, title, detail, source }] }, status);
}

const bearer = (http: Http): string | undefined => bearerOf(http.req.header("authorization"));

const dialect: Dialect = {
  supplier: "amadeus",
  identify: (http) => readToken(http.var.worlds, "amadeus", bearer(http) ?? ""),
  refuse: (refusal, http) => failure(bearer(http) ? refusal : "invalid_header"),
};

type AmadeusEndpoint<T> = {
  op: Operation | ((arrival: Arrival, input: T | undefined) => Purpose);
  /** The JSON body of a POST, or else the query string. */
  input: z.ZodType<T>;
  needsMethodOverride?: boolean;
  answer(call: Call, input: T): Response;
};

const inputOf = ({ http, body }: Arrival): unknown =>
  http.req.method === "POST" ? parseJson(body) : http.req.query();

function rejectInput({ req }: Http, error: z.ZodError): Response {
  const { field, message, isMissing } = first(flawsOf(error));
  const source =
    req.method === "POST" ? { pointer: `/${field.replaceAll(".", "/")}` } : { parameter: field };
  return failure(isMissing ? "missing_data" : "invalid_format", `${field}: ${message}`, source);
}

export function amadeusEndpoint<T>(endpoint: AmadeusEndpoint<T>): ReturnType<typeof gate> {
  const { op, input } = endpoint;
  return gate(dialect, {
    purpose: (arrival) =>
      typeof op === "string" ? { op } : op(arrival, input.safeParse(inputOf(arrival)).data),
    answer(call) {
      const override = call.http.req.header("x-http-method-override");
      if (endpoint.needsMethodOverride && override !== "GET") {
        return failure("missing_data", "The header X-HTTP-Method-Override: GET is required");
      }
      const parsed = input.safeParse(inputOf(call));
      if (!parsed.success) return rejectInput(call.http, parsed.error);
      // Amadeus reports a plain failure with a status to match, never inside a 200.
      if (call.fault?.do === "error_in_200") {
        const name = call.fault.on === "flight.ticket" ? "ticketing" : "booking_failed";
        return failure(name, "The provider could not process the request");
      }
      return endpoint.answer(call, parsed.data);
    },
  });
}

export async function grantToken(http: Http): Promise<Response> {
  const form = new URLSearchParams(await http.req.text());
  const refuse = (status: number, error: string, description: string): Response =>
    Response.json(
      { error, error_description: description, code: 38187, title: "Invalid parameters" },
      { status },
    );
  if (form.get("grant_type") !== "client_credentials") {
    return refuse(400, "unsupported_grant_type", "grant_type must be client_credentials");
  }
  const world = http.var.worlds.find(form.get("client_id") ?? "");
  if (!world || credentialsOf(world).amadeus.clientSecret !== form.get("client_secret")) {
    return refuse(401, "invalid_client", "Client credentials are invalid");
  }
  return Response.json({
    type: "amadeusOAuth2Token",
    username: "agency@sandbox.example",
    application_name: "Sandbox",
    client_id: world.id,
    token_type: "Bearer",
    access_token: issueToken(world, "amadeus", TOKEN_LIFETIME_SECONDS * 1000),
    expires_in: TOKEN_LIFETIME_SECONDS,
    state: "approved",
    scope: "",
  });
}
