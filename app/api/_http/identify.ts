import { type SignedInVisitor, type Visitor, visitorsOf } from "@/lib/accounts/visitors";
import { currentRuntime } from "@/lib/platform/runtime";

export async function identify(request: Request): Promise<Visitor | null> {
  return (await visitorsOf(currentRuntime())).find(request.headers);
}

/** Signs a newcomer in as a guest. Pass the answer through `withCookies`. */
export async function identifyOrSignIn(request: Request): Promise<SignedInVisitor> {
  return (await visitorsOf(currentRuntime())).findOrSignIn(request.headers);
}

export function withCookies(response: Response, setCookies: readonly string[]): Response {
  for (const cookie of setCookies) response.headers.append("set-cookie", cookie);
  return response;
}
