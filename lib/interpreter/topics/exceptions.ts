import type { Command } from "@/lib/commands/command";
import { MAX_NOTE_LENGTH } from "@/lib/policy/schema/note";
import { destinationOf, legsOf, placeOfPart, spanOf } from "@/lib/travel/itinerary";
import type { Part, Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import type { ReadMessage } from "./conversation-context";
import { editsOf } from "./conversation-context";
import { asksForPerson, isFrustrated } from "./cues/cues";
import type { ExceptionWords } from "./exception-words";
import { exceptionWordsIn, isBrief, isReason, priceAndKindIn, takesBack } from "./exception-words";

/**
 * Words about the policy or an exception to it. They are weighed first, since the reason for an
 * exception may name any place, date or price.
 */
export function exceptionCommands(read: ReadMessage): Command[] | undefined {
  const { typed, context } = read;
  const words = exceptionWordsIn(typed);
  if (!words && !context.awaited) return undefined;
  // An admin is a person too, so only a request to one is not a call for an agent.
  if (isFrustrated(typed) || (asksForPerson(typed) && words?.type !== "request")) return undefined;
  // Of a booked trip, "my boss approved it" comes with a change or a cancellation.
  if (context.phase === "booked" && words?.type !== "status") return undefined;
  const answer = answerToOurQuestion(read, words);
  if (answer) return [answer];
  if (!words) return undefined;

  // The words of a reason are no wishes, and those of the request itself are not in the grammar.
  const unmet = words.reason
    ? []
    : read.notices.filter((it) => it.type === "unheard" && it.why === "cannot_arrange");
  if (words.type === "withdraw") return [...unmet, { type: "withdraw_exception" }];
  if (words.type === "status") return [...unmet, { type: "ask_exception_status" }];
  const { kind, amount } = priceAndKindIn(read.message);
  const about = read.planning.plan.parts.some((part) => part.kind === kind) ? kind : undefined;
  const command: Command =
    words.type === "claim"
      ? { type: "claim_approval", kind, amount }
      : { type: "request_exception", about, reason: asReason(words.reason), amount };
  return [...unmet, ...wishesBeside(read, words), command];
}

function asReason(text: string | undefined): string | undefined {
  return text && [...text].slice(0, MAX_NOTE_LENGTH).join("");
}

/** Undefined when the words are no answer, and the traveler has moved on. */
function answerToOurQuestion(
  { typed, message, context, main }: ReadMessage,
  words?: ExceptionWords,
): Command | undefined {
  if (!context.awaited) return undefined;
  const { wants, request } = context.awaited;
  const { kind, amount = request.amount } = priceAndKindIn(message);
  if (wants === "subject") {
    return kind && isBrief(typed)
      ? { ...request, about: kind, partId: undefined, amount }
      : undefined;
  }
  if (words?.type === "withdraw" || takesBack(typed, main)) {
    return { type: "withdraw_exception", about: request.about, partId: request.partId };
  }
  if (!words && !isReason(typed, main)) return undefined;
  return { ...request, reason: asReason(words?.reason ?? typed), amount };
}

/** A wish said beside it still applies. But a price in it is no limit, nor a reason a new trip. */
function wishesBeside(read: ReadMessage, words: ExceptionWords): Command[] {
  const { context, planning, edits } = read;
  const isNamed = (part: Part): boolean => part.kind === "hotel" && !!part.name;
  const { plan } = planning;
  if (!destinationOf(plan) && !legsOf(plan)[0]?.from && !plan.parts.some(isNamed)) return [];
  const isElsewhere = !words.reason && outlineOf(plan) !== outlineOf(context.plan);
  if (
    context.shown.length + context.plan.parts.length === 0 ||
    context.asked.length > 0 ||
    isElsewhere
  )
    return editsOf(read);
  return edits.flatMap((edit) => {
    if (edit.type !== "update_part" || read.isNewTrip || !findPart(context.plan, edit.partId))
      return [];
    const { cabin, airline, name, nameInFull, stars, carClass } = edit.wishes;
    const wishes = { cabin, airline, name, nameInFull, stars, carClass };
    return Object.values(wishes).some((wish) => wish !== undefined) ? { ...edit, wishes } : [];
  });
}

function outlineOf(plan: Plan): string {
  const legs = legsOf(plan).map(({ from, to, date }) => [from?.code, to?.code, date]);
  return JSON.stringify([
    legs,
    plan.parts.map((part) => [placeOfPart(plan, part)?.code, spanOf(plan, part)]),
  ]);
}
