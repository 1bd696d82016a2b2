import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { staffRoute } from "@/app/api/_http/staff-route";
import { rulesAt, savePolicy } from "@/lib/policy/revisions";
import { restorePolicySchema } from "@/lib/policy/schema/admin";
import { answerSaving } from "../answers";

/** Saves an earlier revision's rules as a new one, so that the history only ever grows. */
export const POST = staffRoute("admin", async (request, { scope, staff }) => {
  const read = await readBody(request, restorePolicySchema);
  if (read.kind === "refused") return read.response;
  const { number, ...saving } = read.body;
  const rules = await rulesAt(scope, number);
  if (!rules) return problem(404, "unknown_revision", `number: There is no version ${number}.`);
  return answerSaving(
    scope,
    await savePolicy(scope, staff, { ...saving, rules, restoredFrom: number }),
  );
});
