import type { Trip } from "@/lib/booking/trip/trip";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Journey } from "@/lib/trips/journey";
import { journeysOf } from "@/lib/trips/journey";
import { standingOrders, standingParts } from "@/lib/trips/orders";
import { wasBooked } from "@/lib/trips/status";
import type { Turn } from "../turn/turn";

/** The conversation's journeys of which something stands, the last to be confirmed for last. */
export async function standingJourneys({ scope, conversation }: Turn): Promise<Journey[]> {
  const filter = { ownerId: conversation.userId, conversationId: conversation.id };
  return (await journeysOf(scope.db, filter)).filter((one) => standingOrders(one).length > 0);
}

/** The standing journey that a trip belongs to. With no trip named, the latest. */
export async function journeyWith(turn: Turn, tripId?: string): Promise<Journey | undefined> {
  const journeys = await standingJourneys(turn);
  return journeys.findLast(({ trips }) => !tripId || trips.some(({ id }) => id === tripId));
}

/** The conversation's booked journeys. One that has never tried to book gets its owner's others. */
export async function journeysInMind({ scope, conversation }: Turn): Promise<Journey[]> {
  const { db, organizationId } = scope;
  const { id: conversationId, userId: ownerId } = conversation;
  const hasOwn = (await db.trip.count({ where: { conversationId } })) > 0;
  const filter = hasOwn ? { ownerId, conversationId } : { ownerId, organizationId };
  return (await journeysOf(db, filter)).filter(wasBooked);
}

/** The booking whose travelers and policy a change to the journey takes over. */
export function leadTripOf(journey: Journey): Trip {
  return standingOrders(journey)[0]?.trip ?? journey.trips[0];
}

export function suggestServicing(turn: Turn, tripId: string): void {
  turn.suggest(say("servicing.tapChange", { kind: "trip" }), { type: "change_trip", tripId });
  turn.suggest(say("servicing.tapCancel", { kind: "trip" }), { type: "cancel_trip", tripId });
}

/** A tap for each part. Where there are several of a kind, it names the one. */
export function suggestEachPart(turn: Turn, journey: Journey, to: "cancel" | "change"): void {
  const parts = standingParts(journey);
  for (const { partId, kind, listing } of parts) {
    const label = say(to === "cancel" ? "servicing.tapCancel" : "servicing.tapChange", { kind });
    const isOnly = parts.every((other) => other.kind !== kind || other.partId === partId);
    turn.suggest(isOnly ? label : say("word.qualified", { label, qualifier: nameOf(listing) }), {
      type: `${to}_trip`,
      tripId: journey.id,
      partIds: [partId],
    });
  }
}
