import type { Intent } from "../intent/intent";
import type { Tag } from "../lexicon/tags";
import { is } from "../words/word";
import {
  after,
  before,
  clauseAround,
  cueBefore,
  entitiesOf,
  holds,
  isNegated,
  isPolite,
  isQuestion,
  type Message,
  productAround,
  says,
} from "./message";
import { wishNamedBy } from "./wish-words";

/** "A stop in Denver" names a place, and "a connection in the room" is of no flight. */
function isOfAnyFlight(message: Message, at: number): boolean {
  const [link, place] = after(message, at).filter((it) => !is(it, "stopWord"));
  const isVia = is(link, "in", "at") && holds(place, "place");
  return !isVia && (productAround(message, at) ?? "flight") === "flight";
}

/** "One stop at most", "fewer than 2 layovers". */
function limitIn(message: Message): { stops: number; at: number } | undefined {
  // 次 counts anything that is done, so the stops must be named too.
  if (!says(message, "topic:stops")) return undefined;
  const found = entitiesOf(message, "count").findLast(([{ unit, isArticle }, at]) => {
    const [, link] = after(message, at);
    // "Una" is "one" as well as "a".
    const isNumber = !isArticle || is(message.items[at - 1], "atMost") || is(link, "atMost");
    return unit === "stop" && isNumber && isOfAnyFlight(message, at);
  });
  if (!found) return undefined;
  const [{ count }, at] = found;
  return { stops: Math.max(0, count - Number(is(message.items[at - 1], "below"))), at };
}

/** "Stops don't matter", "drop the limit on layovers". */
function isLeftOpen(message: Message, at: number): boolean {
  const clause = clauseAround(message, at);
  const has = (...tags: Tag[]): boolean => clause.some((it) => is(it, ...tags));
  // With another subject in the clause, that may be what does not matter.
  const isOnlySubject = !clause.some((it) => wishNamedBy(it) ?? is(it, "waived", "wh:howLong"));
  return isOnlySubject && (has("indifferent") || (has("limitWord") && has("waive", "not")));
}

/** "I don't want layovers", "no flights with a stop". */
function isRefused(message: Message, at: number): boolean {
  const lead = before(
    message,
    at,
    (it) => !holds(it, "count") && !is(it, "with", "any", "product:flight", "option"),
  );
  const isCommand = is(message.items[at], "act:wait") && lead.length === 0;
  // "No long stopovers" refuses only some.
  const isQualified = is(message.items[at - 1], "descriptor");
  return !isCommand && !isQualified && isNegated(message, at - lead.length);
}

/** Whether words about stops ask for none (true) or allow any (false). */
function stanceIn(message: Message): boolean | undefined {
  const isWish = !isQuestion(message) || isPolite(message);
  const named = message.items.flatMap((item, at) =>
    isWish && is(item, "stopWord") && isOfAnyFlight(message, at) ? at : [],
  );
  if (named.some((at) => isLeftOpen(message, at))) return false;
  if (named.some((at) => isRefused(message, at))) return true;
  return says(message, "stopsAllowed") ? false : undefined;
}

/** `nonstop` is what the other words say of it. */
export function stopsIn(message: Message, nonstop?: boolean): Pick<Intent, "nonstop" | "maxStops"> {
  const limit = limitIn(message);
  if (!limit) return { nonstop: stanceIn(message) ?? nonstop };
  if (is(cueBefore(message, limit.at), "waive")) return { nonstop: false };
  return { nonstop: limit.stops === 0, maxStops: limit.stops || undefined };
}
