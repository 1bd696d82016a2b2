import { route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { endSession } from "@/lib/accounts/sign-in";
import { hasSessionCookie } from "@/lib/accounts/visitors";
import { currentRuntime } from "@/lib/platform/runtime";
import { accountAnswer } from "./answers";

export const GET = route(async (request) => {
  const visitor = await identify(request);
  if (visitor) return accountAnswer(visitor);
  // The caller now knows that it is a guest, so an ended session's cookie can go.
  const runtime = currentRuntime();
  const isEnded = await hasSessionCookie(runtime, request.headers);
  return accountAnswer({ setCookies: isEnded ? await endSession(runtime, request.headers) : [] });
});
