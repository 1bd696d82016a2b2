import { appendAudit } from "@/lib/audit/append";
import { withNothingOutstanding } from "@/lib/booking/trip/refund-balance";
import { amendTrip, loadTrips } from "@/lib/booking/trip/store";
import type { Trip } from "@/lib/booking/trip/trip";
import type { Case } from "@/lib/cases/case";
import { closeCases } from "@/lib/cases/cases";
import { openCases } from "@/lib/cases/queue";
import { reasonOf } from "@/lib/cases/reasons";
import { takeStep } from "@/lib/conversation/steps/next-step";
import type { Turn } from "@/lib/conversation/turn/turn";
import type { Transaction } from "@/lib/platform/database/client";
import { say } from "@/lib/replies/statement";
import type { ActOf } from "../act";
import { type ActResult, actEntry, type CaseContext, done, refuse } from "../case-context";
import { tripOf } from "../case-trip";
import { inThread } from "../in-thread";
import { repair } from "./repairs";

const SETTLED: Trip["status"][] = ["confirmed", "disrupted", "rolled_back", "cancelled"];

/** The agent leaves the chat. A case about a booking stays open, and stays theirs. */
export function handBack(context: CaseContext): Promise<ActResult> {
  return inThread(context, async (turn, current) => {
    const { scope, staff } = current;
    const { conversationId } = current.case;
    const cases = await openCases(scope.db, scope, conversationId);
    const kept = cases.find((one) => one.reason !== "handoff" && isAwaited(one));
    if (!cases.some(({ isJoined, reason }) => isJoined || reason === "handoff")) {
      return refuse("not_possible", "The assistant has this conversation already.");
    }
    const { name } = staff;
    turn.say(
      say("desk.left", { name }),
      kept && say("desk.stillOpen", { name, reference: kept.reference }),
    );
    await takeStep(turn, "resume");
    turn.audit(actEntry(current, "hand_back"));
    turn.writes.push(async (tx) => {
      await closeCases(tx, scope, {
        subjectId: conversationId,
        reasons: ["handoff"],
        outcome: "handed_back",
      });
      await tx.case.updateMany({ where: { conversationId }, data: { isJoined: false } });
    });
    return done("The assistant has the conversation again.");
  });
}

/** A trip that needs a person always has an open case, so the last one outlasts the need. */
export async function resolve(
  context: CaseContext,
  { note }: ActOf<"resolve">,
): Promise<ActResult> {
  // The agent may have put it right at the supplier since it was last read.
  if (await isNeededByTrip(context)) await repair(context, { type: "look_up" });
  return inThread(context, async (turn, current) => {
    if (await isNeededByTrip(current)) {
      return refuse(
        "unsettled",
        "The booking is not settled: an order or the card is still unaccounted for.",
      );
    }
    const { scope } = current;
    const { subjectId, reason, conversationId } = current.case;
    await tellOfClosing(turn, current, await otherCases(current));
    turn.audit(actEntry(current, "resolve"));
    turn.writes.push(async (tx) => {
      await closeCases(tx, scope, { subjectId, reasons: [reason], outcome: "resolved", note });
      await relieveEarlierTrips(tx, conversationId, subjectId);
      if (reason === "refund") await clearFailedRefunds(tx, conversationId, subjectId);
      // The traveler can read the conversation's trail, so the note goes on the organization's.
      const { organizationId } = scope;
      const chain = { organizationId, chainId: organizationId, at: scope.clock.now() };
      await appendAudit(tx, chain, [actEntry(current, "resolve", { note })]);
    });
    return done("The case is resolved.");
  });
}

async function isNeededByTrip(context: CaseContext): Promise<boolean> {
  const { subjectId } = context.case;
  const { trip } = (await tripOf(context.scope, context.case)) ?? {};
  if (trip?.caseSubjectId !== subjectId || SETTLED.includes(trip.status)) return false;
  // The case of a cancellation is the only record of what the traveler agreed to give up.
  if (context.case.reason === "cancellation") return true;
  return !(await otherCases(context)).some((one) => one.subjectId === subjectId && isAwaited(one));
}

async function otherCases({ scope, case: { id, conversationId } }: CaseContext): Promise<Case[]> {
  return (await openCases(scope.db, scope, conversationId)).filter((one) => one.id !== id);
}

async function tellOfClosing(turn: Turn, context: CaseContext, others: Case[]): Promise<void> {
  const { name } = context.staff;
  const { reference, isJoined } = context.case;
  const isLeaving = isJoined && !others.some((one) => one.isJoined);
  turn.say(
    isAwaited(context.case) && say("desk.resolved", { name, reference }),
    isLeaving && say("desk.left", { name }),
  );
  if (isLeaving) await takeStep(turn, "resume");
}

/** Failed trips whose orders passed on to a later one have nothing of their own left to settle. */
async function relieveEarlierTrips(
  tx: Transaction,
  conversationId: string,
  subjectId: string,
): Promise<void> {
  const trips = (await loadTrips(tx, { conversationId })).filter(
    (trip) => trip.caseSubjectId === subjectId,
  );
  const heir = trips.pop();
  if (!heir || !SETTLED.includes(heir.status)) return;
  for (const { id } of trips.filter(({ status }) => status === "needs_agent")) {
    await amendTrip(tx, id, (trip) => ({
      ...trip,
      status: "rolled_back",
      keepable: [],
      passedOnTo: heir.id,
    }));
  }
}

/** To resolve a failed refund is to say that the traveler has been paid. */
async function clearFailedRefunds(
  tx: Transaction,
  conversationId: string,
  subjectId: string,
): Promise<void> {
  for (const { id, caseSubjectId } of await loadTrips(tx, { conversationId })) {
    if (caseSubjectId === subjectId) await amendTrip(tx, id, withNothingOutstanding);
  }
}

function isAwaited({ reason }: Case): boolean {
  return !reasonOf(reason).isBackOffice;
}
