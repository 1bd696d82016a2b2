import { staffRoute } from "@/app/api/_http/staff-route";
import { listExceptions } from "@/lib/policy/exceptions/list";

export const GET = staffRoute("admin", async (_, { scope, staff }) =>
  Response.json({ now: scope.clock.now(), exceptions: await listExceptions(scope, staff) }),
);
