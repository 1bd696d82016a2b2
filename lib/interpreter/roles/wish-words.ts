import { toDecimal } from "@/lib/travel/money";
import type { Leg } from "@/lib/travel/plan";
import type { Item } from "../grammar/entities";
import type { Withdrawal } from "../intent/intent";
import { TIME_BOUNDS } from "../intent/intent";
import { wishesInHand } from "../intent/trip-in-hand";
import type { Family, Tag } from "../lexicon/tags";
import { is, textOf } from "../words/word";
import { holds, type Message } from "./message";

// Which wish a word speaks of: by its name ("the airline") or by its value ("Delta").

export type Wish = Withdrawal | "times" | "amenity" | "nonstop" | "freeCancellation";

const NAMES: [Tag, Wish][] = [
  ["airlineWord", "airline"],
  ["cabinWord", "cabin"],
  ["seatWord", "seat"],
  ["unit:star", "stars"],
  ["budget", "budget"],
  ["topic:price", "budget"],
  ["timeOfDay", "times"],
];

const VALUES: [Tag | Family, Wish][] = [
  ["nonstop", "nonstop"],
  ["freeCancellation", "freeCancellation"],
  ["amenity", "amenity"],
  ["cabin", "cabin"],
  ["seat", "seat"],
  ["meal", "meal"],
  ["carClass", "carClass"],
  ["dayPart", "times"],
];

export function wishNamedBy(item: Item | undefined): Wish | undefined {
  return NAMES.find(([tag]) => is(item, tag))?.[1];
}

export function wishValuedBy(item: Item | undefined): Wish | undefined {
  const entity = item?.entity;
  if (!entity) return VALUES.find(([tag]) => is(item, tag))?.[1];
  if (entity.type === "count") return entity.unit === "star" ? "stars" : undefined;
  if (holds(item, "time")) return "times";
  if (holds(item, "money")) return "budget";
  if (holds(item, "airline")) return "airline";
  if (holds(item, "hotelName")) return "name";
  return holds(item, "landmark") ? "near" : undefined;
}

const HOUR = 60;
const DAY_PART_STARTS = { morning: "05:00", noon: "11:00", afternoon: "12:00", evening: "17:00" };

/** Whether this hour or part of the day could be what limits a flight. */
export function limitsLeg(item: Item, leg: Leg): boolean {
  const { entity } = item;
  if (entity?.type !== "time") {
    const starts = Object.entries(DAY_PART_STARTS);
    return starts.some(([part, at]) => textOf(item, "dayPart") === part && leg.departAfter === at);
  }
  const bounds = TIME_BOUNDS.map((bound) => {
    const [hour = Number.NaN, minute = 0] = leg[bound]?.split(":").map(Number) ?? [];
    return hour * HOUR + minute;
  });
  const [from = 0, to = 0, landing = 0] = bounds;
  // "Around 9" was kept as a window, and "downtown by 10" as an earlier landing.
  const said = [...bounds, (from + to) / 2, landing + HOUR];
  return said.some((it) => it === entity.minutes || it === entity.minutes + 12 * HOUR);
}

/** The limits in hand that are of this amount. */
export function limitsOf({ context }: Message, amount: number): Withdrawal[] {
  const { flight, hotel, budget } = wishesInHand(context);
  const limits = [
    ["maxNightly", hotel?.maxNightly],
    ["maxTotal", flight?.maxTotal],
    ["budget", budget],
  ] as const;
  return limits.flatMap(([wish, it]) => (it && Number(toDecimal(it)) === amount ? wish : []));
}

/** Whether the request holds the very value that an item gives. */
export function isInHand(message: Message, item: Item): boolean {
  const { flight, hotel, car } = wishesInHand(message.context);
  const { entity } = item;
  const wish = wishValuedBy(item);
  if (entity?.type === "money") return limitsOf(message, entity.amount).length > 0;
  if (entity?.type === "airline") return flight?.airline === entity.code;
  if (entity?.type === "count") return hotel?.stars === entity.count;
  switch (wish) {
    case "times":
      return Boolean(flight?.legs.some((leg) => limitsLeg(item, leg)));
    case "amenity":
      return Boolean(hotel?.amenities?.some((it) => is(item, `amenity:${it}`)));
    case "cabin":
    case "seat":
    case "meal":
      return flight?.[wish] === textOf(item, wish);
    case "carClass":
      return car?.carClass === textOf(item, wish);
    case "near":
    case "name":
    case "freeCancellation":
      return Boolean(hotel?.[wish]);
    default:
      return Boolean(flight?.nonstop);
  }
}
