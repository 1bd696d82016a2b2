import { type RouteHandler, route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { ACCOUNT_HEADER } from "@/lib/accounts/account-schema";
import { hasSessionCookie, type Visitor } from "@/lib/accounts/visitors";
import { currentRuntime } from "@/lib/platform/runtime";
import { signedOut } from "./answers";

/**
 * A route on the visitor's own data. Someone whose session has ended, or whose page shows another
 * account than the browser now has, must not be served as a guest and told that it worked.
 */
export function ownDataRoute(
  handler: (request: Request, visitor: Visitor | null) => Promise<Response>,
): RouteHandler<object> {
  return route(async (request) => {
    const visitor = await identify(request);
    const meant = request.headers.get(ACCOUNT_HEADER);
    const isEnded = !visitor && (await hasSessionCookie(currentRuntime(), request.headers));
    if (isEnded || (meant && meant !== visitor?.email)) return signedOut();
    return handler(request, visitor);
  });
}
