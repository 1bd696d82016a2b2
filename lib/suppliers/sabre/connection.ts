import { z } from "zod";
import type { Credentials } from "@/lib/platform/credentials";
import type { AdapterContext } from "../context";
import { urlAt } from "../http/exchange";
import { type Gateway, gatewayTo, type Reply } from "../http/gateway";
import { tokensFrom } from "../http/tokens";
import type { Failed } from "../outcomes";
import { failed, UNREADABLE } from "../parsing";
import { refusesToken } from "./problems";

export type SabreCredentials = NonNullable<Credentials["sabre"]>;

/** One agency's way into Sabre, shared by its flight and hotel adapters. */
export type Sabre = AdapterContext & { gateway: Gateway; credentials: SabreCredentials };

const gatewayErrorSchema = z.object({ errorCode: z.string(), message: z.string().default("") });

export function connectToSabre(credentials: SabreCredentials, context: AdapterContext): Sabre {
  const { baseUrl, userId, password, pcc } = credentials;
  // Sabre encodes each half, and then the pair.
  const secret = base64(`${base64(`V1:${userId}:${pcc}:AA`)}:${base64(password)}`);
  const gateway = gatewayTo(
    {
      baseUrl,
      mediaType: "application/json",
      tokens: tokensFrom(
        {
          method: "POST",
          url: urlAt(baseUrl, "/v2/auth/token"),
          headers: {
            authorization: `Basic ${secret}`,
            "content-type": "application/x-www-form-urlencoded",
          },
          body: "grant_type=client_credentials",
        },
        context.limits.readMs,
      ),
      refusesToken,
    },
    context.limits,
  );
  return { ...context, gateway, credentials };
}

/** Why a reply is not the one that its API gives: Sabre's gateway has answered instead. */
export function gatewayFailureIn({ body }: Reply): Failed {
  const error = gatewayErrorSchema.safeParse(body).data;
  return error ? failed("supplier_error", error.errorCode) : UNREADABLE;
}

/** A 404 can mean no results, but so it would a wrong address: the message must say so. */
export function saysNoResults({ status, body }: Reply): boolean {
  const message = gatewayErrorSchema.safeParse(body).data?.message ?? "";
  return status === 404 && /no results/i.test(message);
}

function base64(text: string): string {
  return Buffer.from(text).toString("base64");
}
