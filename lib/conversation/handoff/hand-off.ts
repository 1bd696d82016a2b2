import { departureOf } from "@/lib/booking/trip/deadlines";
import { loadLatestTrip } from "@/lib/booking/trip/store";
import { closeCases, openCase } from "@/lib/cases/cases";
import { type DeskStatus, deskStatusOf } from "@/lib/cases/desk-status";
import type { HandoffCause } from "@/lib/cases/reasons";
import { type Statement, say } from "@/lib/replies/statement";
import { MAX_SEATS } from "@/lib/travel/party";
import type { Turn } from "../turn/turn";

/** Opens a case at once, and says truthfully who is there. Asking twice keeps the place. */
export async function handOff(turn: Turn, cause: HandoffCause, said?: string): Promise<void> {
  const { scope, conversationId } = turn;
  const trip = await loadLatestTrip(scope.db, conversationId);
  turn.update({ stall: undefined, personOffer: undefined });
  turn.keepSuggestions();
  withdrawOffer(turn);
  turn.writes.push(async (tx) => {
    const { isNew } = await openCase(tx, scope, {
      conversationId,
      subjectId: conversationId,
      reason: "handoff",
      cause,
      deadlines: trip?.status === "confirmed" ? departureOf(trip) : [],
      details: said ? { travelerSaid: said } : undefined,
    });
    const standing = await deskStatusOf(tx, scope, conversationId);
    if (!standing) return;
    const { reference } = standing;
    turn.say(
      cause === "frustration" && say("desk.sorry"),
      cause === "child_alone" && say("desk.childAlone"),
      cause === "large_group" && say("desk.largeGroup", { max: MAX_SEATS }),
      say(isNew ? "desk.opened" : "desk.alreadyOpen", { reference }),
      ...presenceStatements(standing),
    );
  });
}

/** The traveler's own way back. A case about a booking stays open, and with its agent. */
export function endHandoff(turn: Turn): void {
  const { scope, conversationId } = turn;
  turn.say(say("desk.withdrawn"));
  turn.writes.push(async (tx) => {
    const handoff = { subjectId: conversationId, reasons: ["handoff" as const] };
    await closeCases(tx, scope, { ...handoff, outcome: "withdrawn" });
    await tx.case.updateMany({ where: { conversationId }, data: { isJoined: false } });
  });
}

/** Puts the tap first, since a reply has room for only a few. */
export function offerPerson(turn: Turn, cause: HandoffCause): void {
  withdrawOffer(turn);
  const others = turn.suggestions.splice(0);
  turn.suggest(say("tap.handoff"), { type: "handoff" });
  turn.suggestions.push(...others);
  const seq = turn.conversation.lastSeq + turn.messages.length;
  turn.update({ personOffer: { cause, seq } });
}

export function offersPerson({ suggestions }: Pick<Turn, "suggestions">): boolean {
  return suggestions.some(isHandoffTap);
}

/** The last thing said before this turn's own message was an offer of a person. */
export function standingOffer({ state, conversation }: Turn): HandoffCause | undefined {
  const offer = state.personOffer;
  return offer?.seq === conversation.lastSeq - 1 ? offer.cause : undefined;
}

export function withdrawOffer({ suggestions }: Turn): void {
  const position = suggestions.findIndex(isHandoffTap);
  if (position >= 0) suggestions.splice(position, 1);
}

function isHandoffTap({ send }: Turn["suggestions"][number]): boolean {
  return "action" in send && send.action.type === "handoff";
}

function presenceStatements(standing: DeskStatus): Statement[] {
  const { agentName: name, place, isAgentPresent, answeredBy } = standing;
  const meanwhile = answeredBy === "assistant" ? [say("desk.meanwhile")] : [];
  if (name) {
    return [say(isAgentPresent ? "desk.agentHasIt" : "desk.agentAway", { name }), ...meanwhile];
  }
  const presence = say(isAgentPresent ? "desk.someoneThere" : "desk.nobodyThere");
  return [presence, say("desk.place", { ahead: (place ?? 1) - 1 }), ...meanwhile];
}
