import { readBody } from "@/app/api/_http/read-body";
import { deskActSchema } from "@/lib/desk/act";
import { carryOutAct } from "@/lib/desk/acts/carry-out";
import { actAnswerSchema } from "@/lib/desk/schema";
import { digestOf } from "@/lib/platform/digest";
import { caseRoute, refused } from "../../../case-route";

export const POST = caseRoute(async (request, context) => {
  const read = await readBody(request, deskActSchema);
  if (read.kind === "refused") return read.response;
  const key = request.headers.get("idempotency-key");
  const requestDigest = key ? digestOf([context.staff.userId, key, read.body]) : undefined;
  const result = await carryOutAct({ ...context, requestDigest }, read.body);
  return result.kind === "refused" ? refused(result) : Response.json(actAnswerSchema.parse(result));
});
