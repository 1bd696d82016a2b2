import type { Runtime } from "@/lib/platform/runtime";
import type { PasswordChange, SignIn, SignUp } from "./account-schema";
import { adoptGuest } from "./adopt-guest";
import { forgetAttempts, spendAttempt } from "./attempts";
import { authFor, cookiesOf, rethrowCause } from "./auth";
import { findVisitor } from "./visitors";

export type SignInRefusal = "email_taken" | "wrong_password" | "too_many_attempts";

export type SignInResult =
  | { kind: "entered"; userId: string; setCookies: string[] }
  | { kind: "refused"; why: SignInRefusal };

type Session = { response: { user: { id: string } }; headers: Headers };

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
    if (await db.user.findUnique({ where: { email } })) return refused("email_taken");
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
  const session = await tryPassword(runtime, body.email, () =>
    auth.signInEmail({ body, returnHeaders: true }),
  );
  return typeof session === "string" ? refused(session) : enter(runtime, headers, session);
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
  const session = await tryPassword(runtime, email, () =>
    auth.changePassword({ body, headers: cookiesOf(headers), returnHeaders: true }),
  );
  if (typeof session === "string") return refused(session);
  return { kind: "entered", userId, setCookies: session.headers.getSetCookie() };
}

/** Before an act that cannot be undone. Wrong tries count as those at signing in do. */
export async function checkPassword(
  runtime: Runtime,
  headers: Headers,
  { userId, password }: { userId: string; password: string },
): Promise<SignInRefusal | undefined> {
  const auth = await authFor(runtime, "account");
  const { email } = await runtime.db.user.findUniqueOrThrow({ where: { id: userId } });
  const checked = await tryPassword(runtime, email, () =>
    auth.verifyPassword({ body: { password }, headers: cookiesOf(headers) }),
  );
  return typeof checked === "string" ? checked : undefined;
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

async function tryPassword<Result extends object>(
  runtime: Runtime,
  email: string,
  attempt: () => Promise<Result>,
): Promise<Result | SignInRefusal> {
  if (!(await spendAttempt(runtime.db, email))) return "too_many_attempts";
  try {
    const result = await attempt();
    await forgetAttempts(runtime.db, email);
    return result;
  } catch (error) {
    const isWrong = WRONG_PASSWORD_CODES.includes(Object(error).body?.code);
    return isWrong ? "wrong_password" : rethrowCause(runtime, error);
  }
}

async function enter(runtime: Runtime, headers: Headers, session: Session): Promise<SignInResult> {
  const userId = session.response.user.id;
  const before = await findVisitor(runtime, headers);
  if (before?.isGuest) await adoptGuest(runtime.db, before.userId, userId);
  return { kind: "entered", userId, setCookies: session.headers.getSetCookie() };
}

function refused(why: SignInRefusal): SignInResult {
  return { kind: "refused", why };
}
