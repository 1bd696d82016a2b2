import { unescape as unescapeUrl } from "node:querystring";
import { currentRuntime } from "@/lib/platform/runtime";
import { identify } from "../_http/identify";
import { callerOf, refuseOverLimit } from "./limit";
import { refuseOtherOrigins } from "./origin";
import { refuseWhileLocked } from "./passcode";

// By path, so that a new route under one of these is guarded without asking. A traveler's own
// inbox, the hotels' pictures and the way to unlock are no controls.
const LOCKED = /^\/api\/v1\/(lab\/|sandbox\/(?!inbox$|passcode$|photos\/[^/]+$))/;
const MAKES_WORLDS = /^\/api\/v1\/(sandbox\/worlds$|lab\/)/;
// Each of these can make a new visitor, so only the address can be held to account.
const MAKES_VISITORS = /^\/api\/v1\/(conversations$|account\/)/;

/** What every route checks before its own work. Gives the refusal, if there is one. */
export async function guard(request: Request): Promise<Response | undefined> {
  const path = unescapeUrl(new URL(request.url).pathname);
  const refusal =
    refuseOtherOrigins(request) ?? (LOCKED.test(path) && (await refuseWhileLocked(request)));
  if (refusal) return refusal;
  if (request.method !== "POST") return undefined;
  if (MAKES_VISITORS.test(path)) return refuseOverLimit("turns", callerOf(request));
  if (!MAKES_WORLDS.test(path) || !currentRuntime().sandbox) return undefined;
  return refuseOverLimit("worlds", callerOf(request, await identify(request)));
}
