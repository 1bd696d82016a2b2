import type { RouteHandler } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { staffRoute } from "@/app/api/_http/staff-route";
import {
  type ActRefusal,
  type CaseContext,
  findCase,
  ownershipRefusal,
} from "@/lib/desk/case-context";

type CaseHandler = (request: Request, context: CaseContext) => Promise<Response>;

/** A route about one case of the agent's own organization. */
export function caseRoute(handler: CaseHandler): RouteHandler<{ id: string }> {
  return staffRoute<{ id: string }>("agent", async (request, { scope, staff }, { id }) => {
    const found = await findCase(scope, id);
    if (!found) return problem(404, "not_found", "There is no such case.");
    return handler(request, { scope, staff, case: found });
  });
}

/** The same, for the agent who owns the case while it is open. */
export function ownedCaseRoute(handler: CaseHandler): RouteHandler<{ id: string }> {
  return caseRoute(async (request, context) => {
    const refusal = ownershipRefusal(context);
    return refusal ? refused(refusal) : handler(request, context);
  });
}

export function refused({ code, detail }: ActRefusal): Response {
  return problem(409, code, detail);
}
