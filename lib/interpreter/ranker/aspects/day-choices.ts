import { addDays, type Day, daysBetween } from "@/lib/travel/time";
import type { DateContext } from "../../grammar/calendar";
import { weekendOf, whenOf } from "../../grammar/calendar";
import type { DateSpec } from "../../grammar/date-spec";
import { DAYS_IN, LENGTH_UNITS } from "../../grammar/date-spec";
import { bestDayOf } from "../../intent/intent";
import type { End } from "../../intent/trip-in-hand";
import { dateOrderOf } from "../../roles/dates";
import type { Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import { type Evidence, type Features, isInEntity } from "./evidence";

// Every day that a message's dates and lengths could make of a trip's start or end.

/** Counted from today. */
export type Days = { start?: number; end?: number };

export type DayChoice = Grounds & {
  day?: number;
  /** The sort of change, and more exactly how the day was reached. */
  sort: "kept" | "said" | "later" | "earlier" | "length" | "as long" | "dropped";
  how: string;
  /** Where its words stand, and which of the message's dates they are. */
  at?: number;
  mention?: number;
  /** The days that it was counted by. */
  length?: number;
};

type Said = { spec: DateSpec; at: number; shape: string; features: Features };
type Length = { days: number; at?: number; shape: string; features: Features };

const MAX_DATES = 5;
const MAX_LENGTHS = 2;
const LONGEST_DAYS = 366;
const WEEK = DAYS_IN.week;

function datesIn({ message, terms, around }: Evidence): Said[] {
  const dates = message.items.flatMap((item): Said[] => {
    if (item.entity?.type !== "dates") return [];
    const { first, last } = item.entity;
    const said = (spec: DateSpec, side: string, at: number): Said => {
      const fields = Object.entries(spec).flatMap(([name, it]) => (it === undefined ? [] : name));
      return { spec, at, shape: `${side} ${fields.sort()}`, features: around(item) };
    };
    if (!last) return [said(first, "lone", item.start)];
    return [said(first, "first", item.start), said(last, "last", item.start + 1)];
  });
  const bare = terms.flatMap((term): Said[] => {
    const day = term.ordinal ?? term.number ?? 0;

    const isDay = Number.isInteger(day) && day >= 1 && day <= 31 && /\d/.test(term.text);
    return isDay && !isInEntity(message, term.start)
      ? [{ spec: { day }, at: term.start, shape: "number", features: around(term) }]
      : [];
  });
  return [...dates.slice(-MAX_DATES), ...bare].slice(0, MAX_DATES);
}

/** A length may have no number: "another night", "a couple more days", "the following week". */
function lengthsIn({ message, whole, around }: Evidence): Length[] {
  const said = message.items.flatMap((item): Length[] => {
    const { entity } = item;
    const at = item.start;
    if (entity?.type === "portion")
      return [{ days: entity.nights, at, shape: `portion ${entity.end}`, features: around(item) }];
    const unit = LENGTH_UNITS.find((it) => entity?.type === "count" && it === entity.unit);
    if (entity?.type !== "count" || !unit || !Number.isInteger(entity.count)) return [];
    const shape = `${unit} ${entity.change}`;
    return [{ days: entity.count * DAYS_IN[unit], at, shape, features: around(item) }];
  });
  if (said.length > 0) return said.filter(({ days }) => days <= LONGEST_DAYS).slice(-MAX_LENGTHS);
  return [1, 2, WEEK].map((days) => ({ days, shape: `unsaid ${days}`, features: whole }));
}

function monthOf(day: Day): number {
  return Number(day.slice(5, 7));
}

/** The days that one date may be, each with the name of that reading. */
function readingsOf(
  spec: DateSpec,
  usual: DateContext,
  held: Day | undefined,
  others: Said[],
  lengths: number[],
): [string, Day | undefined][] {
  const read = (it: DateSpec, context = usual): Day | undefined =>
    bestDayOf(whenOf(it, context, ""));
  const moved = (day: Day | undefined, days: number): Day | undefined => day && addDays(day, days);
  if (spec.span === "weekend") {
    const [friday, sunday] = weekendOf(spec, usual);
    return [
      ["friday", friday],
      ["sunday", sunday],
      ["monday", addDays(sunday, 1)],
    ];
  }
  if (spec.span === "month" && held)
    return [["same day", read({ ...spec, span: undefined, day: Number(held.slice(8)) })]];
  const day = read(spec);
  const readings: [string, Day | undefined][] = [
    ["plain", day],
    ["eve", moved(day, -1)],
    ["morrow", moved(day, 1)],
  ];
  readings.push(
    ...lengths.flatMap((days): typeof readings => [
      ["days before", moved(day, -days)],
      ["days after", moved(day, days)],
    ]),
  );
  const isBare = spec.month === undefined && spec.day !== undefined;
  const month = others.findLast((it) => it.spec.month)?.spec.month;
  const anchor = others.find((it) => it.spec.day ?? it.spec.holiday)?.spec;
  if (isBare && month) readings.push(["month said", read({ day: spec.day, month })]);
  if (isBare && usual.around && !usual.after)
    readings.push([
      "month after",
      read({ day: spec.day, month: (monthOf(usual.around) % 12) + 1 }),
    ]);
  if (spec.weekday && !spec.day) {
    const near = anchor && read(anchor, { ...usual, after: undefined });
    if (near)
      readings.push(["near date", read({ weekday: spec.weekday }, { ...usual, held: near })]);
    readings.push(["week after", moved(day, WEEK)], ["week before", moved(day, -WEEK)]);
  }
  return readings;
}

export function dayChoicesIn(
  evidence: Evidence,
  was: Days,
): { starts: DayChoice[]; endsAfter(start: DayChoice): DayChoice[]; mentionCount: number } {
  const { message, whole, context } = evidence;
  const { today } = context;
  const [dates, lengths] = [datesIn(evidence), lengthsIn(evidence)];
  const saidLengths = lengths.flatMap((it) => (it.at === undefined ? [] : it.days));
  const dayAt = (count?: number): Day | undefined =>
    count === undefined ? undefined : addDays(today, count);
  const plain = (sort: DayChoice["sort"], day?: number): DayChoice => ({
    day,
    sort,
    how: sort,
    ...given(),
  });

  function said(end: End, start?: number): DayChoice[] {
    const held = dayAt(was[end]);
    const usual = {
      today,
      order: dateOrderOf(message),
      around: dayAt(start ?? was.start),
      after: end === "end" ? dayAt(start) : undefined,
      held: end === "start" || start === was.start ? held : undefined,
    };
    return dates.flatMap(({ spec, at, shape, features }, mention) => {
      const others = dates.filter((_, other) => other !== mention);
      return readingsOf(spec, usual, held, others, saidLengths).flatMap(([reading, found]) => {
        if (!found || found < today) return [];
        const day = daysBetween(today, found);
        const gap = day - (was[end] ?? Number.NaN);
        const why = grounds(
          by(features, "day used", `day is ${end}`),
          reading === "plain"
            ? {}
            : grounds(by(whole, `${end} ${reading}`), by(features, `day ${reading}`)),
          given(
            `${end} ${reading} ${shape}`,
            `${end} moves ${Math.sign(gap) * Math.ceil(Math.log2(Math.abs(gap) + 1))}`,
            `${end} date ${Math.min(dates.length - mention, 3)} from last of ${Math.min(dates.length, 3)}`,
          ),
        );
        return { day, sort: "said" as const, how: reading, at, mention, ...why };
      });
    });
  }

  /** Counted from a day by each length. "Five days" may be four nights, which is a `slack` of -1. */
  function counted(
    end: End,
    sort: DayChoice["sort"],
    from: number | undefined,
    sign: number,
    slack = 0,
  ): DayChoice[] {
    return lengths.flatMap(({ days, at, shape, features }) => {
      if (from === undefined || (slack !== 0 && !shape.startsWith("day"))) return [];
      const how = slack === 0 ? sort : `${sort} in days`;
      const why =
        at === undefined
          ? by(whole, `length ${shape}`)
          : by(features, "length used", `length ${sort}`, `length of ${end}`);
      const day = from + sign * (days + slack);
      return day > 0
        ? { day, sort, how, at, length: days, ...grounds(why, given(`${end} ${how} ${shape}`)) }
        : [];
    });
  }

  const shifted = (end: End): DayChoice[] => [
    ...counted(end, "later", was[end], 1),
    ...counted(end, "earlier", was[end], -1),
  ];
  const ends = new Map<number | undefined, DayChoice[]>();
  function endsAfter({ day: start }: DayChoice): DayChoice[] {
    const isMoved = start !== undefined && was.start !== undefined && start !== was.start;
    const choices = ends.get(start) ?? [
      plain("kept", was.end),
      ...(was.end === undefined ? [] : [plain("dropped")]),
      ...(isMoved && was.end !== undefined
        ? [plain("as long", was.end + start - (was.start ?? 0))]
        : []),
      ...said("end", start),
      ...shifted("end"),
      ...counted("end", "length", start, 1),
      ...counted("end", "length", start, 1, -1),
    ];
    ends.set(start, choices);
    return choices;
  }

  const starts = [
    plain("kept", was.start),
    ...said("start"),
    ...shifted("start"),
    ...counted("start", "length", was.end, -1),
  ];
  return { starts, endsAfter, mentionCount: dates.length };
}
