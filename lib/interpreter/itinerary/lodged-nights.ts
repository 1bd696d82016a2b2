import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays } from "@/lib/travel/time";
import { nightsIn } from "../apply/nights";
import { clausesOf } from "../clauses/split";
import type { When } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isVisited, townOf } from "../intent/towns";
import type { Message } from "../roles/message";
import { entitiesOf, holds, isNegated, messageWith, productOf, says } from "../roles/message";
import { is } from "../words/word";
import { isGuest } from "./step-action";
import { stepDatesIn } from "./step-dates";

// "We're on a boat from the 12th to the 15th, so no hotel then" names the nights that need none.
// They stand in the reason, so this reads a message before its reasons are taken out.

function refusesHotel(clause: Message): boolean {
  return clause.items.some(
    (it, at) =>
      productOf(it) === "hotel" &&
      (isNegated(clause, at) || (clause.baseLanguage === "zh" && says(clause, "not", "remove"))),
  );
}

function hasBed(clause: Message): boolean {
  return says(clause, "hosted", "arranged") || isGuest(clause) || refusesHotel(clause);
}

function asksForHotel(clause: Message): boolean {
  const isNamed = clause.items.some((it) => productOf(it) === "hotel" && !is(it, "stay"));
  return isNamed && !hasBed(clause);
}

function on(day: Day | undefined): When | undefined {
  return day ? { kind: "day", day } : undefined;
}

/** A lone day runs to the end of the trip, or from its start, as its preposition says. */
function nightsOf(clause: Message): Pick<Step, "start" | "end" | "portion"> | undefined {
  const [[portion] = []] = entitiesOf(clause, "portion");
  if (portion) return { portion: { end: portion.end, nights: portion.nights } };
  const trip = nightsIn(clause.context.plan);
  const said = stepDatesIn(clause, { kind: "hotel" }, []);
  const [start, end] = [bestDayOf(said.start), bestDayOf(said.end)];
  const isOpenEnded = says(clause, "from", "start", "after", "onward");
  const first = start ?? trip.start;
  const last = end ?? (isOpenEnded || !start ? trip.end : addDays(start, 1));
  if (!first || !last || !trip.start || !trip.end || first >= trip.end || last <= trip.start)
    return undefined;
  return first <= trip.start && last >= trip.end ? undefined : { start: on(first), end: on(last) };
}

export function lodgedNightsIn(message: Message): Step[] {
  const { plan, focus, asked } = message.context;
  const clauses = clausesOf(message).map(({ items }) => messageWith(message, items));
  const [dated, another] = clauses.filter(({ items }) =>
    items.some((it) => holds(it, "dates", "portion")),
  );
  const isOfMore = says(message, "product:flight", "product:car", "hint:car", "back", "change");
  if (!dated || another || isOfMore || focus || asked.length > 0) return [];
  if (asksForHotel(dated) || !clauses.some(hasBed)) return [];
  const isAsked = clauses.some(asksForHotel);
  const isInHand = firstPart(plan, "hotel") !== undefined;
  const nights = isAsked || isInHand ? nightsOf(dated) : undefined;
  if (!nights) return [];
  const place = entitiesOf(dated, "place")
    .map(([{ text }]) => text)
    .find((text) => isVisited(plan, townOf(text, message.context)));
  const removal: Step = { kind: "hotel", action: "remove", place, ...nights };
  return isInHand ? [removal] : [{ kind: "hotel", isNamed: true }, removal];
}
