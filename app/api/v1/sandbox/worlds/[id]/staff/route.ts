import { withCookies } from "@/app/api/_http/identify";
import { readBody } from "@/app/api/_http/read-body";
import { worldRoute } from "@/app/api/v1/sandbox/control";
import { enterAsStaff, staffEntrySchema } from "@/lib/accounts/sandbox-staff";

export const POST = worldRoute(async (request, { runtime, scope }) => {
  const read = await readBody(request, staffEntrySchema);
  if (read.kind === "refused") return read.response;
  const entrance = { ...read.body, organizationId: scope.organizationId };
  const { staff, setCookies } = await enterAsStaff(runtime, request.headers, entrance);
  return withCookies(Response.json({ staff }), setCookies);
});
