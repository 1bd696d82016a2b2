import { readQuery } from "@/app/api/_http/read-query";
import { staffRoute } from "@/app/api/_http/staff-route";
import { measureOperations } from "@/lib/audit/operations/measure";
import { operationsQuerySchema } from "@/lib/audit/operations/schema";

export const GET = staffRoute("admin", async (request, { scope }) => {
  const read = readQuery(request, operationsQuerySchema);
  if (read.kind === "refused") return read.response;
  return Response.json(await measureOperations(scope, read.query.days));
});
