import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { markAway, markPresent } from "@/lib/cases/presence";
import { presenceSchema } from "@/lib/desk/schema";

export const POST = staffRoute("agent", async (request, { scope, staff }) => {
  const read = await readBody(request, presenceSchema);
  if (read.kind === "refused") return read.response;
  await (read.body.isPresent ? markPresent : markAway)(scope, staff.userId);
  return Response.json(read.body);
});
