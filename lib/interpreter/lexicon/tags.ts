import type { Amenity, Cabin, CarClass, Kind } from "@/lib/travel/offer";
import type { Theme } from "@/lib/travel/places/tables/themes";
import type { Extreme, Preference } from "@/lib/travel/preference";

// What a word can mean. The lexicons give each language's words for these, and the grammar knows
// only the tags.

type Punctuation = "stop" | "question" | "comma" | "dash" | "slash" | "colon" | "dot" | "bracket";

/** `dayArticle` stands before a day's number; `measure` between a Chinese number and its noun. */
type Determiner = "the" | "dayArticle" | "a" | "my" | "this" | "next" | "last" | "any" | "measure";

type Link =
  | ("from" | "to" | "until" | "between" | "in" | "at" | "on" | "of" | "for" | "with" | "near")
  | (
      | "before"
      | "after"
      | "by"
      | "around"
      | "via"
      | "and"
      | "but"
      | "or"
      | "onward"
      | "not"
      | "only"
    );

/** Said of a booked trip. `giveBack` is a word for cancelling that is no command to. */
type Servicing =
  "booking" | "rebook" | "giveBack" | "keep" | "additional" | "putOff" | "bringForward";

/** `having` leads to what a room or a traveler has: "that has", "bring". */
type Verb =
  | Servicing
  | ("go" | "leave" | "arrive" | "back" | "outbound" | "start" | "stay" | "joining")
  | ("checkIn" | "checkOut" | "pickUp" | "dropOff" | "add" | "remove" | "change" | "move" | "want")
  | "having";

/** `hence` is "from now"; `ahead` is the "in" of "in two weeks". */
type TimeWord =
  | (
      | "hence"
      | "ahead"
      | "weekend"
      | "anyDay"
      | "sameDay"
      | "thatDay"
      | "daySign"
      | "minutes"
      | "monthAfter"
      | "eachEnd"
      | "atStart"
      | "leeway"
    )
  | ("am" | "pm" | "oClock" | "half");

type PartyWord =
  | ("self" | "we" | "alone" | "couple" | "partyOf" | "ofUs" | "twins" | "both" | "plural")
  | ("aged" | "old" | "lap" | "ownSeat" | "ownRoom" | "more" | "fewer" | "enough");

/** `below` is an `atMost` that leaves out the number itself. */
type TripWord =
  | ("oneWay" | "roundTrip" | "nonstop" | "stopsAllowed" | "noBasic" | "freeCancellation")
  | ("package" | "trip" | "leisure" | "airlineWord" | "airport" | "center" | "somewhere")
  | ("cabinWord" | "seatWord" | "stopWord" | "limitWord" | "below")
  | ("atMost" | "atLeast" | "budget" | "perNight" | "perPerson" | "inTotal" | "ordinalSign");

/**
 * `lodging` ends or begins a hotel's name, and `inn` is one that is seldom a common noun. `wish`
 * is what we cannot arrange, `transport` what we do not sell, and `elsewhere` is not travel at all.
 */
type Noun =
  | ("lodging" | "inn" | "brand" | "called" | "descriptor" | "option" | "place" | "landmark")
  | ("wish" | "transport" | "elsewhere" | "townWord" | "timeOfDay");

/**
 * `asking` opens a question and `polite` a request. `homonym` is a month or weekday that is another
 * word too. `filler` is known and means nothing to us, which is what tells it from a name.
 */
type Manner =
  | ("asking" | "polite" | "please" | "copula" | "pluralCopula")
  | ("exists" | "seek" | "homonym" | "filler");

/**
 * Ways to give up a wish. `waive` is "forget", `needless` "no need to" and `indifferent` "doesn't
 * matter". `tolerant` is "I don't mind", which may as well accept what follows. `waived` is in no
 * lexicon: it stands where a wish that was given up had been.
 */
type Waiver = "waive" | "needless" | "indifferent" | "tolerant" | "waived";

/** `arranged` is "taken care of", `hosted` "putting me up", and `carless` "I won't be driving". */
type Provision = "arranged" | "hosted" | "carless" | "afterAll";

/** `someone` is not the speaker, and `dwells` somewhere. `thither` makes that the place to go. */
type Whereabouts = "someone" | "dwells" | "thither";

/**
 * Words of a remark beside the trip. `bygone` is a verb of the past and `lastTime` an adverb,
 * `hails` is "I'm from", `absent` "isn't coming", and `occasion` a meeting or a wedding. `unfit`
 * is "doesn't work".
 */
type Remark =
  "bygone" | "lastTime" | "hails" | "absent" | "occasion" | "than" | "tooDear" | "unfit";

/**
 * Words for a trip of several parts. `entry` and `exit` are the "into" and "out of" of an open jaw,
 * `leading` and `trailing` the Chinese "first" and "last" of some nights, and `handBack` returns a
 * car only where one is spoken of. `former` is "what we had", and `thence` "from there".
 */
type ItineraryWord =
  | ("dayTrip" | "halves" | "tripEnd" | "cutShort" | "unchanged")
  | ("untilThen" | "weekPart" | "arrivalNight" | "departureNight")
  | (
      | "legWord"
      | "entry"
      | "exit"
      | "overland"
      | "stopover"
      | "handBack"
      | "unaccompanied"
      | "divide"
      | "thence"
    )
  | ("too" | "each" | "rest" | "insteadOf" | "same" | "praise" | "former" | "leading" | "trailing");

export type Unit =
  | ("adult" | "child" | "infant" | "person" | "ticket" | "companion" | "room" | "star")
  | ("night" | "day" | "week" | "fortnight" | "month" | "year" | "stop" | "other");

type SpokenAct =
  | ("sort" | "undo" | "reverse")
  | ("documents" | "disrupted")
  | ("greeting" | "thanks" | "help" | "yes" | "no" | "book" | "start_over" | "retry" | "handoff")
  | ("trip_status" | "cancel_trip" | "policy_question" | "general_question" | "more" | "wait")
  | ("select" | "show" | "reject" | "compare" | "corporate" | "leisure" | "exception");

type Values = {
  number: number;
  ordinal: number;
  month: number;
  /** 1 is Monday. */
  weekday: number;
  dayOffset: number;
  weekOffset: number;
  /** Chinese 下 in 下周二: it names a week only before a weekday or the word for week. */
  weekPrefix: number;
  monthOffset: number;
  /** Days from a day that is understood: "the night before" is -1, and "the week after" 7. */
  step: number;
  /** "12-25", or a name that grammar/holidays.ts knows. */
  holiday: string;
  monthPart: "early" | "mid" | "late";
  dayPart: "morning" | "noon" | "afternoon" | "evening";
  unit: Unit;
  currency: string;
  product: Kind;
  /** A word that means the product only when nothing points elsewhere: "tickets", "house". */
  hint: Kind;
  cabin: Cabin;
  amenity: Amenity;
  meal: string;
  seat: "aisle" | "window";
  carClass: CarClass;
  /** Moves a date when a length follows, and means something else alone: 晚一天. */
  shift: 1 | -1;
  airline: string;
  /** An airline's name that is an everyday word or a place too. */
  maybeAirline: string;
  theme: Theme;
  act: SpokenAct;
  prefer: Preference;
  extreme: Extreme;
  topic: "bags" | "cancellation" | "price" | "stops" | "location" | "payment";
  wh: "where" | "when" | "howMany" | "howLong";
};

export type Family = keyof Values;

export type Tag =
  | (Punctuation | Determiner | Link | Verb | TimeWord | PartyWord | TripWord | Noun | Manner)
  | (Waiver | Provision | Whereabouts | Remark | ItineraryWord)
  | { [F in Family]: `${F}:${Values[F]}` }[Family];

/** For each tag, its words and phrases with commas between. */
export type Lexicon = Partial<Record<Tag, string>>;

/** Tags a run of words with rising values: the months from 1, the numbers from 0. */
export function series(family: Family, first: number, phrases: string, step = 1): Lexicon {
  return Object.fromEntries(
    phrases.split(";").map((words, index) => [`${family}:${first + index * step}`, words]),
  );
}
