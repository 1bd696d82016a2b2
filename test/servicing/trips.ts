import { expect } from "vitest";
import { isLiveAt } from "@/lab/judge/history";
import { verifyAuditFile } from "@/lib/audit/verify";
import type { View } from "@/lib/conversation/view/schema";
import { type Booking, bookingsIn, type Wish } from "../booking/bookings";

const reviewed = bookingsIn();

/** A confirmed trip in a world of its own. */
export async function booked(wish: Wish = {}) {
  const booking = await reviewed(wish);
  const { chat, world } = booking;
  const { trip } = await booking.confirm();
  expect(trip.status).toBe("confirmed");
  return {
    ...booking,
    trip,
    async accept({ quote }: View, faults = []) {
      await world.faults(faults);
      return chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });
    },
    /** Chooses the first option of each kind that has no choice yet. */
    choose(view: View) {
      const optionIds = view.wanted.map((kind) => {
        const options = view.options.filter((option) => option.kind === kind);
        return (options.find(({ id }) => view.selected.includes(id)) ?? options[0]).id;
      });
      return chat.act({ type: "select", optionIds });
    },
    async states() {
      return (await world.ledger()).orders.map(({ kind, state }) => `${kind} ${state}`);
    },
    async refunded() {
      return (await world.ledger()).payments.reduce((sum, { refunded }) => sum + refunded.minor, 0);
    },
    agrees: () => agrees(booking),
  };
}

/** Fails unless exactly what the traveler is shown as booked is live, and is what they have paid for. */
async function agrees({ chat, world, app }: Booking) {
  const [view, ledger, audit] = await Promise.all([chat.view(), world.ledger(), chat.audit()]);
  const shown = view.standing.flatMap(({ items }) => items.filter(({ isEnded }) => !isEnded));
  const live = ledger.orders.filter((order) => isLiveAt(order, Infinity));
  expect(live.map(({ locator }) => locator).sort()).toEqual(
    shown.map(({ locator }) => locator).sort(),
  );

  const states = audit.events.filter(({ data }) => data.charged);
  const charged = new Map(states.map(({ data }) => [data.tripId, data.charged.minor]));
  expect([...charged.values()].reduce((sum, minor) => sum + minor, 0)).toBe(
    ledger.payments.reduce(
      (sum, { captured, refunded }) => sum + captured.minor - refunded.minor,
      0,
    ),
  );
  expect(verifyAuditFile(Buffer.from(JSON.stringify(audit))).kind).toBe("whole");
  expect(
    await app.db.trip.count({ where: { conversationId: chat.id, dueAt: { not: null } } }),
  ).toBe(0);
  return view;
}

export const lastSaid = (view: View, count = 2) =>
  view.messages
    .slice(-count)
    .map(({ text }) => text)
    .join("\n");
