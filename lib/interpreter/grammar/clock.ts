import { choiceOf, is, type Word } from "../words/word";
import {
  either,
  integer,
  optional,
  phrase,
  precededBy,
  type Rule,
  sequence,
  tagged,
  unless,
  word,
} from "./rules";

export const DAY_PARTS = ["morning", "noon", "afternoon", "evening"] as const;

/** `isPlain` is an hour such as "7", which may be of the morning or of the evening. */
export type TimeEntity = { type: "time"; minutes: number; isPlain: boolean };

type Half = "am" | "pm";
type Clock = { hour: number; minute: number; isPadded?: boolean };

function halfOf(it: Word): Half | undefined {
  if (is(it, "am", "dayPart:morning")) return "am";
  return is(it, "pm") || choiceOf(it, "dayPart", DAY_PARTS) ? "pm" : undefined;
}

// "2 night" is a stay, not an hour of the night.
const half = word((it) => (is(it, "unit") ? undefined : halfOf(it)));
const hour = integer(0, 24);
const minute = integer(0, 59);

// "May 6: 4 nights" holds no hour.
export const paddedMinute = word(({ text, number }) =>
  /^[0-5]\d$/.test(text) ? number : undefined,
);

const exact = either<Clock>(
  sequence([word((it) => it), tagged("colon"), paddedMinute], ([first, , minutes]) =>
    /^[012]?\d$/.test(first.text)
      ? { hour: Number(first.text), minute: minutes, isPadded: first.text.startsWith("0") }
      : undefined,
  ),
  sequence([tagged("half"), hour], ([, it]) => ({ hour: it, minute: 30 })),
  sequence([hour, tagged("oClock"), tagged("half")], ([it]) => ({ hour: it, minute: 30 })),
  sequence(
    [
      hour,
      tagged("oClock"),
      optional(sequence([minute, unless(tagged("unit", "measure"))], ([it]) => it)),
    ],
    ([it, , minutes = 0]) => ({ hour: it, minute: minutes }),
  ),
);

const loose = either<Clock>(
  sequence([hour, optional(tagged("half"))], ([it, past]) => ({ hour: it, minute: past ? 30 : 0 })),
  word(({ text }) => {
    const [, hours, minutes] = /^([012]?\d)\.?([0-5]\d)$/.exec(text) ?? [];
    return hours && text.length > 3
      ? { hour: Number(hours), minute: Number(minutes), isPadded: text[0] === "0" }
      : undefined;
  }),
);

function timeOf({ hour: h, minute: m, isPadded }: Clock, of?: Half): TimeEntity | undefined {
  if (h > 24) return undefined;
  const hours = of && h <= 12 ? (h % 12) + (of === "pm" ? 12 : 0) : h;
  const minutes = Math.min(hours * 60 + m, 24 * 60 - 1);
  return { type: "time", minutes, isPlain: !of && !isPadded && h < 12 };
}

const countsSomething = phrase(
  optional(tagged("descriptor", "dash")),
  tagged("unit", "currency", "month", "perNight", "measure", "ofUs"),
);

const orLater = phrase(tagged("or"), tagged("prefer:later", "prefer:earlier"));

export const time: Rule<TimeEntity> = either(
  sequence([either(exact, loose), half], ([clock, of]) => timeOf(clock, of)),
  sequence([word(halfOf), exact], ([of, clock]) => timeOf(clock, of)),
  sequence([exact], ([clock]) => timeOf(clock)),
  // "It has to be 5 or later".
  sequence(
    [precededBy("filler", "copula", "leave", "arrive"), loose, unless(unless(orLater))],
    ([, clock]) => timeOf(clock),
  ),
  sequence(
    [
      precededBy("at", "by", "before", "after", "around", "between"),
      loose,
      unless(countsSomething),
    ],
    ([, clock]) => timeOf(clock),
  ),
  sequence([precededBy("at", "by", "before", "after"), tagged("dayPart:noon")], () =>
    timeOf({ hour: 12, minute: 0 }),
  ),
);
