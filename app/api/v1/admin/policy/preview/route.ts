import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { previewPolicy } from "@/lib/conversation/view/policy-preview";
import { readPolicy } from "@/lib/policy/document/read";
import { previewPolicySchema } from "@/lib/policy/schema/admin";
import { refuseProblems } from "../answers";

export const POST = staffRoute("admin", async (request, { scope }) => {
  const read = await readBody(request, previewPolicySchema);
  if (read.kind === "refused") return read.response;
  const reading = readPolicy(read.body.document, scope.currency);
  if (reading.kind === "invalid") return refuseProblems("invalid_policy", reading.problems);
  return Response.json(await previewPolicy(scope, reading.rules));
});
