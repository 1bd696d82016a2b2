import { isOwnConversation } from "@/lib/accounts/staff";
import { openCases } from "@/lib/cases/queue";
import { reasonOf } from "@/lib/cases/reasons";
import type { Turn } from "@/lib/conversation/turn/turn";
import { say } from "@/lib/replies/statement";
import type { ActOf } from "../act";
import {
  type ActResult,
  actEntry,
  type CaseContext,
  done,
  mayTakeOver,
  refuse,
} from "../case-context";
import { inThread } from "../in-thread";

/** Takes every open case of the conversation, so that a traveler has one agent. */
export function claim(context: CaseContext, { takeOver }: ActOf<"claim">): Promise<ActResult> {
  const isOpen = ({ case: { closed } }: CaseContext): ReturnType<typeof refuse> | undefined =>
    closed ? refuse("closed", "This case is closed.") : undefined;
  return inThread(context, (turn, current) => takeCases(turn, current, takeOver === true), isOpen);
}

async function takeCases(turn: Turn, context: CaseContext, takeOver: boolean): Promise<ActResult> {
  const { scope, staff } = context;
  const { owner, conversationId } = context.case;
  if (owner?.id === staff.userId) return done("This case is yours already.");
  if (isOwnConversation(staff, turn.conversation)) {
    return refuse("own_trip", "This is your own trip, so another agent has to take it.");
  }
  if (owner && !(takeOver && (await mayTakeOver(context)))) {
    return refuse("not_yours", `${owner.name} has this case.`);
  }
  const cases = await openCases(scope.db, scope, conversationId);
  const isJoined = cases.some((one) => one.isJoined || !reasonOf(one.reason).isBackOffice);
  if (isJoined) turn.say(say("desk.joined", { name: staff.name }));
  turn.audit(actEntry(context, owner ? "take_over" : "claim"));
  turn.writes.push((tx) =>
    tx.case.updateMany({
      where: { conversationId, closedAt: null, ownerId: owner?.id ?? null },
      data: {
        ownerId: staff.userId,
        ownerName: staff.name,
        claimedAt: scope.clock.now(),
        isJoined,
      },
    }),
  );
  return done(isJoined ? "The case is yours, and the traveler knows." : "The case is yours.");
}

export function release(context: CaseContext): Promise<ActResult> {
  return inThread(context, async (turn, { staff, case: { conversationId, isJoined } }) => {
    if (isJoined) turn.say(say("desk.requeued", { name: staff.name }), say("desk.meanwhile"));
    turn.audit(actEntry(context, "release"));
    turn.writes.push((tx) =>
      tx.case.updateMany({
        where: { conversationId, closedAt: null, ownerId: staff.userId },
        data: { ownerId: null, ownerName: null, claimedAt: null, isJoined: false },
      }),
    );
    return done("The case is back in the queue.");
  });
}
