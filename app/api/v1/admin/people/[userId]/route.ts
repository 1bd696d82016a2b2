import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { changeRole } from "@/lib/accounts/people";
import { roleChangeSchema } from "@/lib/accounts/people-schema";
import { logRevocation } from "@/lib/platform/revocations";
import { currentRuntime } from "@/lib/platform/runtime";

export const PUT = staffRoute<{ userId: string }>(
  "admin",
  async (request, { scope, staff }, { userId }) => {
    const read = await readBody(request, roleChangeSchema);
    if (read.kind === "refused") return read.response;
    const change = await changeRole(scope, staff, { userId, ...read.body });
    switch (change.kind) {
      case "changed":
        if (!change.member.isApproved)
          await logRevocation(currentRuntime(), { of: "membership", userId });
        return Response.json(change.member);
      case "not_found":
        return problem(404, "not_found", "There is no such person in your organization.");
      case "own":
        return problem(409, "own_role", "Only another admin can change your role.");
      case "unconfirmed":
        return problem(
          409,
          "unconfirmed",
          "Anyone could have signed up with that address, as it is not confirmed. Invite the address instead.",
        );
      case "forbidden":
        return problem(403, "forbidden", "You are no longer an admin.");
    }
  },
);
