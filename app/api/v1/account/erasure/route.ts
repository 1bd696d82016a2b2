import { withCookies } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { forgetBrowser } from "@/lib/accounts/known-browser";
import { checkPassword, endSession } from "@/lib/accounts/sign-in";
import { currentRuntime } from "@/lib/platform/runtime";
import { eraseTraveler } from "@/lib/privacy/erase";
import { erasureRequestSchema } from "@/lib/privacy/erasure-schema";
import { obstaclesToErasure } from "@/lib/privacy/obstacles";
import { signInAnswer } from "../answers";
import { ownDataRoute } from "../own-data-route";
import { blockedAnswer } from "./answers";

export const GET = ownDataRoute(async (_request, visitor) => {
  const obstacles = visitor ? await obstaclesToErasure(currentRuntime().db, visitor.userId) : [];
  return Response.json({ obstacles }, { headers: { "cache-control": "no-store" } });
});

export const POST = ownDataRoute(async (request, visitor) => {
  const read = await readBody(request, erasureRequestSchema);
  if (read.kind === "refused") return read.response;
  const { password } = read.body;
  // Whoever sends a password means an account, and must never be told that it was erased.
  if (!visitor || (visitor.isGuest && password)) {
    return problem(401, "signed_out", "Nothing was erased. To erase an account, sign in first.");
  }
  const { userId, isGuest } = visitor;
  const runtime = currentRuntime();
  if (!isGuest) {
    if (!password) return problem(401, "password_needed", "Erasing an account needs its password.");
    const refusal = await checkPassword(runtime, request.headers, { userId, password });
    if (refusal) return signInAnswer(refusal);
  }
  const outcome = await eraseTraveler(runtime, userId);
  if (outcome.kind === "refused") return blockedAnswer(outcome.obstacles);
  const setCookies = [
    ...(await endSession(runtime, request.headers)),
    await forgetBrowser(runtime),
  ];
  return withCookies(Response.json(outcome.erasure), setCookies);
});
