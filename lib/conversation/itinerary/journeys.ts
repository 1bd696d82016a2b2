import { type Journey, journeysOf } from "@/lib/trips/journey";
import { wasBooked } from "@/lib/trips/status";
import type { Turn } from "../turn/turn";

/** The conversation's booked journeys. One that has never tried to book gets the traveler's others. */
export async function journeysInMind({ scope, conversation }: Turn): Promise<Journey[]> {
  const { db, organizationId } = scope;
  const { id: conversationId, userId } = conversation;
  const hasOwn = (await db.trip.count({ where: { conversationId } })) > 0;
  const where = { ownerId: userId, ...(hasOwn ? { conversationId } : { organizationId }) };
  return (await journeysOf(db, where)).filter(wasBooked);
}
