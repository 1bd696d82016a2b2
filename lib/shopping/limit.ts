import type { Money } from "@/lib/travel/money";

/** A traveler's budget in another currency cannot be applied; the conversation says so. */
export function exceeds(cost: Money, limit: Money | undefined): boolean {
  return limit?.currency === cost.currency && cost.minor > limit.minor;
}
