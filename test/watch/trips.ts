import ICAL from "ical.js";
import type { View } from "@/lib/conversation/view/schema";
import type { WorldEvent } from "@/sandbox/control/schema";
import { bookingsIn, type Wish } from "../booking/bookings";

const reviewed = bookingsIn();

export const testApp = reviewed.app;

/** A confirmed trip in a world of its own. */
export async function booked(wish: Wish = {}) {
  const booking = await reviewed(wish);
  const { app, world, chat } = booking;
  const { trip } = await booking.confirm();
  if (trip.status !== "confirmed") throw new Error(`The trip is ${trip.status}`);
  const locatorOf = (kind: string) => trip.items.find((item) => item.kind === kind).locator;
  const eventOf = (type: WorldEvent["type"], minutes?: number) => {
    return { type, minutes, locator: locatorOf(type.split("_")[0]) };
  };
  return {
    ...booking,
    trip,
    locatorOf,
    async raise(type: WorldEvent["type"], minutes?: number) {
      await world.raise(eventOf(type, minutes));
      return chat.view();
    },
    /** Straight at the suppliers, so that the app has only its own schedule to find out by. */
    async raiseUnseen(type: WorldEvent["type"], minutes?: number) {
      const body = JSON.stringify(eventOf(type, minutes));
      const url = `${app.sandboxUrl}/worlds/${world.id}/events`;
      const answer = await fetch(url, { method: "POST", body });
      if (!answer.ok) throw new Error(await answer.text());
    },
    /** Moves the clock to so many minutes before an instant. */
    until: (at: string, minutes: number) =>
      booking.after((Date.parse(at) - world.scope.clock.now().getTime()) / 60_000 - minutes),
    tap(view: View, label: RegExp) {
      const tap = view.suggestions.find((suggestion) => label.test(suggestion.label));
      if (!tap) throw new Error(`No tap ${label} under: ${view.reply}`);
      return chat.act(tap.send.action);
    },
    accept: ({ quote }: View) =>
      chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" }),
    flightStates: async () => (await booking.orders("flight")).map(({ state }) => state),
    mails: async () => (await chat.visitor.json("/api/v1/sandbox/inbox")).mails,
    receipt: () => chat.visitor.json(`/api/v1/trips/${trip.id}/receipt`),
    async calendar() {
      const answer = await chat.visitor.request(`/api/v1/trips/${trip.id}/calendar`);
      return eventsIn(await answer.text());
    },
    async netChargeMinor() {
      const { payments } = await world.ledger();
      return payments.reduce((net, one) => net + one.captured.minor - one.refunded.minor, 0);
    },
  };
}

export function eventsIn(file: string) {
  return new ICAL.Component(ICAL.parse(file)).getAllSubcomponents("vevent").map((component) => {
    const { uid, sequence, summary, description, startDate, endDate } = new ICAL.Event(component);
    const status = component.getFirstPropertyValue("status");
    return {
      uid,
      sequence,
      summary,
      description,
      status,
      start: `${startDate}`,
      end: `${endDate}`,
    };
  });
}

export const utc = (at: string, plusMinutes = 0) =>
  new Date(Date.parse(at) + plusMinutes * 60_000).toISOString().replace(".000", "");

export const outboundOf = ({ items }) => items[0].listing.slices[0].segments;
