import { problem } from "@/app/api/_http/problem";
import { staffRoute } from "@/app/api/_http/staff-route";
import { documentOf, writePolicyFile } from "@/lib/policy/document/write";
import { rulesAt } from "@/lib/policy/revisions";
import { exportQuerySchema } from "@/lib/policy/schema/admin";

export const GET = staffRoute("admin", async (request, { scope }) => {
  const query = exportQuerySchema.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!query.success) {
    return problem(
      400,
      "invalid_request",
      "Expected format=yaml or json, and revision as a number.",
    );
  }
  const { format, revision } = query.data;
  const rules = await rulesAt(scope, revision);
  if (!rules) return problem(404, "unknown_revision", `revision: There is no version ${revision}.`);
  return new Response(writePolicyFile(documentOf(rules, scope.currency), format), {
    headers: {
      "content-type": `application/${format}; charset=utf-8`,
      "content-disposition": `attachment; filename="travel-policy.${format}"`,
    },
  });
});
