import { withCookies } from "@/app/api/_http/identify";
import { problem, waitInWords } from "@/app/api/_http/problem";
import { describeAccount } from "@/lib/accounts/account";
import type { SignInResult } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";

export async function accountAnswer(
  { userId, setCookies = [] }: { userId?: string; setCookies?: string[] },
  status = 200,
): Promise<Response> {
  const answer = await describeAccount(currentRuntime(), userId);
  const headers = { "cache-control": "no-store" };
  return withCookies(Response.json(answer, { status, headers }), setCookies);
}

export async function signInAnswer(result: SignInResult, status = 200): Promise<Response> {
  if (result.kind === "entered") return accountAnswer(result, status);
  switch (result.why) {
    case "email_taken":
      return problem(
        409,
        result.why,
        "An account with that email address exists. Sign in, or reset the password if the address is yours.",
      );
    case "wrong_password":
      return problem(401, result.why, "The email address or the password is wrong.");
    case "too_many_attempts": {
      const detail = `Too many wrong passwords. Try again in ${waitInWords(result.waitSeconds)}.`;
      const response = problem(429, result.why, detail);
      response.headers.set("retry-after", String(result.waitSeconds));
      return response;
    }
  }
}

export function signedOut(): Response {
  return problem(
    401,
    "signed_out",
    "You are signed out, so nothing was done. Sign in to continue.",
  );
}

export function linkExpired(): Response {
  return problem(410, "link_expired", "That link has expired or been used. Ask for a new one.");
}

export function noMail(): Response {
  return problem(409, "no_mail", "Mailed links need SMTP_URL.");
}
