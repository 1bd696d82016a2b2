import type { WorldOptions } from "@/sandbox/control/schema";
import { createWorld } from "@/test/support/client";

/** A Wednesday morning in Chicago, so "next Tuesday" is 16 March. */
const NOW = "2027-03-10T15:00:00Z";

/** The room cannot be undone, so it is bought after the ticket, and its rate has then expired. */
export const HOTEL_FAILS_LAST: WorldOptions = {
  suppliers: ["sabre"],
  hotelRates: "nonrefundable",
  faults: [{ on: "hotel.book", do: "rate_expired" }],
};

export type World = Awaited<ReturnType<typeof createTestWorld>>;

/** One test's own suppliers, clock and faults. Its ledger judges what really happened. */
export async function createTestWorld(url: string, options: WorldOptions) {
  const world = await createWorld(url, { seed: 1, now: NOW, ...options });
  return {
    ...world,
    /** Every order and payment with its state, sorted: `["flight ticketed", "payment captured"]`. */
    async states() {
      const { orders, payments } = await world.ledger();
      return [
        ...orders.map(({ kind, state }) => `${kind} ${state}`),
        ...payments.map(({ state }) => `payment ${state}`),
      ].sort();
    },
    async capturedMinor() {
      const { payments } = await world.ledger();
      return payments.reduce((total, { captured }) => total + captured.minor, 0);
    },
    async billedSearches() {
      return (await world.ledger()).calls.filter(({ billed }) => billed);
    },
  };
}
