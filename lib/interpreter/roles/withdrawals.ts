import { amenitySchema } from "@/lib/travel/offer";
import type { Item } from "../grammar/entities";
import type { DroppedTime, Intent, Withdrawal } from "../intent/intent";
import { TIME_BOUNDS } from "../intent/intent";
import { wishesInHand } from "../intent/trip-in-hand";
import { choiceOf, is } from "../words/word";
import {
  clauseAround,
  cueBefore,
  holds,
  isNegated,
  isQuestion,
  type Message,
  productAround,
} from "./message";
import { limitsLeg, limitsOf, type Wish, wishNamedBy, wishValuedBy } from "./wish-words";

// What a message takes out of the request. Only a wish that was made can be withdrawn.

type Stances = Pick<Intent, "nonstop" | "freeCancellation" | "droppedAmenities">;
type Dropped = { wish: Wish; item: Item; at: number };

/** "Any airline", "no budget", "not Delta", "the hotel doesn't matter". */
function wishLeftOpen(message: Message, item: Item, at: number): Wish | undefined {
  if (holds(item, "airline") && isNegated(message, at)) return "airline";
  if (is(item, "cabin") && isNegated(message, at)) return "cabin";
  if (is(item, "center")) return "near";
  const isAny = is(message.items[at - 1], "any");
  if (is(item, "hint:car")) return isAny && !isQuestion(message) ? "carClass" : undefined;
  if (is(item, "product:hotel")) {
    const clause = clauseAround(message, at);
    const isOfPart = clause.some((it) => wishNamedBy(it) ?? wishValuedBy(it));
    return isAny || (!isOfPart && clause.some((it) => is(it, "indifferent"))) ? "name" : undefined;
  }
  const wish = wishNamedBy(item);
  // "Any seats left?" and "no seat for the baby" are about tickets.
  if (wish === "seat") return isAny && !isQuestion(message) ? wish : undefined;
  if (is(item, "asking")) return undefined;
  return wish && (isAny || is(cueBefore(message, at), "not", "remove")) ? wish : undefined;
}

/** The limits on the leg and the end that the clause speaks of, or all where it names none. */
function timesDroppedAt(message: Message, { item, at }: Dropped): DroppedTime[] {
  const legs = wishesInHand(message.context).flight?.legs ?? [];
  const clause = clauseAround(message, at);
  const [isBack, isOut, isLanding, isLeaving] = [
    clause.some((it) => is(it, "back", "roundTrip")),
    clause.some((it) => is(it, "outbound")),
    clause.some((it) => is(it, "arrive", "by") || it.text === "到"),
    clause.some((it) => is(it, "leave", "after")) || is(item, "dayPart"),
  ];
  const isValue = wishValuedBy(item) !== undefined;
  return legs.flatMap((wish, leg) => {
    if (isBack !== isOut && leg !== (isBack ? Math.max(legs.length - 1, 1) : 0)) return [];
    if (isValue && !limitsLeg(item, wish)) return [];
    return TIME_BOUNDS.filter(
      (bound) => wish[bound] && (isLanding === isLeaving || isLanding === (bound === "arriveBy")),
    ).map((bound) => ({ leg, bound }));
  });
}

/** "The hotel budget" leaves the limit on the fare. */
function limitsDroppedAt(message: Message, { item, at }: Dropped): Withdrawal[] {
  if (item.entity?.type === "money") return limitsOf(message, item.entity.amount);
  const { flight, hotel } = wishesInHand(message.context);
  const product = productAround(message, at);
  if (product === "hotel" && hotel?.maxNightly) return ["maxNightly"];
  return product === "flight" && flight?.maxTotal ? ["maxTotal"] : ["budget"];
}

function withdrawnAt(message: Message, dropped: Dropped): Withdrawal[] {
  const { wish } = dropped;
  if (wish === "budget") return limitsDroppedAt(message, dropped);
  const hasOwnField =
    wish === "times" || wish === "amenity" || wish === "nonstop" || wish === "freeCancellation";
  return hasOwnField ? [] : [wish];
}

/** `waived` are the positions of wishes given up, and `said` what the other words wish for. */
export function withdrawalsIn(
  message: Message,
  waived: number[],
  said: Stances,
): Stances & Pick<Intent, "withdrawn" | "droppedTimes"> {
  const { flight, hotel, car, budget } = wishesInHand(message.context);
  const made = {
    ...flight,
    ...hotel,
    ...car,
    budget: budget ?? flight?.maxTotal ?? hotel?.maxNightly,
  };
  const dropped = message.items.flatMap((item, at): Dropped[] => {
    const wish = waived.includes(at)
      ? (wishValuedBy(item) ?? wishNamedBy(item))
      : wishLeftOpen(message, item, at);
    return wish ? [{ wish, item, at }] : [];
  });
  const of = (wish: Wish): Dropped[] => dropped.filter((it) => it.wish === wish);
  const unset = (wish: Wish): false | undefined => (of(wish).length > 0 ? false : undefined);
  const withdrawn = new Set(dropped.flatMap((it) => withdrawnAt(message, it)));
  const amenities = of("amenity").flatMap(
    ({ item }) => choiceOf(item, "amenity", amenitySchema.options) ?? [],
  );
  return {
    withdrawn: [...withdrawn].filter((wish) => made[wish]),
    droppedTimes: of("times").flatMap((it) => timesDroppedAt(message, it)),
    droppedAmenities: [...said.droppedAmenities, ...amenities],
    nonstop: said.nonstop ?? unset("nonstop"),
    freeCancellation: said.freeCancellation ?? unset("freeCancellation"),
  };
}
