import type { Staff } from "@/lib/accounts/staff";
import { appendAudit } from "@/lib/audit/append";
import type { Scope } from "@/lib/platform/scope";
import { changesBetween } from "./changes";
import { documentOf } from "./document/write";
import type { PolicyHistory, Revision } from "./schema/admin";
import { type Rulebook, versionOf } from "./schema/rulebook";
import { rulesOf } from "./stored-rules";

const REVISIONS_LISTED = 50;

type Saving = { basedOn: number; rules: Rulebook; note?: string; restoredFrom?: number };

/** "conflict": someone has saved since `basedOn`, and nothing was written. */
export type Saved = { kind: "saved" | "unchanged" | "conflict" };

/** The rules of one revision, or with no number those in force. Null when there is no such one. */
export async function rulesAt(scope: Scope, number?: number): Promise<Rulebook | null> {
  const row = await scope.db.policyRevision.findFirst({
    where: { organizationId: scope.organizationId, number },
    orderBy: { number: "desc" },
  });
  return row || !number ? rulesOf(scope, row) : null;
}

export async function policyHistory(scope: Scope): Promise<PolicyHistory> {
  const rows = await scope.db.policyRevision.findMany({
    where: { organizationId: scope.organizationId },
    orderBy: { number: "desc" },
    take: REVISIONS_LISTED + 1,
  });
  const revisionAt = (position: number): Revision => {
    const [row, rules] = [rows[position], rulesOf(scope, rows[position])];
    return {
      number: row?.number ?? 0,
      version: versionOf(rules),
      saved: row ? { by: row.savedByName, at: row.savedAt.toISOString() } : null,
      note: row?.note ?? null,
      restoredFrom: row?.restoredFrom ?? null,
      changes: changesBetween(rulesOf(scope, rows[position + 1]), rules),
      document: documentOf(rules, scope.currency),
    };
  };
  const older = rows.slice(0, REVISIONS_LISTED - 1).map((_, position) => revisionAt(position + 1));
  return { revisions: [revisionAt(0), ...older] };
}

/** Puts new rules in force, as the revision after the one that the admin was looking at. */
export function savePolicy(scope: Scope, staff: Staff, saving: Saving): Promise<Saved> {
  const { organizationId } = scope;
  const { basedOn, rules, note, restoredFrom } = saving;
  return scope.db.$transaction(async (tx) => {
    const latest = await tx.policyRevision.findFirst({
      where: { organizationId },
      orderBy: { number: "desc" },
    });
    if ((latest?.number ?? 0) !== basedOn) return { kind: "conflict" };
    const changes = changesBetween(rulesOf(scope, latest), rules);
    if (changes.length === 0) return { kind: "unchanged" };

    const [number, at] = [basedOn + 1, scope.clock.now()];
    const author = { savedBy: staff.userId, savedByName: staff.name, savedAt: at };
    // Of two admins who both got this far, the second waits on the key and then inserts nothing.
    const { count } = await tx.policyRevision.createMany({
      data: { organizationId, number, rules, note: note || null, restoredFrom, ...author },
      skipDuplicates: true,
    });
    if (count === 0) return { kind: "conflict" };
    await appendAudit(tx, { organizationId, chainId: organizationId, at }, [
      {
        type: "policy_saved",
        data: {
          by: staff.userId,
          revision: number,
          version: versionOf(rules),
          changes,
          restoredFrom,
        },
        personal: { name: staff.name, note },
      },
    ]);
    return { kind: "saved" };
  });
}
