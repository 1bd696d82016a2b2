import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { waiverSchema } from "./exceptions/schema";
import { standingOf } from "./exceptions/status";
import { type Policies, type Policy, type PolicyName, policiesOf } from "./policies";
import { rulesOf } from "./stored-rules";

/** The organization's latest rules, with whatever exceptions the conversation has been granted. */
export async function policyInForce(
  scope: Scope,
  { name, conversationId }: { name: PolicyName; conversationId?: string },
  db: Transaction = scope.db,
): Promise<Policy> {
  return (await policiesInForce(scope, conversationId, db))[name];
}

/** Both policies in two queries, so that a turn can switch between them without another. */
export async function policiesInForce(
  scope: Scope,
  conversationId?: string,
  db: Transaction = scope.db,
): Promise<Policies> {
  const { organizationId, clock } = scope;
  const latest = await db.policyRevision.findFirst({
    where: { organizationId },
    orderBy: { number: "desc" },
    select: { rules: true },
  });
  const rows = conversationId
    ? await db.policyException.findMany({
        where: { organizationId, conversationId },
        orderBy: { requestedAt: "asc" },
        select: { id: true, about: true, status: true, decideBy: true, waiver: true },
      })
    : [];
  const now = clock.now();
  const granted = rows.filter((row) => standingOf(row, now).status === "granted");
  return policiesOf(rulesOf(scope, latest), now, {
    waivers: granted.map(({ waiver }) => waiverSchema.parse(waiver)),
    requests: rows.map((row) => standingOf(row, now)),
  });
}
