import { problem } from "@/app/api/_http/problem";
import { staffRoute } from "@/app/api/_http/staff-route";
import { exportAudit } from "@/lib/audit/export";

/** A chain is named by its conversation's id, or by the organization's for its own. */
export const GET = staffRoute<{ chainId: string }>("admin", async (_, { scope }, { chainId }) => {
  const trail = await exportAudit(scope, chainId);
  const isOurs = trail.length > 0 || chainId === scope.organizationId;
  return isOurs ? Response.json(trail) : problem(404, "not_found", "There is no such trail.");
});
