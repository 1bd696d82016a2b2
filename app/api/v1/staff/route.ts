import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { admitStaff } from "@/app/api/_http/staff-route";
import { staffRoleSchema } from "@/lib/accounts/staff";

export const GET = route(async (request) => {
  const role = staffRoleSchema.safeParse(new URL(request.url).searchParams.get("role") ?? "agent");
  if (!role.success) return problem(400, "invalid_request", 'role: Use "agent" or "admin".');
  const admission = await admitStaff(request, role.data);
  if (admission.kind === "refused") return admission.response;
  return Response.json({ staff: admission.staff }, { headers: { "cache-control": "no-store" } });
});
