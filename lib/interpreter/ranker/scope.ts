import type { Command } from "@/lib/commands/command";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import { isSameArea } from "@/lib/travel/itinerary";
import type { Part, Plan } from "@/lib/travel/plan";
import { findPart, firstPart } from "@/lib/travel/plan";
import { whyLost } from "../intent/intent";
import { hasSeveralParts } from "../intent/towns";
import { leadKindOf } from "../intent/trip-in-hand";
import { lodgedNightsIn } from "../itinerary/lodged-nights";
import type { Message } from "../roles/message";
import { says } from "../roles/message";
import type { ConversationContext } from "../topics/conversation-context";
import type { Effect, Family } from "./aspects/aspect";
import { conditionsBeyond } from "./aspects/conditions";

// The ranker knows a simple trip in mid-conversation. All else stays as the grammar read it.

const MAX_CHARACTERS = 500;

/** Commands that ask for nothing, which any claim replaces. */
const IDLE: Command["type"][] = [
  "note",
  "unheard",
  "chat",
  "offer_edit",
  "agree",
  "decline",
  "retry_search",
];
export const WITH_EDITS: Command["type"][] = ["start_over", "offer_other_week", "offer_airports"];
/** The other families are about the plan. */
export const OWNED: Partial<Record<Family, Command["type"][]>> = {
  choice: ["select"],
  browsing: ["sort", "filter_against", "show_more", "reject"],
  question: [
    "ask_options",
    "ask_trip",
    "ask_lowest",
    "ask_total",
    "ask_booking",
    "ask_documents",
    "recommend",
  ],
  act: ["undo", "unselect", "reverse_route"],
};
/** A cancellation is not among them: it may name parts together, which no candidate does. */
const RANKED = [...IDLE, ...WITH_EDITS, ...Object.values(OWNED).flat()];

/** The fields of a part that some aspect is about. */
const RANKED_FIELDS = new Set(
  [
    "id kind legs filters cabin airline nonstop maxStops noBasicFares maxTotal",
    "checkIn checkOut nights rooms stars maxNightly near amenities freeCancellation",
    "pickUpDate dropOffDate fitted carClass",
  ].flatMap((it) => it.split(" ")),
);

function unrankedOf(part: Part | undefined, isLead: boolean): string {
  const fields = Object.entries(part ?? {}).filter(
    ([name, value]) =>
      value !== undefined && !RANKED_FIELDS.has(name) && !(isLead && name === "place"),
  );
  const pinned = part?.kind === "flight" ? part.legs.flatMap((it) => it.flightNumbers ?? []) : [];
  return JSON.stringify([fields, pinned]);
}

/** One ticket there and perhaps back, one stay and one car at most. */
function isSimple(plan: Plan): boolean {
  const [out, back] = firstPart(plan, "flight")?.legs ?? [];
  const isOpenJaw =
    back?.from && out?.to && !(isSameArea(back.from, out.to) && isSameArea(back.to, out.from));
  return !hasSeveralParts(plan) && !isOpenJaw;
}

/** Whether a reading says more than the aspects can. */
export function isBeyond({ before, after, commands }: Effect): boolean {
  const isChanged = (part: Part): boolean => {
    const isLead = part.kind === leadKindOf(after);
    return unrankedOf(part, isLead) !== unrankedOf(findPart(before, part.id), isLead);
  };
  return (
    !isSimple(after) ||
    after.parts.some(isChanged) ||
    commands.some(({ type }) => type === "offer_airports")
  );
}

function isPlainStage(context: ConversationContext): boolean {
  const { phase, journeys, plan, questions, focus, awaited, disruption } = context;
  const isAside =
    focus ||
    awaited ||
    disruption ||
    context.isCancelQuoted ||
    context.isSuggestedReply ||
    context.isPersonOffered ||
    context.copiedTripId;
  return (
    !isAside &&
    (phase === "booked" ? journeys.length === 1 : phase === "planning" && journeys.length === 0) &&
    questions.every(({ type, field }) => type === "missing" && !field.startsWith("party")) &&
    plan.parts.length > 0 &&
    isSimple(plan)
  );
}

function isRanked(command: Command, { before, context }: Effect): boolean {
  if (command.type === "start_over") return context.phase !== "booked";
  // The grammar hears a budget for the whole trip only where the words say so.
  if (command.type === "set_budget") return false;
  if (command.type === "ask_pages") return whyLost(command) !== undefined;
  if (command.type === "note") return command.about !== "name_given" && command.about !== "visa";
  if (command.type === "ask_total") return !command.atLowest;
  // No scene of the corpus has children to count among.
  if (command.type === "set_party") return !before.party?.childAges?.length;
  return isPlanCommand(command) || RANKED.includes(command.type);
}

function liftsLimit({ before, after }: Effect): boolean {
  const added = conditionsBeyond(after, before).map(({ attribute }) => attribute);
  const kept = after.parts.map(({ kind }) => kind);
  const lifted = conditionsBeyond(before, after).filter(
    (it) => kept.includes(it.kind) && !added.includes(it.attribute),
  );
  return lifted.length > 0 || (!!before.budget && !after.budget);
}

export function isRankable(message: Message, effect: Effect): boolean {
  return (
    message.text.length <= MAX_CHARACTERS &&
    !says(message, "act:start_over") &&
    // Only a supplier can say whether a hotel of that name exists.
    !firstPart(effect.after, "hotel")?.name &&
    isPlainStage(effect.context) &&
    lodgedNightsIn(message).length === 0 &&
    effect.commands.every((it) => isRanked(it, effect)) &&
    !liftsLimit(effect)
  );
}
