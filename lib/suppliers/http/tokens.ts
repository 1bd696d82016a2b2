import { z } from "zod";
import type { Read } from "../outcomes";
import { failed, ok, UNREADABLE } from "../parsing";
import { exchange, type HttpRequest, jsonOf } from "./exchange";

export type Tokens = {
  current(): Promise<Read<string>>;
  /** Forgets a refused token, unless another caller has already replaced it. */
  drop(token: string): void;
};

const grantSchema = z.object({
  access_token: z.string().regex(/^[\x21-\x7e]+$/),
  expires_in: z.coerce.number().positive(),
});

/** A token is renewed early, so that none lapses between being read and arriving. */
const USABLE_SHARE_OF_LIFE = 0.9;

export function fixedToken(token: string): Tokens {
  return { current: async () => ok(token), drop: () => undefined };
}

/** An OAuth token, kept in real time. Callers that find none share one request for the next. */
export function tokensFrom(request: HttpRequest, timeoutMs: number): Tokens {
  let held: { token: string; usableUntilMs: number } | undefined;
  let renewal: Promise<Read<string>> | undefined;

  async function renew(): Promise<Read<string>> {
    const reply = await exchange(request, timeoutMs);
    if (reply.kind === "broken") return failed(reply.cause, "No token");
    if (reply.status === 429) return failed("rate_limited", "No token");
    if (reply.status >= 500) return failed("server_error", "No token");
    if (reply.status >= 400) return failed("unauthorized", "The credentials were refused");
    const grant = grantSchema.safeParse(jsonOf(reply.text)).data;
    if (!grant) return UNREADABLE;
    const usableUntilMs = Date.now() + grant.expires_in * 1000 * USABLE_SHARE_OF_LIFE;
    held = { token: grant.access_token, usableUntilMs };
    return ok(held.token);
  }

  return {
    async current() {
      if (held && Date.now() < held.usableUntilMs) return ok(held.token);
      renewal ??= renew().finally(() => {
        renewal = undefined;
      });
      return renewal;
    },
    drop(token) {
      if (held?.token === token) held = undefined;
    },
  };
}
