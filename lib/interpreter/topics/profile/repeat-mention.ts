import type { Kind } from "@/lib/travel/offer";
import { addDays, type Day, onOrAfter, weekdayOf } from "@/lib/travel/time";
import type { Intent } from "../../intent/intent";
import { anyOf, foldInPlace, without, words } from "./spans";

/** What is to be as it was last time. */
export type Repeated = Kind | "travelers" | "trip";

const PARTS: [Repeated, string][] = [
  ["travelers", words("travell?ers?, passengers?, people, viajeros?, pasajeros?, 旅客, 乘客, 人")],
  ["flight", words("flights?, vuelos?, 航班, 机票")],
  ["hotel", words("hotel, 酒店, 饭店")],
  ["car", words("car, coche, auto, carro, 车")],
];
const THING = `(?:${PARTS.map(([, pattern]) => pattern).join("|")}|${words(
  "trip, thing, one, booking, itinerary, viaje, reserva, 行程",
)})`;
const THINGS = `(?:\\s*(?:,|and|y|和)?\\s*${THING}){0,3}`;
const LAST = "(?:last|previous|prev)";
const LAST_TIME =
  "(?:la (?:ultima|otra) vez|la vez (?:pasada|anterior)|el (?:ultimo )?viaje(?: anterior| pasado)?|siempre)";

const REPEAT = new RegExp(
  anyOf([
    `(?:(?:re)?book (?:me )?|do )?(?:the )?same${THINGS} (?:as|like|from) (?:the |my )?(?:${LAST}\\s*(?:time|week|month|${THING})?|before|usual|always)`,
    `(?:just )?(?<!(?:'d|\\b(?:would|i|id|we|you))\\s+)like (?:the |my )?${LAST} (?:time|trip)`,
    `(?:repeat|re-?book|redo|copy) (?:my |the |our )?${LAST} ${THING}(?: again)?`,
    `(?:book )?(?:the same|same|my ${LAST}) trip again`,
    `(?:book )?(?:my usual trip|(?:the|my) usual(?!\\s+(?!please|but|for|on|next|week|trip)[a-z]))`,
    `(?:(?:lo|el|la|los|las) mism[oa]s?${THINGS}|igual) (?:que|de|a) (?:en )?${LAST_TIME}`,
    `como ${LAST_TIME.replace("|siempre", "")}`,
    "lo de siempre",
    `(?:repit[ea]|repetir) (?:mi|el|la) (?:ultim[oa] ${THING}|${THING} anterior)`,
    `[跟和与同像]上一?[次回]的?${THINGS}(?:一样|相同|同样)的?${THINGS}`,
    `(?:重复|再订|按照?|照)上一?[次回]的?${THINGS}`,
    "老样子|照旧|同上次",
  ]),
);
const REFUSED = /(?:\b(?:not|no|don'?t(?: want)?|no quiero|isn'?t)|不要?|别)\s*$/;
/** While a trip is being planned, these mean that trip and no earlier one. */
const THE_REST = /\b(?:else|otherwise|the rest|demas|el resto)\b|其[他它余]|别的/;
const AS_IT_WAS = /before$|照旧|老样子/;
const WEEK =
  /\b(?:week of|w\/c|semana del?)\b|[那这当]一?个?(?:周|星期|礼拜)(?![一二三四五六日天末])/;
const SOME_WEEK = /\bweek\b|\bsemana\b|周|星期|礼拜/;

/** "Same as last time": what is repeated, and the words around it. */
export function readRepeat(
  text: string,
  isPlanning = false,
): { parts: Repeated[]; rest: string } | undefined {
  const folded = foldInPlace(text);
  const match = REPEAT.exec(folded);
  if (!match || REFUSED.test(folded.slice(0, match.index))) return undefined;
  const isPossessive = folded.startsWith("'s", match.index + match[0].length);
  const isAboutPlan = isPlanning && (THE_REST.test(folded) || AS_IT_WAS.test(match[0]));
  if (isPossessive || isAboutPlan) return undefined;
  const named = PARTS.filter(([, pattern]) => new RegExp(pattern).test(match[0]));
  return {
    parts: named.length > 0 ? named.map(([part]) => part) : ["trip"],
    rest: without(text, match),
  };
}

/**
 * Where the words name a week and no day of it, the day of that week that falls on the same
 * weekday as `like`. A week runs from Monday, or from the Sunday that names it.
 */
export function sameWeekdayIn(text: string, { dates }: Intent, like: Day): Day | undefined {
  const [only, ...others] = dates;
  if (!only || others.length > 0) return undefined;
  const folded = foldInPlace(text);
  const { when } = only;
  if (when.kind === "day" && WEEK.test(folded)) {
    // A Sunday opens the week that follows it.
    const start = addDays(when.day, -Math.max(0, (weekdayOf(when.day) % 7) - 1));
    return onOrAfter(start, weekdayOf(like));
  }
  const isVague = when.kind === "doubt" && when.why === "vague" && SOME_WEEK.test(folded);
  return isVague && when.choices[0] ? onOrAfter(when.choices[0], weekdayOf(like)) : undefined;
}
