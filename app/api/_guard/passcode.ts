import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { cookieOf } from "@/lib/platform/cookies";
import { EXPOSED_HEADER, PASSCODE_HEADER } from "@/lib/platform/listener-headers";
import { currentRuntime } from "@/lib/platform/runtime";
import { problem } from "../_http/problem";
import { callerOf, tooMany } from "./limit";

export const passcodeBodySchema = z.object({ passcode: z.string().trim().max(200) });

const COOKIE = "holdfast-unlocked";
const COOKIE_SECONDS = 30 * 24 * 60 * 60;

/** Beyond loopback, the sandbox's door and controls and the lab need the passcode. */
export async function refuseWhileLocked(request: Request): Promise<Response | undefined> {
  const { sandbox } = currentRuntime();
  const { headers } = request;
  if (!sandbox || !headers.has(EXPOSED_HEADER)) return undefined;
  const given = headers.get(PASSCODE_HEADER);
  const cookie = new RegExp(`(?:^|; )${COOKIE}=([^;]+)`).exec(headers.get("cookie") ?? "")?.[1];
  const proof = given === null ? cookie : proofOf(given);
  return proof ? refuseWrongProof(request, proof) : locked("This needs the sandbox's passcode.");
}

/** Answers the right passcode with a cookie that stands for it. */
export async function unlock(request: Request, passcode: string): Promise<Response> {
  const proof = proofOf(passcode);
  const refusal = await refuseWrongProof(request, proof);
  if (refusal) return refusal;
  const cookie = cookieOf(currentRuntime().settings, COOKIE, proof, COOKIE_SECONDS);
  return Response.json({ unlocked: true }, { headers: { "set-cookie": cookie } });
}

async function refuseWrongProof(request: Request, proof: string): Promise<Response | undefined> {
  const { sandbox, limits, settings } = currentRuntime();
  if (!sandbox?.passcode) {
    return locked("To use the sandbox's controls from here, set HOLDFAST_SANDBOX_PASSCODE.");
  }
  const caller = { address: callerOf(request).address ?? "unknown" };
  const isRight = isSame(proof, proofOf(sandbox.passcode));
  // Counted and read in one step, so that tries sent side by side cannot all find one left.
  const tries = await limits.spend("passcodes", caller, isRight ? 0 : 1);
  if (tries.left < (isRight ? 1 : 0)) return tooMany("passcodes", tries);
  if (isRight) return undefined;
  const refusal = locked("That is not the passcode.");
  // Else a page left open after the passcode has changed would use up the tries by itself.
  refusal.headers.set("set-cookie", cookieOf(settings, COOKIE, "", 0));
  return refusal;
}

function proofOf(passcode: string): string {
  return createHmac("sha256", passcode).update(COOKIE).digest("hex");
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function locked(detail: string): Response {
  return problem(403, "passcode_needed", detail);
}
