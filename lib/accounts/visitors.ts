import { prismaAdapter } from "better-auth/adapters/prisma";
import { betterAuth } from "better-auth/minimal";
import { anonymous } from "better-auth/plugins/anonymous";
import type { Runtime } from "@/lib/platform/runtime";
import { cookieKeyOf } from "./cookie-key";

export type Visitor = { userId: string; isGuest: boolean };

/** `setCookies` holds the values of the Set-Cookie headers that the answer must carry. */
export type SignedInVisitor = Visitor & { setCookies: string[] };

type Visitors = {
  find(headers: Headers): Promise<Visitor | null>;
  findOrSignIn(headers: Headers): Promise<SignedInVisitor>;
};

// A guest has no other way back to their trips, which can be booked most of a year ahead.
// Browsers keep a cookie for 400 days at most.
const GUEST_LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export function visitorsOf(runtime: Runtime): Promise<Visitors> {
  return runtime.once("visitors", () => createVisitors(runtime));
}

async function createVisitors(runtime: Runtime): Promise<Visitors> {
  const { db, log, settings } = runtime;
  const { secret, prefix } = await cookieKeyOf(runtime);
  const { api } = betterAuth({
    secret,
    // Only links in emails and sign-in redirects use this, and guests have neither.
    baseURL: "http://localhost",
    database: prismaAdapter(db, { provider: "postgresql" }),
    plugins: [anonymous()],
    session: { expiresIn: GUEST_LIFETIME_SECONDS },
    telemetry: { enabled: false },
    logger: { log: (level, message) => log[level](message) },
    advanced: {
      cookiePrefix: prefix,
      useSecureCookies: settings.mode === "live",
      ipAddress: { disableIpTracking: true },
    },
  });

  /** better-auth hides the cause of a failure. If it is an outage, this throws that instead. */
  async function rethrow(error: unknown): Promise<never> {
    await db.$queryRaw`SELECT 1`;
    throw error;
  }

  return {
    async find(headers) {
      const query = { disableRefresh: true };
      const found = await api.getSession({ headers: cookiesOf(headers), query }).catch(rethrow);
      return found && visitorOf(found.user);
    },
    async findOrSignIn(headers) {
      const known = await api
        .getSession({ headers: cookiesOf(headers), returnHeaders: true })
        .catch(rethrow);
      if (known.response) {
        return { ...visitorOf(known.response.user), setCookies: known.headers.getSetCookie() };
      }
      const guest = await api.signInAnonymous({ returnHeaders: true }).catch(rethrow);
      return {
        userId: guest.response.user.id,
        isGuest: true,
        setCookies: guest.headers.getSetCookie(),
      };
    },
  };
}

function cookiesOf(headers: Headers): Headers {
  return new Headers({ cookie: headers.get("cookie") ?? "" });
}

function visitorOf(user: { id: string; isAnonymous?: boolean | null }): Visitor {
  return { userId: user.id, isGuest: user.isAnonymous === true };
}
