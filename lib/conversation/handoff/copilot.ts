import { type DeskStatus, deskStatusOf } from "@/lib/cases/desk-status";
import type { HandoffCause } from "@/lib/cases/reasons";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import {
  asksForPerson,
  hingesOnVisa,
  isFrustrated,
  onlyMentionsPerson,
} from "@/lib/understanding/cues/cues";
import type { Act, Reading } from "@/lib/understanding/reading";
import { changeRequest } from "../planning/change-request";
import type { Next } from "../responding/listeners";
import type { Turn } from "../turn/turn";
import { handOff, offerPerson, offersPerson, standingOffer, withdrawOffer } from "./hand-off";
import { isLargeGroup } from "./large-group";
import { countStall, progressMark } from "./stall";

/** Acts that are as plain when shouted. Any other reading of angry words is more likely wrong. */
const WORTH_ANSWERING: Act["type"][] = ["trip_status", "cancel_trip", "prefer", "start_over"];

/** True when an agent is in the chat, and so the assistant stores the words and says nothing. */
export async function leaveToAgent(turn: Turn): Promise<boolean> {
  const standing = await deskStatusOf(turn.scope.db, turn.scope, turn.conversationId);
  const { status, agentName: name, answeredBy } = standing ?? {};
  // Some taps send their label as words.
  const isTap = turn.state.suggestions.some(
    ({ send }) => "text" in send && send.text === turn.typed,
  );
  if (isTap) return false;
  if (answeredBy === "agent") {
    turn.isSilent = true;
    turn.keepSuggestions();
  } else if (status === "joined" && name) {
    turn.say(say("desk.agentAway", { name }));
  }
  return turn.isSilent;
}

/** Lets the assistant carry out typed words, unless or until a person should take over. */
export async function withCopilot(turn: Turn, read: Reading, next: Next): Promise<void> {
  const { scope, state, conversationId } = turn;
  const isMere = read.act.type === "handoff" && onlyMentionsPerson(turn.typed);
  const reading: Reading = isMere ? { ...read, act: { type: "help" } } : read;
  const { act, request, questions } = reading;
  const changesPlan = digestOf(request) !== digestOf(state.request);
  const cause = causeIn(turn, reading);
  if (cause === "large_group") {
    changeRequest(turn, request, questions);
    return handOff(turn, cause);
  }
  if (cause) {
    if ((changesPlan && act.type === "plan") || WORTH_ANSWERING.includes(act.type))
      await next(reading);
    return handOff(turn, cause);
  }

  const before = progressMark(state);
  await next(reading);
  const isStalled = countStall(state, act, before);
  const isAboutVisa = hingesOnVisa(turn.typed);
  // A question about visas has had its answer already: the agency's own page, or none.
  if (isAboutVisa && !offersPerson(turn)) turn.say(say("desk.visa"));
  if (!isAboutVisa && !isStalled && !offersPerson(turn)) return;
  if (isWaiting(await deskStatusOf(scope.db, scope, conversationId))) return withdrawOffer(turn);
  if (isStalled && !offersPerson(turn)) turn.say(say("desk.stalled"));
  if (isAboutVisa || isStalled) offerPerson(turn, isAboutVisa ? "visa" : "no_progress");
}

function causeIn(turn: Turn, reading: Reading): HandoffCause | undefined {
  const { typed, state } = turn;
  const offered = standingOffer(turn);
  if (isFrustrated(typed)) return "frustration";
  if (reading.act.type === "handoff" || asksForPerson(typed)) return offered ?? "requested";
  if (offered === "no_progress" && reading.act.type === "yes") return offered;
  // Only as it grows past the limit, or no agent could ever hand a group back.
  return isLargeGroup(reading.request) && !isLargeGroup(state.request) ? "large_group" : undefined;
}

function isWaiting(standing: DeskStatus | null): boolean {
  return standing?.isHandoff === true;
}
