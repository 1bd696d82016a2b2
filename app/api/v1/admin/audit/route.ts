import { readQuery } from "@/app/api/_http/read-query";
import { staffRoute } from "@/app/api/_http/staff-route";
import { trailQuerySchema } from "@/lib/audit/search/schema";
import { searchTrails } from "@/lib/audit/search/search";

export const GET = staffRoute("admin", async (request, { scope }) => {
  const read = readQuery(request, trailQuerySchema);
  if (read.kind === "refused") return read.response;
  return Response.json(await searchTrails(scope, read.query));
});
