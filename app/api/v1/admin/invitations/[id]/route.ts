import { problem } from "@/app/api/_http/problem";
import { staffRoute } from "@/app/api/_http/staff-route";
import { listInvitations, withdrawInvitation } from "@/lib/accounts/invitations";

export const DELETE = staffRoute<{ id: string }>("admin", async (_request, { scope }, { id }) => {
  if (await withdrawInvitation(scope, id)) return Response.json(await listInvitations(scope));
  return problem(404, "not_found", "That invitation has been accepted or withdrawn.");
});
