import type { PolicyView, View } from "@/lib/conversation/view/schema";
import { openConversation } from "../api/conversations";
import type { Answer } from "../api/request";
import { createWorld } from "../api/sandbox";
import { recall, remember } from "../ui/storage";

const TOUR_KEY = "holdfast.tour";

// A non-refundable room is bought after the ticket, so its failure forces a void.
const RIGGED_WORLD = {
  suppliers: ["sabre"],
  hotelRates: "nonrefundable",
  latencyMs: 700,
  writeLatencyMs: 600,
  faults: [{ on: "hotel.book", do: "rate_expired" }],
};

/** Opens a conversation in a world of its own, in which the first hotel booking fails. */
export async function openTour(policy: PolicyView["name"]): Promise<Answer<View>> {
  const world = await createWorld(RIGGED_WORLD);
  if (world.kind !== "ok") return world;
  remember("localStorage", TOUR_KEY, world.value.id);
  return openConversation({ policy, world: world.value.id });
}

export type TourStep = "choose" | "confirm" | "watch" | "recover";

/** Null outside the tour, and once a trip has been booked in it. */
export function tourStepOf({ sandbox, messages, trip, quote, options }: View): TourStep | null {
  if (!sandbox || sandbox.world !== recall("localStorage", TOUR_KEY)) return null;
  const failed = messages.find((message) => message.trip?.status === "rolled_back")?.trip;
  if (failed) return (trip === null || trip.id === failed.id) && !quote ? "recover" : null;
  if (trip) return trip.status === "booking" ? "watch" : null;
  if (quote) return "confirm";
  return options.length > 0 ? "choose" : null;
}
