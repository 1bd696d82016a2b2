import { getSessionCookie } from "better-auth/cookies";
import type { Runtime } from "@/lib/platform/runtime";
import { authFor, cookiesOf, rethrowCause } from "./auth";
import { cookieKeyOf } from "./cookie-key";

/** A guest's `email` is made up. */
export type Visitor = { userId: string; email: string; isGuest: boolean };

/** `setCookies` holds the values of the Set-Cookie headers that the answer must carry. */
export type SignedInVisitor = Visitor & { setCookies: string[] };

export async function findVisitor(runtime: Runtime, headers: Headers): Promise<Visitor | null> {
  const auth = await authFor(runtime, "guest");
  const found = await auth
    .getSession({ headers: cookiesOf(headers), query: { disableRefresh: true } })
    .catch((error) => rethrowCause(runtime, error));
  if (!found) return null;
  return { userId: found.user.id, email: found.user.email, isGuest: !!found.user.isAnonymous };
}

/** Whether the browser holds a session's cookie, live or not. */
export async function hasSessionCookie(runtime: Runtime, headers: Headers): Promise<boolean> {
  const { prefix } = await cookieKeyOf(runtime);
  return getSessionCookie(headers, { cookiePrefix: prefix }) !== null;
}

/** Prolongs a known visitor's session, and makes a guest of a newcomer. */
export async function findOrAdmitVisitor(
  runtime: Runtime,
  headers: Headers,
): Promise<SignedInVisitor> {
  const known = await findVisitor(runtime, headers);
  const auth = await authFor(runtime, known?.isGuest === false ? "account" : "guest");
  const rethrow = (error: unknown): Promise<never> => rethrowCause(runtime, error);
  if (known) {
    const call = { headers: cookiesOf(headers), returnHeaders: true } as const;
    const prolonged = await auth.getSession(call).catch(rethrow);
    return { ...known, setCookies: prolonged.headers.getSetCookie() };
  }
  const { response, headers: sent } = await auth
    .signInAnonymous({ returnHeaders: true })
    .catch(rethrow);
  const { id: userId, email } = response.user;
  return { userId, email, isGuest: true, setCookies: sent.getSetCookie() };
}
