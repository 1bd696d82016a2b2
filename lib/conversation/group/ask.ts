import { review } from "../checkout/review";
import { refreshResults } from "../planning/refresh-results";
import { reportTrouble } from "../planning/report";
import { isBooked } from "../state";
import type { Turn } from "../turn/turn";
import { seekGroupRate } from "./seek";

/** The traveler's own request for a group rate, by tap or in words. */
export async function askForGroupRate(turn: Turn): Promise<void> {
  const { state } = turn;
  // The hotels are asked to beat today's prices, and these may have been on screen for hours.
  if (state.aisles.hotel && !isBooked(state)) {
    for (const result of await refreshResults(turn, { hotel: {} })) reportTrouble(turn, result);
  }
  await seekGroupRate(turn, true);
  await review(turn);
}
