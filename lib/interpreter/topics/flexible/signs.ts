import type { DayRange } from "@/lib/commands/flex-command";
import type { Nights, TravelDays } from "@/lib/travel/flexible-days";
import { daysOfLegs } from "@/lib/travel/flexible-days";
import { firstPart } from "@/lib/travel/plan";
import { earlierDay, laterDay } from "@/lib/travel/time";
import { dateOrderOf } from "../../roles/dates";
import { holds } from "../../roles/message";
import { is } from "../../words/word";
import { amountIn } from "./amounts";
import { boundsIn, relativePeriodsIn } from "./bounds";
import type { End } from "./ends";
import { endOf } from "./ends";
import type { Named, Said } from "./named-days";
import { namedDays, saidIn } from "./named-days";
import type { Period } from "./periods";
import { periodsIn } from "./periods";
import * as PHRASES from "./phrases";
import type { Found, Stretch, Text } from "./text";
import { apartFrom, clauseOf, find, has, itemsIn, lead, overlaps, trail } from "./text";

// Everything in a message that bears on its days, before any of it is weighed.

/** Days from a day in hand that would do as well. */
export type Leeway = Stretch & { offsets: [number, number][]; of?: End };

export type Signs = {
  held: Partial<TravelDays>;
  leeways: Leeway[];
  /** "My dates are open", and the weaker "any time". */
  open: Found[];
  anyTime: Found[];
  periods: (Period & { of?: End })[];
  /** One of them is bounded at one end only, or is too short to hold a trip. */
  isOfDeparture: boolean;
  days: Named[];
  /** Days of the week that were turned down. */
  refused: number[];
  length?: Nights;
  weekend?: "short" | "long";
  isMidweek: boolean;
  /** All the words that the above account for. */
  used: Stretch[];
};

const ROUGH_DAYS = 2;

const DENIED =
  /(?:\b(?:not|no|never|cannot|sin|ni|nada de)|n'?t|不能?|没有?|无法) ?(?:(?:really|very|tengo|tenemos|have|be|do|go|move|leave|puedo|podemos|any|on|a|the|el|los) )*$/;
const EXCEPTED =
  /(?:\b(?:except|but|avoid\w*|other than|excepto|menos|salvo)|除了|避开|不要) ?(?:(?:on|a|the|el|los|for) )*$/;
/** "Is there a day that is cheaper?" names no length. */
const SOME_DAY = /^(?:(?:a|one) day|un dia|[一几]天)$/;
const ADDED = /\b(?:add\w*|extra|extend\w*|tack on|stay|agreg\w+|anad\w+)(?: \w+){0,3} $/;
const EVENT = /\b(?:ends|finishes|starts|begins|wraps up|termina|acaba|empieza|comienza)(?: on)? $/;

export function signsIn(text: Text): Signs {
  const { context } = text.message;
  const flight = firstPart(context.plan, "flight");
  const held = daysOfLegs(flight?.legs ?? []);
  const meant = (pattern: RegExp): Found[] => find(text, pattern).filter((it) => isMeant(text, it));
  // The grammar takes a bare "whenever" for next week.
  const isAnyDay = (it: Said): boolean =>
    text.message.words.some((word) => is(word, "anyDay") && overlaps(word, it));
  const found = saidIn(text);
  const every = found.filter((it) => !isAnyDay(it));
  const dated = every.filter(
    ({ first }) => first.day ?? first.nth ?? first.holiday ?? first.anchor,
  );

  const [open, anyTime] = [meant(PHRASES.OPEN), meant(PHRASES.ANY_TIME)];
  if (every.length < found.length) open.push(...anyTime);
  const latitude = (flight?.legs[0]?.from ?? context.home)?.center.latitude ?? 0;
  const relative = relativePeriodsIn(text, every, held);
  const months = apartFrom(periodsIn(text, dated, latitude < 0), relative);
  const leeways = apartFrom(leewaysIn(text, meant, dated), months);
  const cues = [...open, ...anyTime, ...leeways];
  const isOfTrip = (it: Stretch): boolean => isMeant(text, it) && !isOccasion(text, it, cues);
  const { anyWeekend, said } = withoutLooseWeekends(
    text,
    apartFrom(every, [...leeways, ...months, ...relative]),
  );
  const lengths = apartFrom(meant(PHRASES.STAY_LENGTH), [
    ...leeways,
    ...months,
    ...relative,
    ...said,
  ]).filter(({ said: words }) => !SOME_DAY.test(words));

  const wanted = said.filter(isOfTrip);
  const base = { today: context.today, order: dateOrderOf(text.message) };
  const [aside] = namedDays(apartFrom(dated, wanted), held, base);
  const named = namedDays(wanted, held, { ...base, around: months[0]?.first ?? aside?.first });
  const isCued = cues.length > 0 || has(text, PHRASES.PRICE);
  const bounds = [
    ...(leeways.length > 0 ? [] : relative).filter(isOfTrip),
    ...boundsIn(text, named, isCued),
  ];
  const periods = narrowed(joined(text, months.filter(isOfTrip)), bounds);
  const { length, lengthLeeway } = lengthIn(text, lengths, leeways);
  const loose = apartFrom(anyWeekend, [...relative, ...leeways]);
  const weekends = loose.filter((it) => isMeant(text, it));
  return {
    held,
    leeways: leeways.filter((it) => it !== lengthLeeway),
    open,
    anyTime: lengthLeeway ? [...anyTime, { ...lengthLeeway, said: "" }] : anyTime,
    periods: periods.map((it) => ({ ...it, of: endOf(text, it) })),
    isOfDeparture: bounds.length > 0,
    days: apartFrom(named, bounds),
    refused: [
      ...said.flatMap((it) => (isMeant(text, it) ? [] : (it.first.weekday ?? []))),
      ...(weekends.length < loose.length ? [6, 7] : []),
    ],
    length,
    weekend: weekends[0] && (has(text, PHRASES.LONG_WEEKEND) ? "long" : "short"),
    isMidweek: meant(PHRASES.MIDWEEK).length > 0,
    used: [
      ...cues,
      ...every,
      ...months,
      ...relative,
      ...lengths,
      ...anyWeekend,
      ...find(text, PHRASES.LONG_WEEKEND),
    ],
  };
}

/** Not denied, not a memory, and not said of the hotel or the car alone. */
function isMeant(text: Text, stretch: Stretch): boolean {
  const before = lead(text, stretch);
  if (DENIED.test(before) || EXCEPTED.test(before)) return false;
  const clause = itemsIn(text, clauseOf(text, stretch));
  const isOfGround =
    firstPart(text.message.context.plan, "flight") &&
    clause.some((it) =>
      is(it, "checkIn", "checkOut", "pickUp", "dropOff", "product:car", "product:hotel"),
    ) &&
    !clause.some((it) => is(it, "product:flight", "with"));
  const isMemory =
    clause.some((it) => is(it, "lastTime")) ||
    (clause.some((it) => is(it, "bygone")) && !has(text, PHRASES.HEDGE, clauseOf(text, stretch)));
  return !isOfGround && !isMemory;
}

/** "The wedding is on June 12" names no day of travel. */
function isOccasion(text: Text, stretch: Stretch, cues: Stretch[]): boolean {
  if (EVENT.test(lead(text, stretch)) && !/trip|viaje/.test(lead(text, stretch))) return true;
  const clause = clauseOf(text, stretch);
  const items = itemsIn(text, clause);
  const isTold =
    items.some((it) => is(it, "occasion")) &&
    !items.some((it) => it.entity?.type === "place" || is(it, "go", "product"));
  return isTold && !endOf(text, stretch) && !cues.some((cue) => overlaps(cue, clause));
}

function leewaysIn(text: Text, meant: (pattern: RegExp) => Found[], dated: Said[]): Leeway[] {
  const leeway = (it: Found, offsets: Leeway["offsets"], of = endOf(text, it)): Leeway => ({
    ...it,
    offsets,
    of,
  });
  const isOfDays = (it: Found): boolean =>
    !ADDED.test(lead(text, it)) &&
    (/\d|day|dia|天/.test(it.said) ||
      !itemsIn(text, clauseOf(text, it)).some((item) => holds(item, "money", "time")));
  const stated = meant(PHRASES.LEEWAY);
  const priced = has(text, PHRASES.PRICE) ? apartFrom(meant(PHRASES.PRICED_LEEWAY), stated) : [];
  const exact = [...stated, ...priced].filter(isOfDays);
  const bothWays = [
    ...exact,
    ...apartFrom(meant(PHRASES.ROUGH_LEEWAY).filter(isOfDays), exact),
  ].map((it) => {
    const days = amountIn(it.said)?.most ?? (stated.includes(it) ? 1 : ROUGH_DAYS);
    return leeway(it, [[-days, days]]);
  });
  const isUpTo = (it: Stretch): boolean => has(text, PHRASES.UP_TO, clauseOf(text, it));
  const isHedged = has(text, PHRASES.SAVING) && has(text, PHRASES.HEDGE);
  const oneWay = (pattern: RegExp, side: 1 | -1, of?: End): Leeway[] =>
    apartFrom(meant(pattern), [...bothWays, ...dated])
      .filter((it) => isHedged || isUpTo(it))
      .map((it) => {
        const { least, most } = amountIn(it.said) ?? unnumbered(it.said);
        const [near, far] = [side * (isUpTo(it) ? 1 : least), side * most];
        return leeway(it, [[0, 0], side > 0 ? [near, far] : [far, near]], of);
      });
  const sided = [...oneWay(PHRASES.DAYS_EARLIER, -1), ...oneWay(PHRASES.DAYS_LATER, 1)];
  return [...bothWays, ...sided, ...apartFrom(oneWay(PHRASES.DAYS_LONGER, 1, "back"), sided)];
}

/** "The day after", "the following week", "a bit longer". */
function unnumbered(words: string): Nights {
  if (/^stay|^quedar/.test(words)) return { least: 1, most: 3 };
  return /week|semana/.test(words) ? { least: 7, most: 7 } : { least: 1, most: 1 };
}

/** "This weekend" is two days, but the weekend of "the cheapest weekend in May" is any. */
function withoutLooseWeekends(text: Text, said: Said[]): { anyWeekend: Found[]; said: Said[] } {
  const isIndefinite = (it: Stretch): boolean =>
    /(?:\b(?:a|any|some|one|cheap\w*|un|algun|cualquier)|个)(?: long)? ?$/.test(lead(text, it));
  const loosened = said.flatMap((it): Said[] => {
    const { span, anchor, lean, weekOffset, day, holiday, nth } = it.first;
    if (span !== "weekend") return [it];
    const [word] = find(text, PHRASES.WEEKEND, it);
    if (anchor && word && isIndefinite(word)) {
      const cue = /^ (?:\S+ )(?:de )?/.exec(trail(text, word))?.[0] ?? "";
      return [{ ...it, start: word.end + cue.length, first: anchor }];
    }
    return (anchor ?? lean ?? weekOffset ?? day ?? holiday ?? nth) === undefined ? [] : [it];
  });
  return { said: loosened, anyWeekend: apartFrom(find(text, PHRASES.WEEKEND), loosened) };
}

/** "Late May to early June" is one period, and "May or July" two. */
function joined(text: Text, periods: Period[]): Period[] {
  const [a, b] = periods;
  const link = a && b && text.folded.slice(a.end, b.start);
  const isRun =
    link !== undefined && /^ ?(?:to|and|through|until|-|a|y|hasta|到|至) ?(?:the )?$/.test(link);
  return a && b && isRun ? [{ ...a, end: b.end, last: b.last }] : periods;
}

/** "In May, after the 10th" is what the two have in common. */
function narrowed(months: Period[], bounds: Period[]): Period[] {
  const shared = (a: Period, b: DayRange): Period => ({
    ...a,
    first: laterDay(a.first, b.first),
    last: earlierDay(a.last, b.last),
  });
  const [bound, ...others] = bounds;
  const all = (months.length > 0 ? months : bound ? [bound] : []).map((it) =>
    (months.length > 0 ? bounds : others).reduce(shared, it),
  );
  return all.every(({ first, last }) => first <= last) ? all : [...months, ...bounds];
}

/** In "a week, give or take a day" the leeway is the length's. */
function lengthIn(
  text: Text,
  [found]: Found[],
  leeways: Leeway[],
): { length?: Nights; lengthLeeway?: Leeway } {
  if (!found) return {};
  const length =
    amountIn(found.said) ??
    (/fortnight/.test(found.said) ? { least: 14, most: 14 } : { least: 7, most: 7 });
  const lengthLeeway = leeways.find(
    ({ start }) =>
      start >= found.end &&
      /^[ ,(]*(?:give|plus|\+|±)/.test(text.folded.slice(found.end, start + 4)),
  );
  const [fewer = 0, more = 0] = lengthLeeway?.offsets[0] ?? [];
  return {
    lengthLeeway,
    length: { least: Math.max(1, length.least + fewer), most: length.most + more },
  };
}
