import { type Journey, journeysOf } from "@/lib/conversation/servicing/journeys";
import { destinationOf } from "@/lib/travel/itinerary";
import type { Reading } from "@/lib/understanding/reading";
import { type Servicing, servicingIn } from "@/lib/understanding/servicing";
import { openingContext } from "@/lib/understanding/understand";
import type { Turn } from "../turn/turn";
import { isSamePlace, journeysNamed } from "./which-journey";

export type Heard = Servicing & { journeys: Journey[]; named: Journey[] };

/** Undefined while nothing stands. */
export async function hear(turn: Turn): Promise<Heard | undefined> {
  const { scope, state, conversationId, typed } = turn;
  if (state.bookedPlans.length === 0) return undefined;
  const journeys = await journeysOf(scope.db, conversationId);
  if (journeys.length === 0) return undefined;
  const context = {
    ...openingContext(turn.today, turn.conversation.locale),
    language: state.language,
    request: state.request,
  };
  const servicing = servicingIn(typed, context);
  return { ...servicing, journeys, named: journeysNamed(state, journeys, typed, servicing.places) };
}

export function isElsewhere({ state }: Turn, { request }: Reading): boolean {
  return !isSamePlace(destinationOf(state.request), destinationOf(request));
}
