import { route } from "@/app/api/_http/define-route";
import { identify, withCookies } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { checkPassword, endSession } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";
import { eraseTraveler } from "@/lib/privacy/erase";
import { erasureRequestSchema } from "@/lib/privacy/erasure-schema";
import { obstaclesToErasure } from "@/lib/privacy/obstacles";
import { signInAnswer } from "../answers";
import { blockedAnswer } from "./answers";

export const GET = route(async (request) => {
  const visitor = await identify(request);
  const obstacles = visitor ? await obstaclesToErasure(currentRuntime().db, visitor.userId) : [];
  return Response.json({ obstacles }, { headers: { "cache-control": "no-store" } });
});

export const POST = route(async (request) => {
  const read = await readBody(request, erasureRequestSchema);
  if (read.kind === "refused") return read.response;
  const visitor = await identify(request);
  // An account whose session has run out must never be told that it was erased.
  if (!visitor)
    return problem(
      401,
      "signed_out",
      "Nothing is kept for this browser. To erase an account, sign in first.",
    );
  const { userId, isGuest } = visitor;
  const { password } = read.body;
  const runtime = currentRuntime();
  if (!isGuest) {
    if (!password) return problem(401, "password_needed", "Erasing an account needs its password.");
    const why = await checkPassword(runtime, request.headers, { userId, password });
    if (why) return signInAnswer({ kind: "refused", why });
  }
  const outcome = await eraseTraveler(runtime, userId);
  if (outcome.kind === "refused") return blockedAnswer(outcome.obstacles);
  return withCookies(Response.json(outcome.erasure), await endSession(runtime, request.headers));
});
