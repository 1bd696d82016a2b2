import { readBody } from "@/app/api/_http/read-body";
import { deskActSchema } from "@/lib/desk/act";
import { carryOutAct } from "@/lib/desk/acts/carry-out";
import { actAnswerSchema } from "@/lib/desk/schema";
import { caseRoute, refused } from "../../../case-route";

export const POST = caseRoute(async (request, context) => {
  const read = await readBody(request, deskActSchema);
  if (read.kind === "refused") return read.response;
  const result = await carryOutAct(context, read.body);
  return result.kind === "refused" ? refused(result) : Response.json(actAnswerSchema.parse(result));
});
