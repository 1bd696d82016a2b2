import type { Reading } from "@/lib/understanding/reading";
import { respondAboutDeals } from "../bundles/respond";
import { disruptionByWords } from "../disruption/by-words";
import { answerPlea } from "../exceptions/plea";
import { withCopilot } from "../handoff/copilot";
import { serviceByWords } from "../servicing/by-words";
import type { Turn } from "../turn/turn";
import { withAnswersAboutUs } from "./about-us";
import { carryOut } from "./carry-out";
import { withRemarks } from "./remarks";

/** Where words were typed: in the chat, in a chip of the request, or by an agent at the desk. */
type Source = "chat" | "chip" | "desk";

export type Next = (reading: Reading) => Promise<void>;
type Listener = (turn: Turn, reading: Reading, next: Next) => Promise<void>;

/** The order in which words are heard. Each listener answers them, or passes them to the next. */
const LISTENERS: { listen: Listener; only?: Source[] }[] = [
  // First, since the reason for an exception may name any place, date or price.
  { listen: orNext(answerPlea), only: ["chat"] },
  // "Delete my data" would otherwise be a wish that was not understood.
  { listen: withAnswersAboutUs, only: ["chat"] },
  // What was left out is said whoever answers below.
  { listen: withRemarks, only: ["chat", "chip"] },
  // Anger, or a call for a person, outranks whatever else the words could mean.
  { listen: withCopilot, only: ["chat", "chip"] },
  // "The cheapest package" would otherwise choose the cheapest card.
  { listen: orNext(respondAboutDeals) },
  // A new day for a struck flight is a replacement, and not a change at the traveler's cost.
  { listen: orNext(disruptionByWords) },
  // A change to a booked trip would otherwise plan a second one.
  { listen: orNext(serviceByWords) },
  { listen: carryOut },
];

export function respondToReading(turn: Turn, reading: Reading, source: Source): Promise<void> {
  const listeners = LISTENERS.filter(({ only }) => !only || only.includes(source));
  const from = (at: number): Next => {
    return async (passed) => listeners[at]?.listen(turn, passed, from(at + 1));
  };
  return from(0)(reading);
}

/** For a listener that says whether it has answered. */
function orNext(answers: (turn: Turn, reading: Reading) => Promise<boolean>): Listener {
  return async (turn, reading, next) => {
    if (!(await answers(turn, reading))) await next(reading);
  };
}
