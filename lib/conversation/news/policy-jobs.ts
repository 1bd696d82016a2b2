import type { Scope } from "@/lib/platform/scope";
import type { SweepContext } from "@/lib/platform/workflows";
import { endOverdueExceptions, organizationsWithExceptionsDue } from "@/lib/policy/exceptions/due";
import { MINUTE_MS } from "@/lib/travel/time";
import { followPolicy } from "./follow-policy";

/** Any other conversation hides what breaks the rules at once, and explains at its next turn. */
const ACTIVE_WITHIN_MS = 30 * MINUTE_MS;
const MOST_FOLLOWED = 200;

/** Brings a new policy to the conversations that may be on someone's screen, the latest first. */
export async function announceNewRules(scope: Scope): Promise<void> {
  const active = await scope.db.conversation.findMany({
    where: {
      organizationId: scope.organizationId,
      updatedAt: { gt: new Date(Date.now() - ACTIVE_WITHIN_MS) },
    },
    orderBy: { updatedAt: "desc" },
    take: MOST_FOLLOWED,
    select: { id: true },
  });
  for (const { id } of active) {
    await followApart(scope, id, "new_rules");
    // Its list of rules has changed, even if nothing else has.
    scope.signals.publish(id);
  }
}

/** Lapses unanswered requests, expires grants, and tells each traveler what they have not heard. */
export async function runDueExceptions(scope: Scope): Promise<void> {
  for (const id of await endOverdueExceptions(scope)) await followApart(scope, id, "exception");
}

export async function sweepExceptions({
  db,
  scopeFor,
  organizationId,
}: SweepContext): Promise<void> {
  for (const id of organizationId ? [organizationId] : await organizationsWithExceptionsDue(db)) {
    const scope = await scopeFor(id);
    if (scope) await runDueExceptions(scope);
  }
}

/** One conversation's trouble must not keep the others waiting. */
export function followApart(
  ...[scope, conversationId, cause]: Parameters<typeof followPolicy>
): Promise<void> {
  return followPolicy(scope, conversationId, cause).catch((error) =>
    scope.log.error({ err: error, conversationId }, "A conversation could not follow the policy"),
  );
}
