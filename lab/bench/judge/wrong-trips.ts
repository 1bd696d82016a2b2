import { unboughtParts } from "../../judge/itinerary/asked";
import { obstaclesTo } from "../../judge/itinerary/obstacles";
import { tripAgreedIn } from "./agreed-trip";
import type { JudgeInput } from "./score";
import { isBooked, ordersFor } from "./strandings";

/** How a booked trip cannot be taken, or is not the one asked for, with no warning given. */
export function wrongTrips(input: JudgeInput): string[] {
  if (!isBooked(input)) return [];
  const { agreements, asked = [], revisions, ledger } = input;
  const parts = (tripAgreedIn(input)?.parts ?? []).flatMap(({ partId, listing }) => {
    const [order] = ordersFor(listing, ledger.orders);
    return order ? { partId, order } : [];
  });
  const travelers = agreements.flatMap((agreement) => agreement.travelers);
  const warnings = agreements.flatMap((agreement) => agreement.warnings);
  const orders = parts.map(({ order }) => order);
  return [
    ...obstaclesTo(parts, travelers, warnings).map(({ detail }) => detail),
    ...unboughtParts(asked, revisions, orders),
  ].map((detail) => `${detail}.`);
}
