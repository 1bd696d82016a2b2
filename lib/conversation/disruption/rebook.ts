import { say } from "@/lib/replies/statement";
import type { Disruption, Replacement } from "@/lib/servicing/watch/disruptions";
import { type Adjustment, adjustGround } from "@/lib/servicing/watch/ground";
import { seatHeldFor } from "@/lib/servicing/watch/holds";
import { nameOf } from "@/lib/travel/offer";
import { standingOrders } from "@/lib/trips/orders";
import { journeyWith } from "../servicing/journeys";
import { quoteChange } from "../servicing/quote-change";
import type { Turn } from "../turn/turn";

/** Finds what becomes of the hotel and the car with this replacement, and says so. */
export async function adjustFor(
  turn: Turn,
  { trip, item: { offer: was } }: Disruption,
  now: Replacement,
): Promise<Adjustment[]> {
  const journey = await journeyWith(turn, trip.id);
  if (!journey || was.kind !== "flight") return [];
  const searcher = { context: turn, policy: turn.conversation.policies[trip.policy] };
  const items = standingOrders(journey).map(({ item }) => item);
  const adjustments = await adjustGround(searcher, items, { was, now });
  turn.say(
    ...adjustments.map(({ was, moved }) =>
      say(moved ? "disruption.groundMoves" : "disruption.groundStays", { name: nameOf(was) }),
    ),
  );
  return adjustments;
}

/** Opens the quote for a replacement, which takes over the held seat if that is the one. */
export async function quoteReplacement(
  turn: Turn,
  disruption: Disruption,
  option: Replacement,
  adjustments: Adjustment[],
): Promise<boolean> {
  const hold = await seatHeldFor(turn.scope, disruption);
  const held = hold?.offer.key === option.key ? hold : undefined;
  const { partId } = disruption.item;
  const moved = adjustments.flatMap((it) =>
    it.moved ? { partId: it.partId, offer: it.moved } : [],
  );
  return quoteChange(turn, {
    tripId: disruption.trip.id,
    choices: held ? moved : [{ partId, offer: option }, ...moved],
    held: held && { partId, offer: held.offer, reference: held.reference, order: held.order },
  });
}
