import { say } from "@/lib/replies/statement";
import type { Disruption, Replacement } from "@/lib/servicing/watch/disruptions";
import { type Adjustment, adjustGround } from "@/lib/servicing/watch/ground";
import { seatHeldFor } from "@/lib/servicing/watch/holds";
import { nameOf } from "@/lib/travel/offer";
import { journeyWith, quoteChange } from "../servicing/quotes";
import type { Turn } from "../turn/turn";

/** Finds what becomes of the hotel and the car with this replacement, and says so. */
export async function adjustFor(
  turn: Turn,
  { trip, item: { offer: was } }: Disruption,
  now: Replacement,
): Promise<Adjustment[]> {
  const journey = await journeyWith(turn, trip.id);
  if (!journey || was.kind !== "flight") return [];
  const shopper = { context: turn, policy: turn.conversation.policies[trip.policy] };
  const items = journey.holdings.map(({ item }) => item);
  const adjustments = await adjustGround(shopper, items, { was, now });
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
  const moved = adjustments.flatMap((adjustment) => adjustment.moved ?? []);
  return quoteChange(turn, {
    tripId: disruption.trip.id,
    kinds: ["flight", ...moved.map(({ kind }) => kind)],
    offers: held ? moved : [option, ...moved],
    held: held && {
      partId: disruption.item.partId,
      offer: held.offer,
      reference: held.reference,
      order: held.order,
    },
  });
}
