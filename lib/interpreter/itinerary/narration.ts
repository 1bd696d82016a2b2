import { destinationOf, isSameCity } from "@/lib/travel/itinerary";
import type { ReadingContext } from "../intent/context";
import type { Step } from "../intent/step";
import { townOf } from "../intent/towns";
import type { Message } from "../roles/message";
import { clauseAround, messageWith } from "../roles/message";
import { is } from "../words/word";
import type { SaidStep } from "./read-step";

// Travelers tell the story of a change as well as asking for it. The story must change nothing.

/** Leaves out "the flights stay as they are", whose words would otherwise be read as wishes. */
export function withoutUnchanged(message: Message): Message {
  const clauses = message.items.flatMap((item, at) => {
    const clause = is(item, "unchanged") ? [item, ...clauseAround(message, at)] : [];
    return clause.some((it) => is(it, "product", "legWord", "outbound", "back")) ? clause : [];
  });
  return messageWith(
    message,
    message.items.filter((it) => !clauses.includes(it)),
  );
}

function isTimed({ start, end, nights, portion }: Step): boolean {
  return Boolean(start ?? end ?? nights ?? portion);
}

/** "They added a stop in Dallas" only announces the later clause that gives Dallas its days. */
export function withoutNarration(steps: SaidStep[], context: ReadingContext): SaidStep[] {
  const isSame = (a?: string, b?: string): boolean =>
    isSameCity(townOf(a, context), townOf(b, context));
  return steps.filter((step, at) => {
    const later = steps.slice(at + 1).filter(isTimed);
    if (isTimed(step) || step.kind === "car") return true;
    // "Cycling from Berlin to Prague" is the gap between a flight in and a flight home.
    if (step.from && step.place) {
      const comesFromHome = (it: Step): boolean =>
        isSame(it.place, step.from) && !!it.from && !isSame(it.from, step.place);
      return !later.some(comesFromHome);
    }
    const isRetold = (it: Step): boolean =>
      isSame(it.place, step.place) && (it.kind === step.kind || step.isUnsure);
    const isOfRoute = !destinationOf(context.plan) || step.direction || step.action === "remove";
    return isOfRoute || step.hotel || !later.some(isRetold);
  });
}
