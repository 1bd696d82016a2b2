import { createHmac } from "node:crypto";
import { parseCookies } from "better-auth/cookies";
import { constantTimeEqual } from "better-auth/crypto";
import { cookieOf } from "@/lib/platform/cookies";
import type { Runtime } from "@/lib/platform/runtime";
import { cookieKeyOf } from "./cookie-key";

// A browser that has once given an account's password keeps a cookie that says so. It signs nobody
// in: it only spares that browser the wait that guessers have run up.

const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

export async function knownBrowserCookie(runtime: Runtime, email: string): Promise<string> {
  const proof = await proofFor(runtime, email);
  return cookieOf(runtime.settings, await cookieName(runtime), proof, LIFETIME_SECONDS);
}

/** The Set-Cookie value that takes that cookie away. */
export async function forgetBrowser(runtime: Runtime): Promise<string> {
  return cookieOf(runtime.settings, await cookieName(runtime), "", 0);
}

export async function isKnownBrowser(
  runtime: Runtime,
  headers: Headers,
  email: string,
): Promise<boolean> {
  const given = parseCookies(headers.get("cookie") ?? "").get(await cookieName(runtime));
  return constantTimeEqual(given ?? "", await proofFor(runtime, email));
}

/** The proof covers the password's hash, so a new password makes every other browser unknown. */
async function proofFor(runtime: Runtime, email: string): Promise<string> {
  const { secret } = await cookieKeyOf(runtime);
  const credential = await runtime.db.account.findFirst({ where: { user: { email } } });
  const proof = createHmac("sha256", secret).update(`${email} ${credential?.password}`);
  return proof.digest("base64url");
}

async function cookieName(runtime: Runtime): Promise<string> {
  return `${(await cookieKeyOf(runtime)).prefix}.known_browser`;
}
