import type { Attribute } from "@/lib/travel/attribute";
import type { Cabin, CarClass, Kind } from "@/lib/travel/offer";

// What a word can mean when it is said of the options. Each language lists its words for these.

/** A word that is a condition by itself. limits.ts has the filter for each. */
export type Feature =
  | ("nonstop" | "redEye" | "daytime" | "refundable" | "nonrefundable" | "freeCancellation")
  | ("basic" | "main" | "flexible" | "manual" | "walkable" | "tight" | "handLuggage");

export type DayPart = "morning" | "noon" | "afternoon" | "evening";

/** `below` and `above` leave out the number itself. `by` is a deadline, and so of a landing. */
type Bound = "atMost" | "below" | "atLeast" | "above" | "before" | "after" | "by" | "between";

/** `er` and `est` are degrees, and `less` turns an adjective round. `low` and `high` need a noun. */
type Degree = "er" | "est" | "less" | "too" | "low" | "high" | "good" | "than" | "about";

/**
 * `bad` refuses what stands beside it. `fine` accepts it, and `waive` gives up a wish. `allOf`
 * opens a complaint: "these all...".
 */
type Stance = "not" | "avoid" | "bad" | "allOf" | "fine" | "waive" | "rule" | "other";

/** `seek` asks for other options and `want` for anything. `like` is praise, and to `clear` what is `chosen` unselects it. */
type Act =
  | ("take" | "like" | "want" | "seek" | "polite" | "tell" | "sort" | "more" | "keep")
  | (
      | "compare"
      | "recommend"
      | "yourPick"
      | "total"
      | "unselect"
      | "clear"
      | "chosen"
      | "mistake"
      | "instead"
      | "undecided"
    );

/** `asks` opens a question, and `asking` makes one wherever it stands. */
type Question = "asks" | "asking" | "which" | "why" | "howLong" | "howMuch" | "when" | "where";

/** `whichever` takes what a question word describes, and `everyPart` one option for each part. */
type Pointer =
  | ("the" | "this" | "it" | "these" | "a" | "one" | "with" | "numbered" | "there")
  | ("top" | "last" | "penultimate" | "fromEnd" | "next" | "previous")
  | ("whichever" | "everyPart");

/** `past` marks a remark, and `foreign` what the rest of the reader has to hear. */
type Clause =
  | "and"
  | "or"
  | "but"
  | "so"
  | "because"
  | "past"
  | "foreign"
  | "filler"
  | "ends"
  | "thatDay"
  | "aforesaid";

type Measure = "hours" | "minutes" | "km" | "miles" | "meters" | "half" | "oClock" | "am" | "pm";

export type Cue =
  | (Bound | Degree | Stance | Act | Question | Pointer | Clause | Measure)
  | ("out" | "back" | "bothWays" | "airport" | "center" | "toward")
  | `${"of" | "low" | "high"}:${Attribute}`
  | `feature:${Feature}`
  /** Asks for an option's other returns, fares or rooms. `some` are nouns that need a verb. */
  | `${"variants" | "some"}:${"outbound" | "return" | "fare" | "room" | "none"}`
  | `dayPart:${DayPart}`
  | `kind:${Kind}`
  | `carClass:${CarClass}`
  | `cabin:${Cabin}`
  /** A make of car, as a language writes it. */
  | `model:${string}`;

/** For each cue, its words and phrases with commas between. */
export type CueWords = Partial<Record<Cue, string>>;
