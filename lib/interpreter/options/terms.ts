import { AIRLINES } from "@/lib/travel/airlines";
import { placesVisited } from "@/lib/travel/itinerary";
import { lazy } from "@/lib/travel/lazy";
import { decimalsOf, type Money } from "@/lib/travel/money";
import { type Kind, nameOf, segmentsOf } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { renownOf } from "@/lib/travel/places/names";
import { keyOf } from "@/lib/travel/places/spelling";
import { weekdayOf } from "@/lib/travel/time";
import type { Item } from "../grammar/entities";
import { datesOf } from "../intent/trip-in-hand";
import { currencyOf } from "../roles/budgets";
import type { Message } from "../roles/message";
import { holds, isQuestion, says } from "../roles/message";
import { endOn } from "../roles/replaced-dates";
import { joinNumerals } from "../words/numerals";
import type { Token } from "../words/tokens";
import { normalize, tokenize } from "../words/tokens";
import { vocabularyOf } from "../words/vocabulary";
import { is, isDigits, numberOf, type Word } from "../words/word";
import { CHINESE } from "./chinese";
import type { Cue, CueWords } from "./cues";
import { ENGLISH } from "./english";
import { SPANISH } from "./spanish";

// Cuts a message into the cues and values that matter to the options.

type Values = {
  number: number;
  ordinal: number;
  /** `isPlain` is an hour such as "7", which may be of the morning or of the evening. */
  time: { minutes: number; isPlain: boolean };
  minutes: number;
  km: number;
  money: Money;
  airline: string;
  flightNumber: string;
  /** Of a hotel or a car on show. */
  name: { kind: Kind; words: string; isVendor?: boolean };
  place: Place;
  landmark: string;
  weekday: number;
};

export type Term = Partial<Values> & {
  text: string;
  start: number;
  end: number;
  cues: ReadonlySet<string>;
};

export function cued(term: Term | undefined, ...cues: Cue[]): boolean {
  return term !== undefined && cues.some((cue) => term.cues.has(cue));
}

export function has(terms: Term[], ...cues: Cue[]): boolean {
  return terms.some((term) => cued(term, ...cues));
}

/** The values that a term has in one family of cues: ["stops", "layover"] of `of`. */
export function valuesOf<T extends string>(
  term: Term | undefined,
  family: string,
  choices: readonly T[],
): T[] {
  return term?.cues.has(`${family}:`)
    ? choices.filter((it) => term.cues.has(`${family}:${it}`))
    : [];
}

/** A word that is neither a cue nor a value. */
export function isStrange(term: Term): boolean {
  return term.cues.size === 0 && /^\p{L}/u.test(term.text);
}

type Phrases = Map<string, Set<string>>;
const MAX_PHRASE_TOKENS = 6;
const NONE: ReadonlySet<string> = new Set();
const VALUE: ReadonlySet<string> = new Set(["value"]);
const FOREIGN: ReadonlySet<string> = new Set(["foreign"]);

function tokensOf(text: string): string[] {
  return tokenize(normalize(text)).flatMap((token) => (token.text === "-" ? [] : token.text));
}

function compile(lexicon: CueWords): Phrases {
  const phrases: Phrases = new Map();
  for (const [cue, list = ""] of Object.entries(lexicon)) {
    for (const key of list.split(",").map((phrase) => tokensOf(phrase).join(" "))) {
      phrases.set(key, (phrases.get(key) ?? new Set()).add(cue).add(cue.replace(/:.*/, ":")));
    }
  }
  return phrases;
}

const english = lazy(() => compile(ENGLISH));
/** The English travel words that speakers of other languages borrow. */
const borrowed = (): [string, Set<string>][] =>
  [...english()].filter(([, cues]) =>
    ["of:wifi", "of:spa", "of:gym", "carClass:", "feature:", "am", "pm", "km", "hours"].some((it) =>
      cues.has(it),
    ),
  );
const PHRASES = {
  en: english,
  es: lazy(() => new Map([...borrowed(), ...compile(SPANISH)])),
  zh: lazy(() => new Map([...borrowed(), ...compile(CHINESE)])),
};

type Match = { length: number; cues?: ReadonlySet<string> } & Partial<Values>;
type Reader = {
  message: Message;
  tokens: Word[];
  phrases: Phrases;
  names: Map<string, Partial<Values>>;
};

const termsByMessage = new WeakMap<Message, Term[]>();

/** The grammar and the ranker both ask, so a message is cut once. */
export function termsOf(message: Message): Term[] {
  const terms = termsByMessage.get(message) ?? cutIntoTerms(message);
  termsByMessage.set(message, terms);
  return terms;
}

function cutIntoTerms(message: Message): Term[] {
  const tokens = numbered(message);
  const reader = {
    message,
    tokens,
    phrases: PHRASES[message.baseLanguage](),
    names: namesOnShow(message),
  };
  const terms: Term[] = [];
  for (let at = 0; at < tokens.length; ) {
    const previous = terms.at(-1);
    const matches = [
      quantityAt(reader, at, previous),
      flightNumberAt(reader, at),
      phraseBeforeDayAt(reader, at),
      nameAt(reader, at),
      entityAt(reader, at),
      placeAfter(reader, at, previous),
    ];
    const {
      length,
      cues = VALUE,
      ...values
    } = matches.reduce<Match>(
      (best, match) => (match && match.length > best.length ? match : best),
      { length: 0, cues: NONE },
    );
    const span = tokens.slice(at, at + Math.max(1, length));
    const [{ start = 0, number, ordinal } = {}, end] = [span[0], span.at(-1)?.end ?? 0];
    const numeral = span.length === 1 && cues !== VALUE && { number, ordinal };
    const isNumeral = numeral && (number ?? ordinal) !== undefined && cues === NONE;
    const text = span.map((token) => token.text).join(" ");
    terms.push({ text, start, end, cues: isNumeral ? VALUE : cues, ...numeral, ...values });
    at += span.length;
  }
  return terms.map(asSuperlative).map(withoutFalseOrdinal);
}

/** "Whichever lands first", "the one that leaves last" and "el que antes llegue" are superlatives. */
function asSuperlative(term: Term, at: number, terms: Term[]): Term {
  const [previous, next] = [terms[at - 1], terms[at + 1]];
  const isVerb = (it: Term | undefined): boolean => cued(it, "of:arrival", "of:departure");
  const isRelative = terms.slice(Math.max(0, at - 2), at).some(({ text }) => /^que\b/.test(text));
  const isOfVerb = isVerb(previous) || (isRelative && isVerb(next));
  if (!isOfVerb || cued(next, "one") || next?.cues.has("kind:")) return term;
  const isSoonest = term.text === "antes" && isRelative && has(terms.slice(0, at), "the");
  const end = term.ordinal === 1 || isSoonest ? "low" : term.text === "last" && "high";
  if (!end) return term;
  return { ...term, ordinal: undefined, cues: new Set([`${end}:`, `${end}:departure`, "est"]) };
}

/** In "cheapest first", the ordinal is no option's number. */
function withoutFalseOrdinal(term: Term, at: number, terms: Term[]): Term {
  const [previous, next] = [terms[at - 1], terms[at + 1]];
  const isLast = !next || !/[\p{L}\d]/u.test(next.text);
  if (term.ordinal !== 1 || !isLast || !previous || cued(previous, "the", "take", "filler"))
    return term;
  const { text, start, end } = term;

  const isOrder = terms
    .slice(Math.max(0, at - 3), at)
    .some(({ cues }) => cues.has("low:") || cues.has("high:"));
  return isOrder ? { text, start, end, cues: new Set(["sort"]) } : term;
}

/** The message's tokens, with each numeral as one. A hyphen inside a word is left out. */
function numbered({ text, baseLanguage, words: read }: Message): Word[] {
  const respelt = (token: Token): Token => {
    const word = read.find(({ start, end }) => start === token.start && end === token.end);
    const isName = token.start > 0 && /\p{Lu}/u.test(text.charAt(token.start));
    return word && !isName && !PHRASES[baseLanguage]().has(token.text)
      ? { ...token, text: word.text }
      : token;
  };
  const { phrases } = vocabularyOf[baseLanguage]();
  const words = tokenize(text)
    .filter((token) => token.text !== "-" || !/^\S-\p{L}/u.test(text.slice(token.start - 1)))
    .map(respelt)
    .map((token) => ({ ...token, tags: phrases.get(token.text) ?? NONE }));
  return joinNumerals(words, baseLanguage);
}

/** The longest run of tokens from here that the table holds. */
function lookUp<T>(table: Map<string, T>, tokens: Word[], at: number): [T, length: number] | [] {
  let [key, found]: [string, [T, number] | []] = ["", []];
  for (const [index, { text }] of tokens.slice(at, at + MAX_PHRASE_TOKENS).entries()) {
    key = index === 0 ? text : `${key} ${text}`;
    const value = table.get(key);
    if (value) found = [value, index + 1];
  }
  return found;
}

function nameAt({ names, tokens }: Reader, at: number): Match | undefined {
  const [values, length = 0] = lookUp(names, tokens, at);
  return values && { ...values, length };
}

function phraseAt({ phrases, tokens }: Reader, at: number): Match | undefined {
  const [cues, length = 0] = lookUp(phrases, tokens, at);
  const found = cues && { cues, length };
  const model = [...(found?.cues ?? [])]
    .find((cue) => /^model:./.test(cue))
    ?.slice("model:".length);
  return found && model ? { length: found.length, name: { kind: "car", words: model } } : found;
}

/** "Make it the" chooses an option, but leaves its "the" to a day that no option is numbered by. */
function phraseBeforeDayAt(reader: Reader, at: number): Match | undefined {
  const { message, tokens } = reader;
  const match = phraseAt(reader, at);
  if (!match || match.length < 2) return match;
  const last = at + match.length - 1;
  const { entity } = message.items.find(({ start }) => start === tokens[last]?.start) ?? {};
  if (entity?.type !== "dates" || tokens[last]?.text !== "the") return match;
  const { shown } = message.context;
  const isNumbered = shown.some(
    ({ partId }) => shown.filter((it) => it.partId === partId).length >= (entity.first.day ?? 0),
  );
  return isNumbered ? match : phraseAt({ ...reader, tokens: tokens.slice(0, last) }, at);
}

/** Words of a name that tell no hotel or car from another. */
const COMMON_NAME_WORDS = new Set(
  "the hotel inn suites lodge resort house and or similar series de del la el los las casa by at of".split(
    " ",
  ),
);

/** Each run of words from a name on show, and each way to call an airline that is on show. */
function namesOnShow({ context }: Message): Map<string, Partial<Values>> {
  const names = new Map<string, Partial<Values>>();
  const towns = placesVisited(context.plan).flatMap(({ name }) => tokensOf(name));
  const isTelling = (word: string): boolean =>
    word.length > 2 && !COMMON_NAME_WORDS.has(word) && !towns.includes(word);
  for (const { listing } of context.shown) {
    if (listing.kind === "flight") {
      for (const { carrier } of segmentsOf(listing))
        for (const key of airlineKeys().get(carrier) ?? []) names.set(key, { airline: carrier });
      continue;
    }
    const text = normalize(nameOf(listing));
    const words = tokenize(text).filter((word) => /[\p{L}\d]/u.test(word.text));
    for (const [first, { start }] of words.entries()) {
      for (const [last, { end }] of [...words.entries()].slice(first)) {
        const run = words.slice(first, last + 1).map((word) => word.text);
        if (!run.some(isTelling) || run[0] === "the") continue;
        const said = text.slice(start, end);
        const isVendor = listing.kind === "car" && said === listing.vendorName;
        const name = { kind: listing.kind, words: said, isVendor };
        for (const plural of ["", "s"]) names.set(run.join(" ") + plural, { name });
      }
    }
  }
  return names;
}

const airlineKeys = lazy(
  () =>
    new Map(
      AIRLINES.map(({ code, name, aliases }) => {
        const [first = "", second] = name.split(" ");
        // "British" for British Airways, but never "Air".
        const short = second && first.length > 5 ? [first] : [];
        const all = [name, ...aliases, ...short].map((it) =>
          tokensOf(it.replace("~", "")).join(" "),
        );
        return [code, all.flatMap((key) => [key, `${key}s`])];
      }),
    ),
);

function flightNumberAt({ message, tokens }: Reader, at: number): Match | undefined {
  const [first, second] = [tokens[at], tokens[at + 1]];
  if (!first || !/\d/.test(first.text + (second?.text ?? ""))) return undefined;
  const flown = message.context.shown.flatMap(({ listing }) =>
    listing.kind === "flight" ? segmentsOf(listing) : [],
  );
  const length = [3, 2, 1].find((count) => flown.some((it) => isCalled(it, count)));
  const segment = length && flown.find((it) => isCalled(it, length));
  return segment
    ? { length, flightNumber: `${segment.carrier} ${segment.flightNumber}` }
    : undefined;

  function isCalled({ carrier, flightNumber }: (typeof flown)[number], count: number): boolean {
    const said = tokens
      .slice(at, at + count)
      .map(({ text }) => text)
      .join("");
    const isBare = count === 1 && said.length > 2 && !/^[$€£]/.test(tokens[at - 1]?.text ?? "");
    return said === `${isBare ? "" : carrier.toLowerCase()}${flightNumber}`;
  }
}

const HOUR = 60;
const KM_IN = { km: 1, miles: 1.609, meters: 0.001 } as const;

/** A length of time, a distance or a time of day. */
function quantityAt(reader: Reader, at: number, previous: Term | undefined): Match | undefined {
  const { tokens } = reader;
  const cueAt = (index: number, cue: Cue): number => {
    const match = phraseAt(reader, index);
    return match?.cues?.has(cue) ? match.length : 0;
  };
  // "An hour", "half a mile", "hora y media".
  const [article, half] = [cueAt(at, "a"), cueAt(at, "half")];
  const isBareUnit = cueAt(at, "hours") > 0 && cueAt(at + 1, "half") > 0;
  const count = half ? 0.5 : (tokens[at]?.number ?? (article || isBareUnit ? 1 : undefined));
  if (count === undefined) return undefined;
  let next = at + (isBareUnit ? 0 : half || 1);
  const halfBefore = cueAt(next, "half");
  next += halfBefore;
  const amount = count + (halfBefore ? 0.5 : 0);

  const hours = cueAt(next, "hours");
  if (hours) {
    const halfAfter = cueAt(next + hours, "half");
    const extra = cueAt(next + hours + 1, "minutes") ? (tokens[next + hours]?.number ?? 0) : 0;
    const length = next + hours + (extra ? 2 : halfAfter) - at;
    return { length, minutes: amount * HOUR + (extra || (halfAfter ? HOUR / 2 : 0)) };
  }
  const minutes = cueAt(next, "minutes");
  if (minutes) return { length: next + minutes - at, minutes: amount };
  for (const unit of ["km", "miles", "meters"] as const) {
    const length = cueAt(next, unit);
    if (length) return { length: next + length - at, km: amount * KM_IN[unit] };
  }
  return half || article || isBareUnit ? undefined : timeAt(reader, at, previous, cueAt);
}

function timeAt(
  { tokens, message }: Reader,
  at: number,
  previous: Term | undefined,
  cueAt: (index: number, cue: Cue) => number,
): Match | undefined {
  const { number: hour = 0, text = "" } = tokens[at] ?? {};
  if (hour > 24 || !Number.isInteger(hour)) return undefined;
  let [next, minute] = [at + 1, 0];
  const sign = tokens[next]?.text === ":" ? 1 : cueAt(next, "oClock");
  next += sign;
  const half = cueAt(next, "half");
  const stated = sign ? tokens[next]?.number : undefined;
  if (half || (stated !== undefined && stated < HOUR))
    [next, minute] = [next + (half || 1), half ? 30 : (stated ?? 0)];
  const [am, pm] = [cueAt(next, "am"), cueAt(next, "pm")];
  const isAfterDayPart = !!previous?.cues.has("dayPart:");
  const isChinese = message.baseLanguage === "zh";
  // 一点 is "a little" unless a part of the day leads to it.
  if (isChinese && text === "一" && !isAfterDayPart && minute === 0) return undefined;
  const isLed =
    cued(previous, "before", "after", "by", "between", "about", "ends") ||
    /(^| )(at|las)$/.test(previous?.text ?? "") ||
    (previous?.text === "is" && /earliest|latest/i.test(message.text));
  const isCounting = ["of:stars", "of:stops", "of:seats", "of:bags"] as const;
  const isBare =
    !isChinese &&
    isLed &&
    !isCounting.some((cue) => cueAt(next, cue)) &&
    !is(tokens[next], "unit", "month");
  if (!sign && !am && !pm && !isBare) return undefined;
  const hours = am || pm ? (hour % 12) + (pm ? 12 : 0) : hour;
  const isPlain = !am && !pm && hour < 12 && !text.startsWith("0");
  return {
    length: next + am + pm - at,
    time: { minutes: Math.min(hours * HOUR + minute, 24 * HOUR - 1), isPlain },
  };
}

/** What the entity layer found here. Whatever we have no use for is `foreign`. */
function entityAt(reader: Reader, at: number): Match | undefined {
  const { message, tokens } = reader;
  const start = tokens[at]?.start;
  const item = message.items.find((it) => it.start === start && it.end > it.start);
  if (!item) return undefined;
  const length = tokens
    .slice(at, at + 2 * MAX_PHRASE_TOKENS)
    .filter(({ end }) => end <= item.end).length;
  // "The pricier hotel" names none.
  const cues = item.entity?.type === "hotelName" ? phraseAt(reader, at)?.cues : undefined;
  const values = cues?.has("low:") || cues?.has("high:") ? undefined : valuesIn(message, item);
  return values && { length, ...values };
}

function valuesIn(message: Message, item: Item): Omit<Match, "length"> | undefined {
  const { entity } = item;
  const foreign = { cues: FOREIGN };
  switch (entity?.type) {
    case undefined:
      return is(item, "wish", "meal", "seat", "cabin", "transport", "elsewhere")
        ? foreign
        : undefined;
    case "money": {
      const currency = currencyOf(entity, message);
      const money = { minor: Math.round(entity.amount * 10 ** decimalsOf(currency)), currency };
      return { money, cues: entity.isNightly ? new Set(["value", "of:", "of:nightly"]) : VALUE };
    }
    case "airline":
      // "Va" is a word, and only "VA" an airline.
      return /^.[a-z]$/.test(item.text) ? undefined : { airline: entity.code };
    case "landmark":
      return { landmark: entity.text };
    case "place": {
      const [place] = findPlaces(entity.text, message.context.home);
      if (entity.isGuess && !/^\p{Lu}/u.test(entity.text)) return undefined;
      return place && !entity.isGuess ? { place } : foreign;
    }
    case "dates": {
      const words = message.words.filter(
        ({ start, end }) => start >= item.start && end <= item.end,
      );
      const weekday = words.map((word) => numberOf(word, "weekday")).find(Boolean);
      const isOrdinal = (word: Word): boolean => word.ordinal !== undefined && !isDigits(word);
      const lead = message.text.slice(0, item.start);
      const isOnADay = !isQuestion(message) && /\b(on|until|till|by) (the )?$/i.test(lead);
      // "The first and the third" are options, unless a month says otherwise.
      if (words.some(isOrdinal) && !words.some((word) => is(word, "month", "weekday")) && !isOnADay)
        return undefined;
      const isBare = words.every((word) => is(word, "weekday", "the", "on", "dayArticle"));
      if (weekday && isBare) return { weekday };
      // Beside an hour, "on the 14th" names the leg of that day, as its weekday would.
      const isTimed = isOnADay && !entity.last && message.items.some((it) => holds(it, "time"));
      const end = isTimed && !says(message, "change", "move") && endOn(message, entity.first);
      const day = end && datesOf(message.context.plan, "flight")[end];
      const isTelling = day && endOn(message, { weekday: weekdayOf(day) });
      return isTelling ? { weekday: weekdayOf(day) } : foreign;
    }
    case "count":
      return ["star", "stop", "other"].includes(entity.unit) || entity.isArticle
        ? undefined
        : foreign;
    case "ages":
    case "portion":
    case "hotelName":
      return foreign;
    default:
      return undefined;
  }
}

/** After "via" or "avoid", a name is a place even where the entity layer saw none. */
function placeAfter(
  { message, tokens }: Reader,
  at: number,
  previous: Term | undefined,
): Match | undefined {
  if (!cued(previous, "of:via", "avoid", "not", "toward", "or")) return undefined;
  for (const length of [3, 2, 1]) {
    const text = message.text.slice(tokens[at]?.start, tokens[at + length - 1]?.end ?? 0);
    const renown = /^\p{Lu}[\p{L}' -]*$/u.test(text) && renownOf(keyOf(text));
    const [place] = renown === "famous" || renown === "known" ? findPlaces(text) : [];
    if (place) return { length, place };
  }
  return undefined;
}
