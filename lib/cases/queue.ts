import type { z } from "zod";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { HOUR_MS } from "@/lib/travel/time";
import { type Case, caseFrom, caseSchema, type Deadline } from "./case";

/** A deadline this near outranks any sum: the sum can still be saved afterwards. */
const IMMINENT_MS = 2 * HOUR_MS;
const NEVER = Number.MAX_SAFE_INTEGER;

const rankedSchema = caseSchema.pick({ isUrgent: true, atRisk: true, deadlines: true });
type Ranked = z.infer<typeof rankedSchema>;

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

/** The place, from 1, of each conversation with a case that nobody has claimed. */
export async function placesInQueue(
  db: Transaction,
  { organizationId, clock }: Scope,
): Promise<Map<string, number>> {
  const rows = await db.case.findMany({
    where: { ...OPEN_CASES.where, organizationId, ownerId: null },
    orderBy: OPEN_CASES.orderBy,
    select: { conversationId: true, isUrgent: true, atRisk: true, deadlines: true },
  });
  const unclaimed = rows.map((row) => ({ ...row, ...rankedSchema.parse(row) }));
  const waiting = new Set(byPriority(unclaimed, clock.now()).map((one) => one.conversationId));
  return new Map([...waiting].map((id, at) => [id, at + 1]));
}

/** Imminent deadlines, then money at risk, then other deadlines. Ties keep their order. */
export function byPriority<One extends Ranked>(cases: One[], now: Date): One[] {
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

export function nextDeadline({ deadlines }: Ranked, now: Date): Deadline | undefined {
  return deadlines
    .filter(({ at }) => Date.parse(at) > now.getTime())
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))[0];
}
