import { sandboxStaffOf } from "@/lib/accounts/sandbox-staff";
import { findStaff, mayActAs, type Staff, type StaffRole } from "@/lib/accounts/staff";
import { markWorldUsed } from "@/lib/platform/idle-worlds";
import { currentRuntime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { type RouteHandler, route } from "./define-route";
import { identify } from "./identify";
import { problem } from "./problem";

/** `scope` is the staff member's own organization: filter every row by its id. */
export type StaffContext = { scope: Scope; staff: Staff };

type Admission = ({ kind: "admitted" } & StaffContext) | { kind: "refused"; response: Response };

/** A route for agents or admins: 401 for a guest, 403 for someone whose role falls short. */
export function staffRoute<Params extends object = object>(
  role: StaffRole,
  handler: (request: Request, context: StaffContext, params: Params) => Promise<Response>,
): RouteHandler<Params> {
  return route<Params>(async (request, params) => {
    const admission = await admitStaff(request, role);
    if (admission.kind === "refused") return admission.response;
    await markWorldUsed(admission.scope);
    const response = await handler(request, admission, params);
    if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
    return response;
  });
}

/** In the sandbox, `?world=` says which of a browser's worlds is meant, so each tab keeps its own. */
export async function admitStaff(request: Request, role: StaffRole): Promise<Admission> {
  const runtime = currentRuntime();
  const world = (runtime.sandbox && new URL(request.url).searchParams.get("world")) || undefined;
  const passes = await sandboxStaffOf(runtime, request.headers, world);
  const entered = [passes[role], passes.admin, passes.agent].filter((held) => held !== null);
  const isEnough = (staff: Staff | null): boolean =>
    staff !== null &&
    mayActAs(staff, role) &&
    staff.organizationId === (world ?? staff.organizationId);

  const visitor = entered.some(isEnough) ? null : await identify(request);
  const signedIn = visitor && (await findStaff(runtime.db, { userId: visitor.userId }));
  const staff = [...entered, signedIn].find(isEnough);
  const scope = staff && (await runtime.scopeFor(staff.organizationId));
  if (staff && scope) return { kind: "admitted", scope, staff };

  const isKnown = entered.length > 0 || visitor?.isGuest === false;
  const response = isKnown
    ? problem(403, "forbidden", `This needs the ${role} role. An admin can give it to you.`)
    : problem(401, "signed_out", `Sign in as an ${role} to continue.`);
  return { kind: "refused", response };
}
