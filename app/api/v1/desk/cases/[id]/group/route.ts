import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { settleGroupRequest } from "@/lib/conversation/group/announce";
import type { Seat } from "@/lib/desk/seat";
import { enterOnGroupCase, groupSheet } from "@/lib/servicing/group/agent";
import { groupEntrySchema } from "@/lib/servicing/group/agent-schema";
import { caseRoute, ownedCaseRoute } from "../../../case-route";

const STATUSES = { not_found: 404, stale: 409, invalid: 400 };

async function sheetOf(seat: Seat): Promise<Response> {
  const sheet = await groupSheet(seat.scope, seat.case.subjectId);
  return sheet ? Response.json(sheet) : problem(404, "not_found", "This is not a group enquiry.");
}

export const GET = caseRoute((_request, seat) => sheetOf(seat));

export const POST = ownedCaseRoute(async (request, seat) => {
  const read = await readBody(request, groupEntrySchema);
  if (read.kind === "refused") return read.response;
  const { scope, staff } = seat;
  const refusal = await enterOnGroupCase(scope, staff, seat.case.subjectId, read.body);
  if (refusal) return problem(STATUSES[refusal.code], refusal.code, refusal.detail);
  await settleGroupRequest(scope, seat.case.subjectId);
  return sheetOf(seat);
});
