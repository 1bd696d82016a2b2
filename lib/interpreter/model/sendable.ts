import { z } from "zod";
import type { Command } from "@/lib/commands/command";
import { commandSchema } from "@/lib/commands/command";
import { languageSchema } from "@/lib/travel/language";
import type { Family, Tag } from "../lexicon/tags";
import { shapeOf } from "./strict-schema";

// What a model may send. Its schema, its prompt and the checks all come from this table.

/** A kind of word or entity that the built-in reader can find in a message. */
export type Cue = Tag | Family | `entity:${string}`;

type Row = {
  /** What the prompt says of it. */
  means: string;
  /** Set when it changes something: the words that ask for that. Empty leaves it to the values. */
  cues?: Cue[];
  /** It needs a cue even where the message has words that only the model can read. */
  needsCue?: true;
};

export const DROPPING: Cue[] = [
  ...(["not", "remove", "only", "waive", "needless", "indifferent", "tolerant"] as const),
  ...([
    "any",
    "act:no",
    "act:reject",
    "act:cancel_trip",
    "giveBack",
    "overland",
    "arranged",
    "unfit",
  ] as const),
];

const POINTING: Cue[] = [
  ...(["ordinal", "number", "last", "this", "option", "extreme", "prefer", "carClass"] as const),
  ...(["entity:shown", "entity:airline", "entity:time", "entity:money", "entity:count"] as const),
  ...(["entity:hotelName", "act:select", "act:book", "act:yes", "nonstop", "dayPart"] as const),
];

/** Null is for the built-in reader, a tap or the desk alone. Confirm is no command at all. */
export const SENDABLE: Record<Command["type"], Row | null> = {
  add_part: {
    means:
      "Adds a flight, a hotel stay or a car. A flight takes `legs`: one for one way, two for a return (the second reversed), more for several cities. Leave out what was not said: it is asked for. A hotel or car follows the flight's place and days, so give those only where they differ or there is no flight. Each further town is another stay.",
    cues: ["product", "hint", "stay", "entity:place", "entity:hotelName", "carClass"],
  },
  update_part: {
    means: "Changes wishes of a part. Flight: cabin to seat. Hotel: place to freeCancellation.",
    cues: [],
  },
  remove_part: { means: "Drops a part that is not booked.", cues: DROPPING },
  filter: {
    means:
      "Shows only options that meet a condition, in (`is`) or out (`not`). A time is the outbound's unless `leg` says otherwise.",
    cues: [],
  },
  unfilter: {
    means: "Lifts the limits on an attribute, or all of a part's filters.",
    cues: DROPPING,
  },
  add_leg: {
    means: "Adds a leg, such as the way back, in the place of `leg` or last.",
    cues: ["entity:place", "entity:dates", "entity:count", "back", "roundTrip"],
  },
  update_leg: {
    means:
      "Changes a leg's place, day or hours. The way back, stays and cars follow by themselves, so send only the leg that was spoken of. For one airport of a city, give its IATA code.",
    cues: [],
  },
  remove_leg: {
    means: "Drops a leg. Dropping the last makes a return one way.",
    cues: [...DROPPING, "oneWay", "legWord"],
    needsCue: true,
  },
  shift: {
    means:
      "Moves the whole trip, or one part, by days. With `end`, only its first or last day: 'one more night' is days 1, end 'end'.",
    cues: [],
  },
  set_party: {
    means: "The whole party after the change, with the speaker. An unknown age is null.",
    cues: [],
  },
  set_budget: { means: "A limit for the whole trip. Null lifts it.", cues: [] },
  clarify: {
    means:
      "Leaves a question open: `missing` for a field that must change to a value not yet given, `which_leg` for a day that could be of either leg.",
    cues: ["change", "move", "not", "entity:dates", "roundTrip", "back"],
  },
  start_over: {
    means: "Forgets the plan. Put it before the edits of an unrelated new trip.",
    cues: ["act:start_over", "waive", "additional", "trip"],
  },
  undo: { means: "Takes back the last change.", cues: ["act:undo", "former", "back"] },

  select: {
    means:
      "Chooses cards, one ref a part, when the traveler settles on them. Praise or a question is no choice. It buys nothing.",
    cues: [...POINTING, "same", "hint", "product"],
    needsCue: true,
  },
  unselect: { means: "Takes back a choice.", cues: [...DROPPING, "act:undo", "act:wait"] },
  reject: { means: "Never shows these cards again.", cues: DROPPING },
  filter_against: {
    means: "A filter whose value is a card's own: 'earlier than that one'.",
    cues: ["than", "prefer", "same", "before", "after"],
  },
  sort: {
    means: "Reorders the options: 'anything cheaper?'",
    cues: ["prefer", "extreme", "act:sort", "tooDear"],
  },
  show_more: { means: "More options.", cues: ["act:more", "more"] },
  show_variants: {
    means:
      "Lists each `outbound` flight to choose first, or for the card in `ref` its other `return` flights, `fare` types (an upgrade) or `room` types and rates. `none` goes back to the whole list.",
  },
  unsort: null,
  revisit: null,
  select_bundle: { means: "Chooses one of `packages`.", cues: [...POINTING, "package"] },
  ask_group_rate: { means: "Asks the hotel for a group rate.", cues: ["topic:price", "unit:room"] },
  fit_car: { means: "Fits the car's hours to the chosen flights.", cues: ["product:car"] },
  retry_search: { means: "Searches again.", cues: ["act:retry"] },
  reverse_route: {
    means: "Swaps where the flight starts and ends.",
    cues: ["back", "change", "not", "entity:place"],
  },
  flex_dates: {
    means:
      "The days are open to choice, and the cheapest is wanted: 'give or take 2 days', 'the 21st or the 22nd', 'a weekend in May' (depart on weekdays [5], 2 nights). Send it after the edits, and give those no date. `depart` or `giveOrTake` is the way out. The trip keeps its length unless `return` or `nights` is given; for an end that stays, give its own day.",
    cues: [
      "entity:dates",
      "entity:count",
      "month",
      "weekend",
      "unit",
      "anyDay",
      "leeway",
      "wh:when",
    ],
  },
  pick_days: null,

  extras: null,
  set_bags: {
    means:
      "The checked bags that they bring, in all or `isEach`; 0 is none. `isExtra`: so many more than the chosen fare has. 'Only fares with a bag' is a filter.",
    cues: ["topic:bags"],
  },
  choose_seats: {
    means:
      "Seats together, with legroom, or named `seats`. `isNone` gives seats up. Aisle or window is a wish of the flight.",
    cues: ["seatWord", "seat", "wish", "number"],
  },
  show_extras: { means: "The seat map, or what a seat or a further bag costs." },
  special_requests: {
    means:
      "Assistance or a request, such as a wheelchair, a crib or a pet that comes along. Leave out `traveler`.",
    cues: ["wish", "amenity", "want", "having"],
  },

  ask_options: {
    means:
      "Gives `attributes` of cards, or with none describes them. 'Which is…?' is a ref with `extreme` or `where`. `isComparison` says what differs, and with one ref why it costs more. An empty `attributes` is a question that no attribute answers. Once all is chosen, no refs means the whole trip.",
  },
  ask_total: {
    means:
      "What the trip comes to, in all and for each traveler. `atLowest`: with the cheapest of each.",
  },
  recommend: { means: "'Which would you take?' To accept that, select with a ref that `isPick`." },
  ask_lowest: { means: "'Is that the lowest price there is?'" },
  ask_bundles: { means: "Asks about packages." },
  ask_trip: {
    means:
      "Only when `isAtReview` or booked: what is paid and when, the reference, times and addresses, or other `attributes`, of the parts of `kinds`. `hold` is how long the price stands.",
  },
  ask_booking: {
    means: "Whether a booked trip still stands. `isReport`: 'my flight was cancelled'.",
  },
  ask_documents: { means: "The receipt, itinerary or calendar file of a booked trip." },
  ask_policy: { means: "What the travel policy allows, or why options were withheld." },
  ask_assistant: { means: "About this assistant, paying, or the traveler's data." },
  ask_pages: {
    means:
      "A travel question that no card answers, such as visas. With otherwise 'off_topic', a request that is not about travel.",
  },

  agree: { means: "'Yes', or with `toBook` 'book it'. It buys nothing.", cues: POINTING },
  decline: { means: "'No', to what was just offered.", cues: DROPPING },
  travelers: null,
  fill_travelers: null,
  review: null,
  keep: null,
  check_payment: null,

  cancel_trip: {
    means: "Asks for a quote to cancel a booked trip, or some of its parts.",
    cues: DROPPING,
    needsCue: true,
  },
  change_trip: {
    means:
      "Takes up a booked trip, before the edits that change it. Give `partIds` only for parts to be replaced with no edit: 'another hotel'.",
    cues: ["change", "move", "rebook", "putOff", "bringForward", "act:more", "entity:dates"],
  },
  which_trip: { means: "Asks which of several booked trips is meant." },
  keep_trip: { means: "Drops a change or cancellation in hand.", cues: ["keep", ...DROPPING] },
  book_separately: {
    means: "Put before edits that are a further trip beside the booked one.",
    cues: ["additional", "too", "trip", "entity:place"],
  },
  ask_exchange: null,
  cancel_leg: {
    means: "Asks to give up one direction of a booked flight.",
    cues: DROPPING,
    needsCue: true,
  },
  disruption: {
    means: "Answers `disruption`. `rank` is a replacement's number.",
    cues: [...POINTING, ...DROPPING, "keep", "rebook", "entity:dates"],
  },

  set_policy: null,
  request_exception: {
    means: "Asks for an exception to the policy. `reason` is in the traveler's own words.",
    cues: ["act:exception"],
  },
  withdraw_exception: { means: "Withdraws that request.", cues: DROPPING },
  ask_exception_status: { means: "Asks how that request stands." },
  claim_approval: { means: "'My boss said it is fine.'" },

  handoff: {
    means: "The traveler wants a person, or is fed up with this assistant.",
    cues: ["act:handoff"],
  },
  end_handoff: { means: "No longer wants a person.", cues: DROPPING },
  save_loyalty: null,
  save_home: null,
  repeat_trip: null,

  chat: { means: "A greeting, thanks, 'what can you do?', or a pause to think." },
  unheard: { means: "Words that ask for something that no command can do. Copy them to `words`." },
  note: { means: "About 'remark': the message asks for nothing, such as a story." },
  offer_other_week: null,
  offer_edit: null,
  offer_airports: {
    means:
      "Other airports would do as well: their IATA `codes`, or `around` an end for 'any nearby airport'. They are priced beside the flight's own. Send it after the edits.",
    cues: [],
  },
  offer_separate_trip: {
    means: "Someone in the party starts from another city.",
    cues: ["from", "dwells", "hails"],
    needsCue: true,
  },
};

/** Code fills these in, or they are for taps. A model never gives coordinates or an option's id. */
const HIDDEN_FIELDS = ["latitude", "optionIds", "nameInFull", "said"];

export const SENDABLE_SCHEMAS = commandSchema.options.filter(
  ({ shape }) => SENDABLE[shape.type.value],
);

export function sendableShapeOf(schema: z.ZodType): ReturnType<typeof shapeOf> {
  return shapeOf(schema, HIDDEN_FIELDS);
}

function answerWith<T extends z.ZodType>(command: T) {
  return z.object({
    language: z.enum([...languageSchema.options, "other"]),
    // The quotation comes first, so that the model finds the words before it decides on them.
    commands: z.array(z.object({ quote: z.string(), command })).max(20),
  });
}

export const ANSWER_SHAPE = sendableShapeOf(answerWith(z.union(SENDABLE_SCHEMAS)));

/** Each command is parsed apart, so that a bad one need not spoil the others. */
export const answerSchema = answerWith(z.unknown());
