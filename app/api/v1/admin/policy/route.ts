import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { readPolicy } from "@/lib/policy/document/read";
import { policyHistory, savePolicy } from "@/lib/policy/revisions";
import { savePolicySchema } from "@/lib/policy/schema/admin";
import { answerSaving, refuseProblems } from "./answers";

export const GET = staffRoute("admin", async (_, { scope }) =>
  Response.json(await policyHistory(scope)),
);

export const PUT = staffRoute("admin", async (request, { scope, staff }) => {
  const read = await readBody(request, savePolicySchema);
  if (read.kind === "refused") return read.response;
  const { document, ...saving } = read.body;
  const reading = readPolicy(document, scope.currency);
  if (reading.kind === "invalid") return refuseProblems("invalid_policy", reading.problems);
  return answerSaving(scope, await savePolicy(scope, staff, { ...saving, rules: reading.rules }));
});
