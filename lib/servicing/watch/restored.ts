import type { Restoration } from "@/lib/booking/engine/restored";
import type { Transaction } from "@/lib/platform/database/client";
import { HOUR_MS } from "@/lib/travel/time";

/**
 * A seat may have been held since the backup, so none is held now: the traveler is offered what
 * had been found, for an hour, and then a person takes over.
 */
export async function skipRestoredHolds(
  tx: Transaction,
  { organizationId, now }: Restoration,
): Promise<void> {
  await tx.disruption.updateMany({
    where: {
      organizationId,
      stage: "found",
      NOT: { finding: { path: ["cause"], equals: "retimed" } },
    },
    data: { stage: "ready", dueAt: new Date(now), offeredUntil: new Date(now + HOUR_MS) },
  });
}
