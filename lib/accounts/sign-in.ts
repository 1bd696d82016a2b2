import { ADDRESS_HEADER } from "@/lib/platform/listener-headers";
import { logRevocation } from "@/lib/platform/revocations";
import type { Runtime } from "@/lib/platform/runtime";
import type { PasswordChange, SignIn, SignUp } from "./account-schema";
import { adoptGuest } from "./adopt-guest";
import { forgetAttempts, type Source, spendAttempt } from "./attempts";
import { authFor, cookiesOf, rethrowCause } from "./auth";
import { isKnownBrowser, knownBrowserCookie } from "./known-browser";
import { findVisitor } from "./visitors";

export type SignInRefusal =
  | { kind: "refused"; why: "email_taken" | "wrong_password" }
  | { kind: "refused"; why: "too_many_attempts"; waitSeconds: number };

export type SignInResult =
  { kind: "entered"; userId: string; setCookies: string[] } | SignInRefusal;

type Session = { response: { user: { id: string; email: string } }; headers: Headers };

const SIGNED_IN: Source = { kind: "signed_in" };

export async function signUp(
  runtime: Runtime,
  headers: Headers,
  { name, email, password, organizationId }: SignUp & { organizationId: string },
): Promise<SignInResult> {
  const { db } = runtime;
  const auth = await authFor(runtime, "account");
  let session: Session;
  try {
    session = await auth.signUpEmail({ body: { name, email, password }, returnHeaders: true });
  } catch (error) {
    // Asking the table also covers two sign-ups that race, of which the index stops one.
    if (await db.user.findUnique({ where: { email } }))
      return { kind: "refused", why: "email_taken" };
    throw error;
  }
  const userId = session.response.user.id;
  await db.membership.create({ data: { userId, organizationId, role: "traveler" } });
  return enter(runtime, headers, session);
}

export async function signIn(
  runtime: Runtime,
  headers: Headers,
  body: SignIn,
): Promise<SignInResult> {
  const auth = await authFor(runtime, "account");
  const source: Source = (await isKnownBrowser(runtime, headers, body.email))
    ? { kind: "known_browser" }
    : { kind: "unknown_browser", address: headers.get(ADDRESS_HEADER) ?? undefined };
  const tried = await tryPassword(runtime, body.email, source, () =>
    auth.signInEmail({ body, returnHeaders: true }),
  );
  return tried.kind === "refused" ? tried : enter(runtime, headers, tried.result);
}

/** Every other browser is signed out. */
export async function changePassword(
  runtime: Runtime,
  headers: Headers,
  { userId, ...change }: PasswordChange & { userId: string },
): Promise<SignInResult> {
  const auth = await authFor(runtime, "account");
  const { email } = await runtime.db.user.findUniqueOrThrow({ where: { id: userId } });
  const body = { ...change, revokeOtherSessions: true };
  const tried = await tryPassword(runtime, email, SIGNED_IN, () =>
    auth.changePassword({ body, headers: cookiesOf(headers), returnHeaders: true }),
  );
  if (tried.kind === "refused") return tried;
  await logRevocation(runtime, { of: "password", userId });
  return enter(runtime, headers, tried.result);
}

/** Before an act that cannot be undone. Wrong tries are slowed, as those at signing in are. */
export async function checkPassword(
  runtime: Runtime,
  headers: Headers,
  { userId, password }: { userId: string; password: string },
): Promise<SignInRefusal | undefined> {
  const auth = await authFor(runtime, "account");
  const { email } = await runtime.db.user.findUniqueOrThrow({ where: { id: userId } });
  const tried = await tryPassword(runtime, email, SIGNED_IN, () =>
    auth.verifyPassword({ body: { password }, headers: cookiesOf(headers) }),
  );
  return tried.kind === "refused" ? tried : undefined;
}

/** Gives the Set-Cookie values. A guest stays, since the cookie is their only way to their trips. */
export async function signOut(runtime: Runtime, headers: Headers): Promise<string[]> {
  if ((await findVisitor(runtime, headers))?.isGuest !== false) return [];
  return endSession(runtime, headers);
}

/** Gives the Set-Cookie values that take the session's cookie away. */
export async function endSession(runtime: Runtime, headers: Headers): Promise<string[]> {
  const auth = await authFor(runtime, "account");
  const ended = await auth.signOut({ headers: cookiesOf(headers), returnHeaders: true });
  return ended.headers.getSetCookie();
}

const WRONG_PASSWORD_CODES = ["INVALID_EMAIL_OR_PASSWORD", "INVALID_PASSWORD", "PASSWORD_TOO_LONG"];

async function tryPassword<Result>(
  runtime: Runtime,
  email: string,
  source: Source,
  attempt: () => Promise<Result>,
): Promise<{ kind: "right"; result: Result } | SignInRefusal> {
  const waitSeconds = await spendAttempt(runtime.db, email, source);
  if (waitSeconds > 0) return { kind: "refused", why: "too_many_attempts", waitSeconds };
  try {
    const result = await attempt();
    await forgetAttempts(runtime.db, email, source);
    return { kind: "right", result };
  } catch (error) {
    const isWrong = WRONG_PASSWORD_CODES.includes(Object(error).body?.code);
    return isWrong ? { kind: "refused", why: "wrong_password" } : rethrowCause(runtime, error);
  }
}

async function enter(runtime: Runtime, headers: Headers, session: Session): Promise<SignInResult> {
  const { id: userId, email } = session.response.user;
  const before = await findVisitor(runtime, headers);
  if (before?.isGuest) await adoptGuest(runtime.db, before.userId, userId);
  const setCookies = [...session.headers.getSetCookie(), await knownBrowserCookie(runtime, email)];
  return { kind: "entered", userId, setCookies };
}
