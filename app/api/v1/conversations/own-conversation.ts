import { type RouteHandler, route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import type { Visitor } from "@/lib/accounts/visitors";
import { scopeOfConversation } from "@/lib/conversation/ownership";
import { currentRuntime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";

/** A route on one conversation. Another visitor's is as absent as one that never was. */
export function conversationRoute(
  handler: (request: Request, scope: Scope, id: string, visitor: Visitor) => Promise<Response>,
): RouteHandler<{ id: string }> {
  return route<{ id: string }>(async (request, { id }) => {
    const visitor = await identify(request);
    if (!visitor) return absent();
    const findScope = (): Promise<Scope | null> =>
      scopeOfConversation(currentRuntime(), visitor.userId, id);
    const scope = await findScope();
    if (!scope) return absent();
    try {
      return await handler(request, scope, id, visitor);
    } catch (error) {
      // It may have been erased meanwhile, from another tab.
      if (await findScope()) throw error;
      return absent();
    }
  });
}

function absent(): Response {
  return problem(404, "not_found", "There is no such conversation.");
}
