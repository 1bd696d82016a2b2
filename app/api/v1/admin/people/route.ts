import { readQuery } from "@/app/api/_http/read-query";
import { staffRoute } from "@/app/api/_http/staff-route";
import { listPeople } from "@/lib/accounts/people";
import { peopleQuerySchema } from "@/lib/accounts/people-schema";

export const GET = staffRoute("admin", async (request, { scope }) => {
  const read = readQuery(request, peopleQuerySchema);
  if (read.kind === "refused") return read.response;
  return Response.json(await listPeople(scope, read.query.q));
});
