import type { Command } from "@/lib/commands/command";
import { MAX_MESSAGE_LENGTH } from "@/lib/commands/text";
import type { Intent, Notice } from "../intent/intent";
import { askPages, intentTo, whyLost } from "../intent/intent";
import { hasSeveralParts } from "../intent/towns";
import { itineraryIn } from "../itinerary/itinerary-in";
import { loneChildIn } from "../roles/child-alone";
import {
  accompanyingCommand,
  describesTrip,
  overridingCommand,
  plainCommand,
} from "../roles/commands";
import type { Message } from "../roles/message";
import { isQuestion, says } from "../roles/message";
import { nearbyAirportsDeclined } from "../roles/nearby-airports";
import { sideNoticesIn } from "../roles/notices";
import { isAboutTravel } from "../roles/relevance";
import { holdsRemark, tripIn } from "../roles/trip";
import { undoStepsIn } from "../roles/undo";

/** A wish may be said beside these. A question that names bags asks for none. */
function takesWishes(command: Command, message: Message): boolean {
  if (command.type === "ask_policy") return !isQuestion(message);
  if (command.type === "ask_options") return !command.topic && !command.isComparison;
  return ["select", "reject", "sort", "set_policy"].includes(command.type);
}

function noticesBeside(command: Command, message: Message): Notice[] {
  return takesWishes(command, message) ? sideNoticesIn(message) : [];
}

/** What a message says, with no place resolved and nothing applied to the plan. */
export function intentIn(message: Message): Intent {
  const repeats = undoStepsIn(message);
  if (repeats > 0) return { ...intentTo({ type: "undo" }), repeats };
  const nearby = nearbyAirportsDeclined(message);
  if (nearby) return intentTo(askPages(message.text, "unclear"), [nearby]);
  const party = loneChildIn(message);
  const intent = itineraryIntentIn(message) ?? plainIntentIn(message);
  if (!party) return intent;
  if (party.adults !== 0) return { ...intent, party };
  const said = message.text.slice(0, MAX_MESSAGE_LENGTH);
  const trip = intent.command ? tripIn(message) : intent;
  const isPlanned = trip.places.length + trip.steps.length + message.context.plan.parts.length > 0;
  const command: Command = { type: "handoff", cause: "child_alone", said };
  return isPlanned && !isQuestion(message) ? { ...trip, party, command } : intentTo(command);
}

function itineraryIntentIn(message: Message): Intent | undefined {
  const isOfOtherMatter =
    says(message, "act:handoff") ||
    (says(message, "act:disrupted") && says(message, "product")) ||
    (says(message, "act:general_question") && isQuestion(message));
  const itinerary = isOfOtherMatter ? undefined : itineraryIn(message);
  if (!itinerary || !says(message, "act:leisure")) return itinerary;
  return { ...itinerary, command: { type: "set_policy", policy: "leisure" } };
}

/** Of a message about one flight, one stay and one car, or about no trip at all. */
function plainIntentIn(message: Message): Intent {
  const trip = tripIn(message);
  const overriding = overridingCommand(message, trip);
  if (overriding) return intentTo(overriding, noticesBeside(overriding, message));
  const accompanying = accompanyingCommand(message, trip);
  if (describesTrip(message, trip) && isAboutTravel(message, trip)) {
    return { ...trip, command: accompanying };
  }
  const command = accompanying ?? plainCommand(message);
  const lost = whyLost(command);
  const reasons = trip.notices.filter((it) => it.type !== "offer_other_week");
  const isStatement = lost === "unclear" && reasons.length === 0 && !isQuestion(message);
  // "I'll take the train in between" tells us how a gap in the trip is crossed.
  const isOwnWay =
    lost &&
    says(message, "overland") &&
    hasSeveralParts(message.context.plan) &&
    !says(message, "act:book", "add") &&
    !isQuestion(message);
  if (isOwnWay || (isStatement && holdsRemark(message))) {
    return intentTo(command, [{ type: "note", about: "remark" }]);
  }
  if (lost === "unclear" || says(message, "transport")) return intentTo(command, reasons);
  const names = reasons.filter((it) => it.type === "note" && it.about === "name_given");
  const isAside = lost === "off_topic" && !says(message, "elsewhere");
  return intentTo(command, isAside ? names : noticesBeside(command, message));
}
