import type { Command } from "@/lib/commands/command";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import { MAX_MESSAGE_LENGTH } from "@/lib/commands/text";
import { applyIntent } from "../apply/apply-intent";
import { weigh } from "../clauses/weigh";
import type { Intent, Notice, PartyMention } from "../intent/intent";
import { askPages, intentTo, whyLost } from "../intent/intent";
import { hasSeveralParts } from "../intent/towns";
import { isOwnWay, itineraryIn } from "../itinerary/itinerary-in";
import { lodgedNightsIn } from "../itinerary/lodged-nights";
import { nearbyAirportsIn } from "../itinerary/nearby-airports";
import { addsNight } from "../roles/added-night";
import { loneChildIn } from "../roles/child-alone";
import {
  accompanyingCommand,
  describesTrip,
  leisureCommand,
  overridingCommand,
  plainCommand,
} from "../roles/commands";
import type { Message } from "../roles/message";
import { holds, isQuestion, says } from "../roles/message";
import { sideNoticesIn } from "../roles/notices";
import { isAboutTravel } from "../roles/relevance";
import { withPlaceReplaced } from "../roles/replaced-places";
import { holdsRemark, tripIn } from "../roles/trip";
import { undoStepsIn } from "../roles/undo";

/** A wish may be said beside these. A question that names bags asks for none. */
function takesWishes(command: Command, message: Message): boolean {
  if (command.type === "ask_policy") return !isQuestion(message);
  if (command.type === "ask_options") return !command.attributes && !command.isComparison;
  return ["select", "reject", "sort", "set_policy"].includes(command.type);
}

function noticesBeside(command: Command, message: Message): Notice[] {
  return takesWishes(command, message) ? sideNoticesIn(message) : [];
}

/** "I'll take the train in between" tells us how a gap in the trip is crossed. */
function crossesGap(message: Message): boolean {
  return (
    hasSeveralParts(message.context.plan) && message.items.some((_, at) => isOwnWay(message, at))
  );
}

/** Of a message that describes no trip. `reasons` say why some of its words came to nothing. */
function intentOfTalk(message: Message, command: Command, reasons: Notice[]): Intent {
  const lost = whyLost(command);
  const isRemark = lost === "unclear" && reasons.length === 0 && holdsRemark(message);
  if (lost && !isQuestion(message) && (isRemark || crossesGap(message))) {
    return intentTo(command, [{ type: "note", about: "remark" }]);
  }
  if (lost === "unclear" || says(message, "transport")) return intentTo(command, reasons);
  const names = reasons.filter((it) => it.type === "note" && it.about === "name_given");
  const isAside = lost === "off_topic" && !says(message, "elsewhere");
  return intentTo(command, isAside ? names : noticesBeside(command, message));
}

/** Of a message about one flight, one stay and one car, or about no trip at all. */
function plainIntentIn(message: Message): Intent {
  const trip = tripIn(message);
  const overriding = overridingCommand(message, trip);
  if (overriding) return intentTo(overriding, noticesBeside(overriding, message));
  const command = accompanyingCommand(message, trip);
  if (describesTrip(message, trip) && isAboutTravel(message, trip)) return { ...trip, command };
  const reasons = trip.notices.filter(({ type }) => type !== "offer_other_week");
  return intentOfTalk(message, command ?? plainCommand(message), reasons);
}

/** A call for a person, a report of a cancelled flight or a visa question may name any route. */
function itineraryIntentIn(message: Message): Intent | undefined {
  const isReport = says(message, "act:disrupted") && says(message, "product");
  const isEnquiry = says(message, "act:general_question") && isQuestion(message);
  if (isReport || isEnquiry || says(message, "act:handoff")) return undefined;
  // "I also need the night of the 13th", in no other town, lengthens the stay in hand.
  if (addsNight(message) && !message.items.some((it) => holds(it, "place", "landmark")))
    return undefined;
  const itinerary = itineraryIn(message);
  return itinerary && { ...itinerary, command: leisureCommand(message) };
}

/** Only a person can arrange a child's flight alone. The party has no adult, so nothing is searched. */
function withLoneTraveler(message: Message, intent: Intent, party: PartyMention): Intent {
  if (party.adults !== 0) return { ...intent, party };
  const said = message.text.slice(0, MAX_MESSAGE_LENGTH);
  const command: Command = { type: "handoff", cause: "child_alone", said };
  const trip = intent.command ? tripIn(message) : intent;
  const isPlanned = trip.places.length + trip.steps.length + message.context.plan.parts.length > 0;
  return isPlanned && !isQuestion(message) ? { ...trip, party, command } : intentTo(command);
}

function literalIntentIn(message: Message): Intent {
  const repeats = undoStepsIn(message);
  if (repeats > 0) return { ...intentTo({ type: "undo" }), repeats };
  const nearby = nearbyAirportsIn(message);
  if (nearby) return intentTo(undefined, [nearby]);
  const intent = itineraryIntentIn(message) ?? plainIntentIn(message);
  const party = loneChildIn(message);
  return party ? withLoneTraveler(message, intent, party) : intent;
}

/** More edits than this are a misreading, and too many for a tap. */
const MAX_OFFERED = 3;

/** What the message would change if its reasons were wishes, where that leaves nothing to ask. */
function offersOf(doubtful: Message): Notice[] {
  const { text, context } = doubtful;
  const { commands, planning } = applyIntent(literalIntentIn(doubtful), text, context);
  const edits = commands.filter(isPlanCommand);
  const isWhole =
    planning.questions.length === 0 && commands.every(({ type }) => type !== "start_over");
  return isWhole && edits.length > 0 && edits.length <= MAX_OFFERED
    ? [{ type: "offer_edit", edits }]
    : [];
}

/** What a message says, with nothing applied to the plan. */
export function intentIn(message: Message): Intent {
  const lodged = lodgedNightsIn(message);
  if (lodged.length > 0) return { ...intentTo(), steps: lodged };
  const { meant, doubtful, aside } = weigh(message);
  const intent = literalIntentIn(withPlaceReplaced(meant));
  const { command } = intent;
  // An "OK" or a "no" on the way to a remark answers nothing.
  const isIdle =
    whyLost(command) ||
    command?.type === "decline" ||
    (command?.type === "agree" && !command.toBook);
  if (!aside || !isIdle || describesTrip(meant, intent) || isQuestion(message)) return intent;
  if (aside === "pause") return intentTo({ type: "chat", topic: "pause" });
  const offers = doubtful ? offersOf(doubtful) : [];
  return intentTo(askPages(message.text, "unclear"), [
    { type: "note", about: "remark" },
    ...offers,
  ]);
}
