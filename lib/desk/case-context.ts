import type { Staff } from "@/lib/accounts/staff";
import type { AuditEntry } from "@/lib/audit/entry";
import { type Case, caseFrom } from "@/lib/cases/case";
import { presentAgents } from "@/lib/cases/presence";
import type { Scope } from "@/lib/platform/scope";
import type { Money } from "@/lib/travel/money";
import type { DeskAct } from "./act";
import type { ActAnswer } from "./schema";

/** An agent at one case. */
export type CaseContext = {
  scope: Scope;
  staff: Staff;
  case: Case;
  /** Equal for a request and its repeats. */
  requestDigest?: string;
};

/** An act that makes no sense now. It is turned away, and nothing is changed. */
export type ActRefusal = {
  kind: "refused";
  code: "closed" | "not_yours" | "own_trip" | "busy" | "not_possible" | "unsettled" | "unverified";
  detail: string;
};

export type ActResult = ({ kind: "done" } & ActAnswer) | ActRefusal;

export function done(report: string, isAchieved = true): ActResult {
  return { kind: "done", report, isAchieved };
}

export function refuse(code: ActRefusal["code"], detail: string): ActRefusal {
  return { kind: "refused", code, detail };
}

/** Null when the organization has no such case. */
export async function findCase({ db, organizationId }: Scope, id: string): Promise<Case | null> {
  const omit = { details: true, workbench: true };
  const row = await db.case.findFirst({ where: { id, organizationId }, omit });
  return row && caseFrom(row);
}

export function ownershipRefusal({
  staff,
  case: { closed, owner },
}: CaseContext): ActRefusal | undefined {
  if (closed) return refuse("closed", "This case is closed.");
  if (owner?.id === staff.userId) return undefined;
  return refuse("not_yours", owner ? `${owner.name} has this case.` : "Claim this case first.");
}

type ActDetails = { amount?: Money; locator?: string; query?: string; note?: string };

export function actEntry(
  { staff, case: { id: caseId }, requestDigest }: CaseContext,
  act: DeskAct["type"] | "take_over",
  { amount, ...personal }: ActDetails = {},
): AuditEntry {
  return {
    type: "desk_act",
    data: { caseId, act, by: staff.userId, amount, requestDigest },
    personal: { name: staff.name, ...personal },
  };
}

/** Whether this very request was carried out before, and its answer lost. Ask inside `inThread`. */
export async function isRepeat({
  scope,
  case: known,
  requestDigest,
}: CaseContext): Promise<boolean> {
  if (!requestDigest) return false;
  const where = {
    chainId: known.conversationId,
    type: "desk_act",
    data: { contains: requestDigest },
  };
  return (await scope.db.auditEvent.count({ where })) > 0;
}

/** An admin always may. Another agent may once the owner's desk has closed. */
export async function mayTakeOver({
  scope,
  staff,
  case: { owner },
}: CaseContext): Promise<boolean> {
  if (!owner || owner.id === staff.userId) return false;
  return staff.role === "admin" || !(await presentAgents(scope.db, scope)).includes(owner.id);
}
