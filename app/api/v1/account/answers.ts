import { withCookies } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { describeAccount } from "@/lib/accounts/account";
import { ATTEMPT_WINDOW_MINUTES } from "@/lib/accounts/attempts";
import type { Entrance, Refusal } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";

const REFUSALS: Record<Refusal, [status: number, detail: string]> = {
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

export async function entranceAnswer(entrance: Entrance, status = 200): Promise<Response> {
  if (entrance.kind === "entered") return accountAnswer(entrance, status);
  const [refusal, detail] = REFUSALS[entrance.why];
  return problem(refusal, entrance.why, detail);
}
