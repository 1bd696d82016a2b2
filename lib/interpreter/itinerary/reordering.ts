import { isSameCity, visitsOf } from "@/lib/travel/itinerary";
import type { Step } from "../intent/step";
import { townOf } from "../intent/towns";
import type { Message } from "../roles/message";
import { before, entitiesOf, holds, productOf, says } from "../roles/message";
import { is, isBreak } from "../words/word";

/** "Paris first, then London", of a trip that flies to both the other way round. */
export function reorderingIn(message: Message): Step[] {
  const { items, context } = message;
  const [early, late, third] = visitsOf(context.plan).map(({ arrival }) => arrival.to);
  const isOfMore = items.some((it) => holds(it, "dates", "count", "portion") || productOf(it));
  if (!early || !late || third || isOfMore || says(message, "not", "remove")) return [];
  const leads = entitiesOf(message, "place").some(([{ text }, at]) => {
    const [next, beyond] = [items[at + 1], items[at + 2]];
    const isFirst =
      (next?.ordinal === 1 && (isBreak(beyond) || is(beyond, "and", "onward", "change"))) ||
      (is(next, "before") && holds(beyond, "place")) ||
      before(message, at).some((it) => is(it, "start") || /^(先|primero)$/.test(it.text));
    return isFirst && isSameCity(townOf(text, context), late);
  });
  if (!leads) return [];
  return [late, early].map(({ code }, at) => ({ kind: "flight", ordinal: at + 1, place: code }));
}
