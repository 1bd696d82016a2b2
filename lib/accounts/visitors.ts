import type { Runtime } from "@/lib/platform/runtime";
import { authFor, cookiesOf, rethrowCause } from "./auth";

export type Visitor = { userId: string; isGuest: boolean };

/** `setCookies` holds the values of the Set-Cookie headers that the answer must carry. */
export type SignedInVisitor = Visitor & { setCookies: string[] };

export async function findVisitor(runtime: Runtime, headers: Headers): Promise<Visitor | null> {
  const auth = await authFor(runtime, "guest");
  const found = await auth
    .getSession({ headers: cookiesOf(headers), query: { disableRefresh: true } })
    .catch((error) => rethrowCause(runtime, error));
  return found && { userId: found.user.id, isGuest: found.user.isAnonymous === true };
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
  return { userId: response.user.id, isGuest: true, setCookies: sent.getSetCookie() };
}
