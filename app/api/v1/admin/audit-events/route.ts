import { problem } from "@/app/api/_http/problem";
import { readQuery } from "@/app/api/_http/read-query";
import { staffRoute } from "@/app/api/_http/staff-route";
import { eventsAsCsv, MAX_CSV_EVENTS } from "@/lib/audit/search/csv";
import { trailQuerySchema } from "@/lib/audit/search/schema";

export const GET = staffRoute("admin", async (request, { scope }) => {
  const read = readQuery(request, trailQuerySchema);
  if (read.kind === "refused") return read.response;
  const csv = await eventsAsCsv(scope, read.query);
  if (csv === null) {
    const detail = `More than ${MAX_CSV_EVENTS} events match. Choose fewer days, or add a name.`;
    return problem(422, "too_many_events", detail);
  }
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": 'attachment; filename="audit-events.csv"',
  };
  return new Response(csv, { headers });
});
