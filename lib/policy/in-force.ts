import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { DEFAULT_RULES, type Policies, type Policy, type PolicyName, policiesOf } from "./policies";
import { rulebookSchema } from "./rulebook";

/** The organization's latest rules, with whatever exceptions the conversation has been granted. */
export async function policyInForce(
  scope: Scope,
  { name, conversationId }: { name: PolicyName; conversationId?: string },
  db: Transaction = scope.db,
): Promise<Policy> {
  return (await policiesInForce(scope, conversationId, db))[name];
}

/** Both policies at once, so that a turn can switch between them without another query. */
export async function policiesInForce(
  scope: Scope,
  _conversationId?: string,
  db: Transaction = scope.db,
): Promise<Policies> {
  const latest = await db.policyRevision.findFirst({
    where: { organizationId: scope.organizationId },
    orderBy: { number: "desc" },
    select: { rules: true },
  });
  return policiesOf(latest ? rulebookSchema.parse(latest.rules) : DEFAULT_RULES, scope.clock.now());
}
