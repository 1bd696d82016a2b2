import { z } from "zod";
import type { Case as CaseRow } from "@/lib/platform/database/generated/client";
import { moneySchema } from "@/lib/travel/money";
import { instantSchema } from "@/lib/travel/time";
import { caseReasonSchema, HANDOFF_TITLES, handoffCauseSchema, reasonOf } from "./reasons";

/** A moment after which the case costs more to put right. `what` is a short English label. */
export const deadlineSchema = z.object({ what: z.string(), at: instantSchema });
export type Deadline = z.infer<typeof deadlineSchema>;

/** `settled` is by the engine, and `withdrawn` by the traveler. */
const caseOutcomeSchema = z.enum(["resolved", "handed_back", "withdrawn", "settled"]);
export type CaseOutcome = z.infer<typeof caseOutcomeSchema>;

export const caseSchema = z.object({
  id: z.string(),
  reference: z.string(),
  conversationId: z.string(),
  subjectId: z.string(),
  reason: caseReasonSchema,
  cause: handoffCauseSchema.nullable(),
  title: z.string(),
  /** What it was opened for has been put right, and it is only waiting to be resolved. */
  isSettled: z.boolean(),
  isUrgent: z.boolean(),
  atRisk: moneySchema.nullable(),
  deadlines: z.array(deadlineSchema),
  openedAt: instantSchema,
  owner: z.object({ id: z.string(), name: z.string() }).nullable(),
  /** The owner is in the traveler's thread, and answers what is typed there. */
  isJoined: z.boolean(),
  closed: z
    .object({ at: instantSchema, outcome: caseOutcomeSchema, note: z.string().nullable() })
    .nullable(),
});
export type Case = z.infer<typeof caseSchema>;

export function caseFrom(row: Omit<CaseRow, "details" | "workbench">): Case {
  const { ownerId, ownerName, closedAt, outcome, note } = row;
  const cause = handoffCauseSchema.nullable().parse(row.cause);
  return caseSchema.parse({
    ...row,
    isSettled: row.settledAt !== null,
    ...((row.settledAt || closedAt) && { isUrgent: false, atRisk: null, deadlines: [] }),
    title: cause ? HANDOFF_TITLES[cause] : reasonOf(caseReasonSchema.parse(row.reason)).title,
    openedAt: row.openedAt.toISOString(),
    owner: ownerId && { id: ownerId, name: ownerName },
    closed: closedAt && { at: closedAt.toISOString(), outcome, note },
  });
}
