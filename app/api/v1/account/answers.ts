import { withCookies } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { describeAccount } from "@/lib/accounts/account";
import { ATTEMPT_WINDOW_MINUTES } from "@/lib/accounts/attempts";
import type { SignInRefusal, SignInResult } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";

const REFUSALS: Record<SignInRefusal, [status: number, detail: string]> = {
  email_taken: [409, "An account with that email address exists. Sign in instead."],
  wrong_password: [401, "The email address or the password is wrong."],
  too_many_attempts: [
    429,
    `Too many wrong passwords. Try again in ${ATTEMPT_WINDOW_MINUTES} minutes.`,
  ],
};

export async function accountAnswer(
  { userId, setCookies = [] }: { userId?: string; setCookies?: string[] },
  status = 200,
): Promise<Response> {
  const answer = await describeAccount(currentRuntime().db, userId);
  const headers = { "cache-control": "no-store" };
  return withCookies(Response.json(answer, { status, headers }), setCookies);
}

export async function signInAnswer(result: SignInResult, status = 200): Promise<Response> {
  if (result.kind === "entered") return accountAnswer(result, status);
  const [refusal, detail] = REFUSALS[result.why];
  return problem(refusal, result.why, detail);
}
