import { isLandmark } from "@/lib/travel/places/landmarks";
import { renownOf } from "@/lib/travel/places/names";
import { is, isBreak, isUnknown, type Word } from "../words/word";
import { endOfName, isChinese, isNamePart, properWords } from "./name-parts";
import { isNameable, isOdd, runsFrom, startsPlace } from "./name-runs";
import { either, type Match, type ParseInput, type Rule, saidIn } from "./rules";

/** `area` is a well-known city or district that the name ends in: "Hilton Chicago". */
export type HotelNameEntity = { type: "hotelName"; text: string; area?: string };

const MAX_TAIL_WORDS = 3;
const MAX_QUOTED_WORDS = 10;

function named(input: ParseInput, from: number, next: number): Match<HotelNameEntity>[] {
  const area = input.runs
    .slice(from + 1, next)
    .flat()
    .find((run) => run.next === next && (renownOf(run.key) === "famous" || isLandmark(run.key)));
  return [{ value: { type: "hotelName", text: saidIn(input, from, next), area: area?.key }, next }];
}

/** A name goes on past its word for lodging, to a district or town: "Foxglove Lodge Brooklyn". */
function endOfTail(input: ParseInput, from: number): number {
  const { words } = input;
  if (is(words[from], "and") && is(words[from + 1], "amenity:spa", "inn")) return from + 2;
  const isTail = (word: Word | undefined): boolean =>
    !isChinese(word) && (isUnknown(word) || is(word, "townWord"));
  const place = runsFrom(input, from).find(
    ({ key, next }) =>
      !isChinese(words[from]) && next > from + 1 && (isLandmark(key) || renownOf(key)),
  );
  let next = place?.next ?? from;
  while (next < from + MAX_TAIL_WORDS && isTail(words[next])) next += 1;
  return next;
}

/** "A quiet hotel" and "two beach hotels" name none. */
function isIndefinite({ words }: ParseInput, at: number): boolean {
  const lead = words.slice(Math.max(0, at - 3), at);
  const determiner = lead.findLast((word) => !is(word, "descriptor"));
  return is(determiner, "a", "any", "number", "unit", "my", "this");
}

/** "Harbor Falls Lodge", 和平饭店. */
const endingInLodging: Rule<HotelNameEntity> = (input, at) => {
  const { words } = input;
  if (!isNamePart(words[at]) || (isUnknown(words[at - 1]) && !isChinese(words[at]))) return [];
  const end = endOfName(input, at);
  const lodgingAt = is(words[end], "dash") ? end + 1 : end;
  if (!is(words[lodgingAt], "lodging")) return [];
  const proper = properWords(input, at, end);
  if (isChinese(words[at])) {
    const isName = proper.length > 0 && end - at > 1 && !is(words[at], "place", "unit");
    return isName ? named(input, at, lodgingAt + 1) : [];
  }
  const isDefinite = is(words[at - 1], "the", "at", "called", "act:book");
  const isInn = is(words[lodgingAt], "inn");
  const isTelling = proper.length > 1 || proper.some((word) => isOdd(input, word));
  const isName = proper.length > 0 ? isDefinite || isInn || isTelling : isInn && isDefinite;
  return isName && !isIndefinite(input, at)
    ? named(input, at, endOfTail(input, lodgingAt + 1))
    : [];
};

/** "Hotel Miramar", "la posada del Sol", "a hotel called Tides". */
const startingWithLodging: Rule<HotelNameEntity> = (input, at) => {
  const { words, baseLanguage } = input;
  if (!is(words[at], "lodging") || isChinese(words[at])) return [];
  if (is(words[at + 1], "called")) {
    const from = is(words[at + 2], "the") ? at + 3 : at + 2;
    const end = endOfName(input, from);
    return end > from ? named(input, from, end) : [];
  }
  const from = is(words[at + 1], "lodging") ? at + 2 : at + 1;
  const end = endOfName(input, from);
  const proper = [...words.slice(at + 1, from), ...properWords(input, from, end)];
  if (proper.length === 0 || isIndefinite(input, at)) return [];
  // In English "the hotel allows pets" is far likelier than a hotel of that name.
  const isPicked = baseLanguage !== "en" || is(words[at - 2], "at", "act:book");
  const isDefinite = is(words[at - 1], "at", "act:book") || (is(words[at - 1], "the") && isPicked);
  const isPlaced = is(words[end], "in") && startsPlace(input, end + 1) && at === 0;
  const isName =
    end > from && (isDefinite || isPlaced || proper.some((word) => isOdd(input, word)));
  return isName ? named(input, at, end) : [];
};

const AFTER_A_NAME = [
  ...(["in", "from", "for", "on", "near", "please"] as const),
  ...(["this", "next", "month", "weekday", "dayOffset", "number"] as const),
];

/** "Book the Copperleaf", "Patio Neblina in San Jose": an unknown name where a hotel fits. */
function isBooked(input: ParseInput, at: number, cue: number): boolean {
  const { words } = input;
  const end = endOfName(input, at);
  const proper = properWords(input, at, end);
  const isTelling = proper.some((word) => isOdd(input, word)) && (end > at + 1 || cue < at - 1);
  const isEnded = isBreak(words[end]) || is(words[end], ...AFTER_A_NAME);
  if (!isEnded || words.some((word) => is(word, "elsewhere") && !is(word, "amenity"))) return false;
  if (is(words[cue], "act:book")) return isTelling || proper.length > 1;
  const isPlaced = is(words[end], "in") && startsPlace(input, end + 1);
  return cue < 0 && isTelling && end > at + 1 && (at === 1 || isPlaced);
}

/** "The Hilton", "Marriott Marquis", or whatever one books or stays at: "a room at the Plaza". */
const withoutLodging: Rule<HotelNameEntity> = (input, at) => {
  const { words } = input;
  const lead = is(words[at - 1], "the") ? at - 2 : at - 1;
  // "Book me the Copperleaf" books a hotel as "book the Copperleaf" does.
  const isForSelf = is(words[lead], "self", "we") && is(words[lead - 1], "act:book");
  const cue = isForSelf && lead < at - 1 ? lead - 1 : lead;
  const isStayedAt = is(words[cue], "at") && is(words[cue - 1], "stay", "unit:room", "unit:night");
  const mayBeBooked = !isChinese(words[at]) && (cue < 0 || is(words[cue], "act:book"));
  const isCued = isNameable(words[at]) && (isStayedAt || (mayBeBooked && isBooked(input, at, cue)));
  if (!is(words[at], "brand") && !isCued) return [];
  const last = properWords(input, at, endOfName(input, at)).at(-1);
  if (!last) return [];
  const end = words.indexOf(last, at) + 1;
  const next = is(words[end], "lodging") ? end + 1 : end;
  return named(input, at, isChinese(words[at]) ? next : endOfTail(input, next));
};

/** Quotation marks make a name of anything but a place or a request in so many words. */
const quoted: Rule<HotelNameEntity> = (input, at) => {
  const { text, words } = input;
  const start = words[at]?.start ?? 0;
  if (text[start - 1] !== '"' || (words[at - 1]?.end === start - 1 && !isChinese(words[at - 1])))
    return [];
  const close = text.indexOf('"', start);
  const inside = words.slice(at, at + MAX_QUOTED_WORDS + 1).filter((word) => word.end <= close);
  const next = at + inside.length;
  const isRequest = inside.some((word) => is(word, "to", "want", "product:flight", "act"));
  const isName =
    !isRequest && inside.length <= MAX_QUOTED_WORDS && properWords(input, at, next).length > 0;
  return isName ? named(input, at, next) : [];
};

export const hotelName = either(quoted, endingInLodging, startingWithLodging, withoutLodging);
