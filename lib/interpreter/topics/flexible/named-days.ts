import type { DayRange } from "@/lib/commands/flex-command";
import type { TravelDays } from "@/lib/travel/flexible-days";
import type { Day } from "@/lib/travel/time";
import { addDays, onOrAfter } from "@/lib/travel/time";
import type { DateContext } from "../../grammar/calendar";
import { weekendOf, whenOf } from "../../grammar/calendar";
import type { DateSpec } from "../../grammar/date-spec";
import { bestDayOf } from "../../intent/intent";
import { is } from "../../words/word";
import type { End } from "./ends";
import { endOf } from "./ends";
import type { Stretch, Text } from "./text";
import { apartFrom, lead, trail } from "./text";

// The days that a message names, with those that the grammar leaves out: the 4 of "May 3 or 4".

export type Said = Stretch & { first: DateSpec; last?: DateSpec; of?: End };

/** One day or a run of them. `weekdays` is set where only the days of the week were named. */
export type Named = Stretch & DayRange & { of?: End; isRange: boolean };

const OR = "(?:,? ?(?:or|o|u|或者?是?|还是)|,|、) ?(?:(?:maybe|on|the|el|even) )*";
const DAY_NUMBER = "(\\d\\d?)(?:st|nd|rd|th|[日号])?";
const NO_COUNT =
  "(?![\\d:月个人位天晚点]| ?(?:[ap]\\.?m|of us|adult|people|person|night|day|week|noche|dia|kid|child|nino|room|star|bag))";
const FURTHER = new RegExp(`^(?:${OR}${DAY_NUMBER}(?![a-z])${NO_COUNT})+`);
const EARLIER = new RegExp(`(?<![\\d$:/-]|for |para )(?:${DAY_NUMBER}${OR})+$`);
const SAYS_OR = /\b(?:or|o|u)\b|或|还是|、/;

export function saidIn(text: Text): Said[] {
  const entities = text.message.items.flatMap(({ start, end, entity }): Said[] =>
    entity?.type === "dates" ? [{ start, end, first: entity.first, last: entity.last }] : [],
  );
  const isWhole = ({ first, last }: Said): boolean => !first.day || !!first.month || !!last;
  const fellows = entities.flatMap((it) =>
    it.first.nth ? nthBefore(text, it) : it.first.day && !it.last ? fellowsOf(text, it) : [],
  );
  // The grammar finds "the 22nd" of "May 21 or the 22nd", but not its month.
  const all: Said[] = [];
  for (const it of [...entities.filter(isWhole), ...fellows, ...entities])
    all.push(...apartFrom([it], all));
  all.sort((a, b) => a.start - b.start);
  for (const [at, it] of all.entries()) {
    const previous = all[at - 1];
    it.of = endOf(text, it) ?? (isListedAfter(text, previous, it) ? previous?.of : undefined);
  }
  return all;
}

const OR_LINK =
  /^[出发去回走]*,? ?(?:or|o|u|或者?是?|还是)(?: (?:maybe|else|even|on|the|el|from|del|si no|tal vez))* ?$/;

export function isJoinedByOr({ folded }: Text, a: Stretch | undefined, b: Stretch): boolean {
  return !!a && OR_LINK.test(folded.slice(a.end, b.start));
}

/** Parted by "or", or by no more than a comma. */
export function isListedAfter(text: Text, a: Stretch | undefined, b: Stretch): boolean {
  const isComma = !!a && /^[,、] ?(?:the |el )?$/.test(text.folded.slice(a.end, b.start));
  return isComma || isJoinedByOr(text, a, b);
}

/** The "second" of "the second or third weekend of May". */
function nthBefore({ message: { words } }: Text, said: Said): Said[] {
  const [nth, link] = words.filter(({ end }) => end <= said.start).slice(-2);
  if (!nth?.ordinal || !is(link, "or")) return [];
  return [{ start: nth.start, end: nth.end, first: { ...said.first, nth: nth.ordinal } }];
}

function fellowsOf(text: Text, said: Said): Said[] {
  const { month, monthOffset, year } = said.first;
  const [before = "", after = ""] = [
    month ? EARLIER.exec(lead(text, said))?.[0] : undefined,
    FURTHER.exec(trail(text, said))?.[0],
  ];
  const daysIn = (run: string, from: number): Said[] =>
    [...(SAYS_OR.test(run) ? run : "").matchAll(new RegExp(DAY_NUMBER, "g"))].map((match) => ({
      start: from + match.index,
      end: from + match.index + match[0].length,
      first: { day: Number(match[1]), month, monthOffset, year },
    }));
  return [...daysIn(before, said.start - before.length), ...daysIn(after, said.end)];
}

function isBareWeekday(spec: DateSpec | undefined): boolean {
  const { weekday, ...rest } = spec ?? {};
  return weekday !== undefined && Object.values(rest).every((it) => it === undefined);
}

/** A day is the one nearest to what the trip has at that end. A way back follows the way out. */
export function namedDays(said: Said[], held: Partial<TravelDays>, base: DateContext): Named[] {
  const named: Named[] = [];
  for (const it of said) {
    const departure = named.find((other) => other.of !== "back")?.first;
    const context: DateContext =
      it.of === "back"
        ? {
            ...base,
            after: departure ?? held.departDate,
            held: departure ? undefined : held.returnDate,
          }
        : { ...base, around: departure ?? base.around ?? held.departDate, held: held.departDate };
    const range = rangeOf(it, context);
    if (!range) continue;
    const { start, end, of } = it;
    const weekdays = isBareWeekday(it.first)
      ? [it.first, it.last].flatMap((spec) => spec?.weekday ?? [])
      : undefined;
    named.push({ start, end, of, ...range, weekdays, isRange: range.last > range.first });
  }
  return named;
}

function rangeOf({ first, last }: Said, context: DateContext): DayRange | undefined {
  if (first.span === "weekend") {
    const [friday, sunday] = weekendOf(first, context);
    return { first: friday, last: sunday };
  }
  const dayOf = (spec: DateSpec, own: DateContext): Day | undefined =>
    bestDayOf(whenOf(spec, own, ""));
  const start = dayOf(first, context);
  if (!start || !last) return start ? { first: start, last: start } : undefined;
  const end =
    last.weekday && isBareWeekday(last)
      ? onOrAfter(addDays(start, 1), last.weekday)
      : dayOf(last, { ...context, after: start, held: undefined });
  return end && end >= start ? { first: start, last: end } : undefined;
}
