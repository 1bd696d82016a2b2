import type { Item } from "../grammar/entities";
import { bestDayOf } from "../intent/intent";
import { datesOf, leadKindOf } from "../intent/trip-in-hand";
import { is } from "../words/word";
import { hasDestination, headsThere } from "./asides";
import { datesIn } from "./dates";
import {
  after,
  before,
  clauseAround,
  endsClause,
  entitiesOf,
  holds,
  isQuestion,
  type Message,
  messageWith,
  says,
} from "./message";

// Places, prices and days that are mentioned and not asked for.

function endsStory(item: Item): boolean {
  return endsClause(item) || is(item, "want", "change", "act:book", "this", "polite", "seek");
}

/** "I flew to Dallas", "last time it was $400". In "Miami like last time" the past is the wish. */
function storyAt(message: Message, item: Item, at: number): Item[] {
  const opens = before(message, at, endsClause).every((it) => is(it, "self", "we"));
  if (!is(item, "bygone") && !(is(item, "lastTime") && opens)) return [];
  const story = after(message, at, endsStory);
  if (!story.some((it) => holds(it, "place"))) return story;
  // "I went to Lima last year and want to go again" has no other place to offer.
  const namesAnother = message.items.some((it) => holds(it, "place") && !story.includes(it));
  return namesAnother || (hasDestination(message) && !headsThere(message)) ? story : [];
}

/** "Is Miami warmer than Orlando?" is no route. */
function comparedIn(message: Message): Item[] {
  const places = entitiesOf(message, "place");
  const isCompared =
    places.length === 2 && places.some(([, at]) => is(message.items[at - 1], "than"));
  const isAsking = isCompared && isQuestion(message) && !says(message, "change");
  return isAsking ? message.items.filter((it) => holds(it, "place")) : [];
}

/** "I have a meeting on the 5th" moves no trip that already takes in that day. */
function occasionDayIn(message: Message): Item[] {
  const { plan } = message.context;
  const isPlan = says(message, "change", "go", "leave", "arrive", "back", "product", "step");
  if (!says(message, "occasion") || isPlan || message.items.some((it) => holds(it, "place")))
    return [];
  const { start, end } = datesOf(plan, leadKindOf(plan));
  if (!start || !end) return [];
  const { dates } = datesIn(message, { flies: true, isFresh: false });
  const [only] = dates;
  const day = dates.length === 1 ? bestDayOf(only?.when) : undefined;
  if (!only || !day || day <= start || day > end) return [];
  const clause = clauseAround(message, only.at);
  const isOfOccasion = clause.some((it) => is(it, "occasion"));
  // Its hour goes with it, being of no day that is flown.
  return isOfOccasion ? [...message.items.slice(only.at, only.at + 1), ...clause] : [];
}

export function withoutRemarks(message: Message): Message {
  const { items } = message;
  const remarks = new Set([
    ...items.flatMap((item, at) => storyAt(message, item, at)),
    ...comparedIn(message),
    ...occasionDayIn(message),
  ]);
  if (remarks.size === 0) return message;
  return messageWith(
    message,
    items.filter((it) => !remarks.has(it)),
  );
}
