import { prismaAdapter } from "better-auth/adapters/prisma";
import { betterAuth } from "better-auth/minimal";
import { anonymous } from "better-auth/plugins/anonymous";
import { areCookiesSecure } from "@/lib/platform/cookies";
import type { Runtime } from "@/lib/platform/runtime";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./account-schema";
import { cookieKeyOf } from "./cookie-key";

const DAY_SECONDS = 24 * 60 * 60;

// A guest has no other way back to their trips, which can be booked most of a year ahead.
// Browsers keep a cookie for 400 days at most.
const LIFETIME_SECONDS = { guest: 400 * DAY_SECONDS, account: 30 * DAY_SECONDS };

type Holder = keyof typeof LIFETIME_SECONDS;
type Auth = Awaited<ReturnType<typeof createAuth>>;

/** Guests and accounts share one cookie and one table. Only a session's lifetime differs. */
export function authFor(runtime: Runtime, holder: Holder): Promise<Auth> {
  return runtime.once(`auth:${holder}`, () => createAuth(runtime, holder));
}

// The type is inferred, since better-auth derives its methods from the options.
const createAuth = async (runtime: Runtime, holder: Holder) => {
  const { db, log, settings } = runtime;
  const { secret, prefix } = await cookieKeyOf(runtime);
  return betterAuth({
    secret,
    // Only its own emails and sign-in redirects would use this, and we use neither.
    baseURL: "http://localhost",
    database: prismaAdapter(db, { provider: "postgresql" }),
    plugins: [anonymous()],
    emailAndPassword: {
      enabled: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    session: { expiresIn: LIFETIME_SECONDS[holder] },
    telemetry: { enabled: false },
    // Its messages name email addresses, and call a mistyped password an error.
    logger: { log: (_level, message) => log.debug(message) },
    advanced: {
      cookiePrefix: prefix,
      database: { joins: true },
      useSecureCookies: areCookiesSecure(settings),
      ipAddress: { disableIpTracking: true },
    },
  }).api;
};

/** better-auth hides the cause of a failure. If it is an outage, this throws that instead. */
export async function rethrowCause({ db }: Runtime, error: unknown): Promise<never> {
  await db.$queryRaw`SELECT 1`;
  throw error;
}

export function cookiesOf(headers: Headers): Headers {
  return new Headers({ cookie: headers.get("cookie") ?? "" });
}
