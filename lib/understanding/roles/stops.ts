import type { Intent } from "../intent";
import { is } from "../words/word";
import { after, entitiesOf, holds, type Message, productAround, says } from "./message";

/** "One stop at most", "fewer than 2 layovers". "One stop in Denver" names a place, and no limit. */
function limitIn(message: Message): number | undefined {
  // 次 counts anything that is done, so the stops must be named too.
  if (!says(message, "topic:stops")) return undefined;
  const found = entitiesOf(message, "count").findLast(([{ unit, isArticle }, at]) => {
    const [, link, place] = after(message, at);
    // "Una" is "one" as well as "a".
    const isNumber = !isArticle || is(message.items[at - 1], "atMost") || is(link, "atMost");
    const isVia = is(link, "in", "at") && holds(place, "place");
    const isOfFlight = (productAround(message, at) ?? "flight") === "flight";
    return unit === "stop" && isNumber && !isVia && isOfFlight;
  });
  if (!found) return undefined;
  const [{ count }, at] = found;
  return Math.max(0, count - Number(is(message.items[at - 1], "below")));
}

/** `nonstop` is what the other words say of it. */
export function stopsIn(message: Message, nonstop?: boolean): Pick<Intent, "nonstop" | "maxStops"> {
  const limit = limitIn(message);
  if (limit === undefined) return { nonstop: says(message, "stopsAllowed") ? false : nonstop };
  return { nonstop: limit === 0, maxStops: limit || undefined };
}
