import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { settleGroupRequest } from "@/lib/conversation/news/announce-group-rate";
import type { CaseContext } from "@/lib/desk/case-context";
import { enterOnGroupCase, groupSheet } from "@/lib/servicing/group/agent";
import { groupEntrySchema } from "@/lib/servicing/group/agent-schema";
import { caseRoute, ownedCaseRoute } from "../../../case-route";

const STATUSES = { not_found: 404, stale: 409, invalid: 400 };

async function sheetOf(context: CaseContext): Promise<Response> {
  const sheet = await groupSheet(context.scope, context.case.subjectId);
  return sheet ? Response.json(sheet) : problem(404, "not_found", "This is not a group enquiry.");
}

export const GET = caseRoute((_request, context) => sheetOf(context));

export const POST = ownedCaseRoute(async (request, context) => {
  const read = await readBody(request, groupEntrySchema);
  if (read.kind === "refused") return read.response;
  const { scope, staff } = context;
  const refusal = await enterOnGroupCase(scope, staff, context.case.subjectId, read.body);
  if (refusal) return problem(STATUSES[refusal.code], refusal.code, refusal.detail);
  await settleGroupRequest(scope, context.case.subjectId);
  return sheetOf(context);
});
