import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { HOUR_MS } from "@/lib/travel/time";
import { type Case, caseFrom, type Deadline } from "./case";

/** A deadline this near outranks any sum: the sum can still be saved afterwards. */
const IMMINENT_MS = 2 * HOUR_MS;
const NEVER = Number.MAX_SAFE_INTEGER;

export const OPEN_CASES = {
  where: { closedAt: null },
  omit: { details: true, workbench: true },
  orderBy: { serial: "asc" },
} as const;

/** An organization's open cases, or one conversation's, the most pressing first. */
export async function openCases(
  db: Transaction,
  { organizationId, clock }: Scope,
  conversationId?: string,
): Promise<Case[]> {
  const rows = await db.case.findMany({
    ...OPEN_CASES,
    where: { ...OPEN_CASES.where, organizationId, conversationId },
  });
  return byPriority(rows.map(caseFrom), clock.now());
}

/** Imminent deadlines, then money at risk, then other deadlines. Ties keep their order. */
export function byPriority(cases: Case[], now: Date): Case[] {
  const ranked = cases.map((one) => {
    const next = nextDeadline(one, now);
    const leftMs = next ? Date.parse(next.at) - now.getTime() : NEVER;
    const imminentMs = leftMs <= IMMINENT_MS ? leftMs : NEVER;
    return { one, leftMs, imminentMs, riskMinor: one.atRisk?.minor ?? 0 };
  });
  return ranked
    .sort(
      (a, b) =>
        a.imminentMs - b.imminentMs ||
        b.riskMinor - a.riskMinor ||
        Number(b.one.isUrgent) - Number(a.one.isUrgent) ||
        a.leftMs - b.leftMs,
    )
    .map(({ one }) => one);
}

export function nextDeadline({ deadlines }: Case, now: Date): Deadline | undefined {
  return deadlines
    .filter(({ at }) => Date.parse(at) > now.getTime())
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))[0];
}
