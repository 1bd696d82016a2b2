import type { z } from "zod";
import type { Operation } from "../control/fault-table";
import { type Flaw, flawsOf, parseJson } from "../support/encoding";
import { first } from "../support/lists";
import { isoInstant } from "../support/time";
import { bearerOf, credentialsOf, issueToken, readToken } from "../world/credentials";
import { type Call, gate, type Http, type Purpose, type Refusal } from "../world/gate";
import type { World } from "../world/world";

const TOKEN_LIFETIME_SECONDS = 604_800;

const GATEWAY_ERRORS = {
  invalid_request: [400, "ERR.2SG.CLIENT.INVALID_REQUEST", "Invalid request"],
  invalid_token: [401, "ERR.2SG.SEC.INVALID_CREDENTIALS", "Authentication failed"],
  token_expired: [401, "ERR.2SG.SEC.INVALID_CREDENTIALS", "Authentication failed"],
  no_service: [404, "ERR.2SG.CLIENT.SERVICE_UNKNOWN", "No service exists at this path"],
  http_429: [429, "ERR.2SG.GATEWAY.REQUEST_THROTTLED", "Too many concurrent requests"],
  http_500: [500, "ERR.2SG.GATEWAY.TIMEOUT", "The provider did not answer in time"],
} as const;

export function gatewayError(name: keyof typeof GATEWAY_ERRORS, detail?: string): Response {
  const [status, errorCode, message] = GATEWAY_ERRORS[name];
  const body = {
    status: status === 500 ? "Unknown" : "NotProcessed",
    type: status === 400 ? "Validation" : "Application",
    errorCode,
    timeStamp: isoInstant(Date.now()),
    message: detail ?? message,
  };
  return Response.json(body, { status });
}

/** Sabre's flight, lodging and booking services each report a failure in a shape of their own. */
export type Service = {
  providerFailure(world: World): Response;
  rejectInput?(world: World, flaw: Flaw): Response;
  refuse?(refusal: Refusal): Response | undefined;
};

type SabreEndpoint<T> = {
  purpose: Operation | ((world: World, input: T | undefined) => Purpose);
  input: z.ZodType<T>;
  answer(call: Call, input: T): Response;
};

export function sabreEndpoint<T>(
  service: Service,
  { purpose, input, answer }: SabreEndpoint<T>,
): ReturnType<typeof gate> {
  const identify = (http: Http): ReturnType<typeof readToken> =>
    readToken(http.var.worlds, "sabre", bearerOf(http.req.header("authorization")) ?? "");
  const refuse = (refusal: Refusal): Response => service.refuse?.(refusal) ?? gatewayError(refusal);
  return gate(
    { supplier: "sabre", identify, refuse },
    {
      purpose:
        typeof purpose === "string"
          ? purpose
          : ({ world, body }) => purpose(world, input.safeParse(parseJson(body)).data),
      answer(call) {
        const parsed = input.safeParse(parseJson(call.body));
        if (!parsed.success) {
          const flaw = first(flawsOf(parsed.error));
          const rejection = service.rejectInput?.(call.world, flaw);
          return rejection ?? gatewayError("invalid_request", `${flaw.field}: ${flaw.message}`);
        }
        if (call.fault?.do === "error_in_200") return service.providerFailure(call.world);
        return answer(call, parsed.data);
      },
    },
  );
}

type Login = { userId: string; pcc: string; password: string };

export function worldOfLogin(http: Http, login: Login): World | undefined {
  const world = http.var.worlds.find(login.userId);
  const known = world && credentialsOf(world).sabre;
  return known?.password === login.password && known.pcc === login.pcc ? world : undefined;
}

const fromBase64 = (text = ""): string => Buffer.from(text, "base64").toString();

export async function grantToken(http: Http): Promise<Response> {
  if (new URLSearchParams(await http.req.text()).get("grant_type") !== "client_credentials") {
    const description = "grant_type must be client_credentials";
    return http.json({ error: "unsupported_grant_type", error_description: description }, 400);
  }
  const basic = http.req.header("authorization")?.match(/^Basic (\S+)$/)?.[1];
  const [client = "", password = ""] = fromBase64(basic).split(":").map(fromBase64);
  const [, userId = "", pcc = ""] = client.match(/^V1:([^:]+):([^:]+):AA$/) ?? [];
  const world = worldOfLogin(http, { userId, pcc, password });
  if (!world) {
    const description = "Credentials are missing or the syntax is not correct";
    return http.json({ error: "invalid_client", error_description: description }, 401);
  }
  return http.json({
    access_token: issueToken(world, "sabre", TOKEN_LIFETIME_SECONDS * 1000),
    token_type: "bearer",
    expires_in: TOKEN_LIFETIME_SECONDS,
  });
}
