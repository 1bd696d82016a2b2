import { z } from "zod";
import type { Command, CommandOf } from "@/lib/commands/command";
import { MAX_MESSAGE_LENGTH } from "@/lib/commands/text";
import { moneySchema } from "@/lib/travel/money";
import { amenitySchema, cabinSchema, carClassSchema, kindSchema } from "@/lib/travel/offer";
import { THEMES } from "@/lib/travel/places/tables/themes";
import { clockTimeSchema, daySchema } from "@/lib/travel/time";
import type { Step } from "./step";

// What one message says, whoever parsed it. Places and hotel names are only text here: apply/
// decides which part each belongs to, and turns the intent into commands.

export const SEATS = ["aisle", "window"] as const;

const count = z.number().int().min(0);

const whenSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("day"), day: daySchema }),
  z.object({
    kind: z.literal("doubt"),
    why: z.enum(["weekday_mismatch", "day_month_order", "vague"]),
    choices: z.array(daySchema).min(1),
  }),
  z.object({
    kind: z.literal("impossible"),
    why: z.enum(["no_such_day", "past"]),
    said: z.string(),
    /** The same day next year, for one that has only just gone by. */
    day: daySchema.optional(),
  }),
]);
export type When = z.infer<typeof whenSchema>;

const dateMentionSchema = z.object({
  /** Unstated when the words do not say which end of the trip it is. */
  role: z.enum(["start", "end", "unstated"]),
  /** Set when the words tie it to one product: "check in on Friday". */
  product: kindSchema.optional(),
  when: whenSchema,
});
export type DateMention = z.infer<typeof dateMentionSchema>;

const placeMentionSchema = z.object({
  role: z.enum(["origin", "destination", "stay", "pick_up", "unstated"]),
  /** A name or code, with any region after a comma: "Portland, Maine". */
  text: z.string(),
});
export type PlaceMention = z.infer<typeof placeMentionSchema>;

const timeWishSchema = z.object({
  leg: z.enum(["outbound", "return", "both"]),
  departAfter: clockTimeSchema.optional(),
  departBefore: clockTimeSchema.optional(),
  arriveBy: clockTimeSchema.optional(),
});
export type TimeWish = z.infer<typeof timeWishSchema>;

export type Hours = Omit<TimeWish, "leg">;

const partyMentionSchema = z
  .object({
    adults: count,
    /** Adults and children together: "four of us". */
    people: count,
    children: count,
    /** As many as were given, in whole years. */
    childAges: z.array(count),
    /** Whether children under two fly on a lap. */
    onLap: z.boolean(),
    /** The counts are in addition to those already travelling: "my wife is coming too". */
    isAddition: z.boolean(),
  })
  .partial();
export type PartyMention = z.infer<typeof partyMentionSchema>;

const budgetSchema = z.object({
  covers: z.enum(["night", "flight", "flight_each", "trip", "trip_each"]),
  limit: moneySchema,
});
export type Budget = z.infer<typeof budgetSchema>;

/** A wish that a message can take back: "any airline". */
const withdrawalSchema = z.enum([
  ...(["airline", "cabin", "seat", "meal", "stars", "near", "name", "carClass"] as const),
  ...(["budget", "maxTotal", "maxNightly"] as const),
]);
export type Withdrawal = z.infer<typeof withdrawalSchema>;

export const TIME_BOUNDS = ["departAfter", "departBefore", "arriveBy"] as const;

/** A limit on the hours of one flight in hand, which a message takes back. */
const droppedTimeSchema = z.object({ leg: count, bound: z.enum(TIME_BOUNDS) });
export type DroppedTime = z.infer<typeof droppedTimeSchema>;

const detailsSchema = z
  .object({
    tripType: z.enum(["one_way", "return"]),
    /** The length of the stay. With `product`, of that product alone. */
    nights: z.object({ count, product: kindSchema.optional() }),
    /** "One more night" is 1, and "one night less" is -1. */
    extraNights: z.number().int(),
    /** Moves the whole trip by some days, or with `product` the parts of that kind. */
    shift: z.object({ days: z.number().int(), product: kindSchema.optional() }),
    /** A hotel is wanted wherever the trip spends a night. */
    isStayInEachCity: z.boolean(),
    party: partyMentionSchema,
    cabin: cabinSchema,
    airline: z.string().length(2),
    nonstop: z.boolean(),
    /** Comes with `nonstop: false`. */
    maxStops: count,
    noBasicFares: z.boolean(),
    meal: z.string().length(4),
    seat: z.enum(SEATS),
    carClass: carClassSchema,
    rooms: count,
    stars: count,
    freeCancellation: z.boolean(),
    hotelName: z.string(),
    /** The words from that name onward, in case the grammar cut it short. */
    hotelNameInFull: z.string(),
    /** A landmark or district to sleep near, or "airport". */
    landmark: z.string(),
    /** "Somewhere warm". */
    theme: z.enum(THEMES),
    /** The words correct the trip in hand ("instead", "make it") and start no other. */
    isCorrection: z.boolean(),
    /** The words discard the trip in hand and begin another: "start over, Rome on Friday". */
    startsOver: z.boolean(),
  })
  .partial();

export const intentSchema = detailsSchema.extend({
  products: z.array(kindSchema),
  droppedProducts: z.array(kindSchema),
  places: z.array(placeMentionSchema),
  dates: z.array(dateMentionSchema),

  times: z.array(timeWishSchema),
  budgets: z.array(budgetSchema),
  amenities: z.array(amenitySchema),
  droppedAmenities: z.array(amenitySchema),
  droppedTimes: z.array(droppedTimeSchema),
  withdrawn: z.array(withdrawalSchema),
  soundsPersonal: z.boolean(),
});

/** Something left out or read between the lines, which the traveler must be told. */
export type Notice = CommandOf<
  "unheard" | "note" | "offer_edit" | "offer_other_week" | "offer_airports" | "offer_separate_trip"
>;

export type Intent = z.infer<typeof intentSchema> & {
  /** What the message asks for beside any change to the plan. */
  command?: Command;
  /** How many times to run it: "undo the last two changes". */
  repeats?: number;
  notices: Notice[];
  /** What it says of single legs, stays and cars. The other fields are about the whole trip. */
  steps: Step[];
};

export type HotelWishes = Pick<
  z.infer<typeof intentSchema>,
  | "rooms"
  | "stars"
  | "freeCancellation"
  | "hotelName"
  | "hotelNameInFull"
  | "landmark"
  | "amenities"
  | "droppedAmenities"
>;

/** An intent that leaves the plan as it is. */
export function intentTo(command?: Command, notices: Notice[] = []): Intent {
  return {
    command,
    products: [],
    droppedProducts: [],
    places: [],
    dates: [],
    steps: [],
    times: [],
    budgets: [],
    amenities: [],
    droppedAmenities: [],
    droppedTimes: [],
    withdrawn: [],
    notices,
    soundsPersonal: false,
  };
}

/** The day to go by while any doubt about it is open. A vague one gives none. */
export function bestDayOf(when: When | undefined): string | undefined {
  if (when?.kind !== "doubt") return when?.day;
  return when.why === "vague" ? undefined : when.choices[0];
}

type WhyLost = CommandOf<"ask_pages">["otherwise"];

/** Words that no other command fits are looked up in the agency's pages. */
export function askPages(text: string, otherwise?: WhyLost): Command {
  const question = text.slice(0, MAX_MESSAGE_LENGTH) || "?";
  return { type: "ask_pages", question, ...(otherwise && { otherwise }) };
}

/** Set only for words that were not understood. */
export function whyLost(command: Command | undefined): WhyLost {
  return command?.type === "ask_pages" ? command.otherwise : undefined;
}
