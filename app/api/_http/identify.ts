import {
  findOrAdmitVisitor,
  findVisitor,
  type SignedInVisitor,
  type Visitor,
} from "@/lib/accounts/visitors";
import { currentRuntime } from "@/lib/platform/runtime";

export function identify(request: Request): Promise<Visitor | null> {
  return findVisitor(currentRuntime(), request.headers);
}

/** Signs a newcomer in as a guest. Pass the answer through `withCookies`. */
export function identifyOrSignIn(request: Request): Promise<SignedInVisitor> {
  return findOrAdmitVisitor(currentRuntime(), request.headers);
}

export function withCookies(response: Response, setCookies: readonly string[]): Response {
  for (const cookie of setCookies) response.headers.append("set-cookie", cookie);
  return response;
}
