import { describe, expect, test } from "vitest";
import { always, DAY_MINUTES, fault, reviewedIn } from "../../booking/bookings";
import { enterAs } from "../../support/staff";
import { booked, eventsIn, outboundOf, testApp, utc } from "../trips";

const total = (amounts) => amounts.reduce((all, { minor }) => all + minor, 0);

function expectToAddUp(receipt, ledger) {
  for (const { listing, discount = { minor: 0 }, total: partTotal } of receipt.parts) {
    const lines = listing.price.lines.map(({ amount }) => amount);
    expect(total(lines) - discount.minor).toBe(partTotal.minor);
  }
  expect(total(receipt.parts.map((part) => part.total))).toBe(receipt.total.minor);
  const payments = total(receipt.payments.map(({ amount }) => amount));
  const refunds = total(receipt.refunds.map(({ amount }) => amount));
  expect(payments + receipt.dueLater.minor + receipt.noLongerDue.minor).toBe(receipt.total.minor);
  expect(payments).toBe(total(ledger.payments.map(({ captured }) => captured)));
  expect(refunds).toBe(total(ledger.payments.map(({ refunded }) => refunded)));
  expect(receipt.paid.minor).toBe(payments - refunds);
}

describe.concurrent("my trips", () => {
  test("a trip is listed, receipted and mailed to its traveler alone, until it is past", async () => {
    const { app, world, chat, trip, ...booking } = await booked({ car: "sabre" });
    const listed = async (visitor = chat.visitor) => (await visitor.json("/api/v1/trips")).trips;
    const ledger = await world.ledger();

    const [shown] = await listed();
    expect(shown).toMatchObject({ title: "Chicago to San Francisco", isUpcoming: true });
    expect(shown.parts.map(({ locator }) => locator).sort()).toEqual(
      ledger.orders.map(({ locator }) => locator).sort(),
    );
    expectToAddUp(await booking.receipt(), ledger);
    const [mail, ...others] = await booking.mails();
    expect(others).toEqual([]);
    expect(mail.subject).toBe("Your trip is confirmed: Chicago to San Francisco");
    expect(mail.text).toContain(ledger.orders[0].ticketNumbers[0]);
    expect(eventsIn(mail.attachments[0].content)).toEqual(await booking.calendar());

    const stranger = app.visitor();
    await stranger.converse({ world });
    expect(await listed(stranger)).toEqual([]);
    expect(await stranger.json("/api/v1/sandbox/inbox")).toEqual({ mails: [] });
    for (const paper of ["receipt", "calendar"]) {
      expect((await stranger.request(`/api/v1/trips/${trip.id}/${paper}`)).status).toBe(404);
    }
    await enterAs(stranger, world, "agent");
    expect(await stranger.json("/api/v1/sandbox/inbox")).toEqual({ mails: [mail] });

    await booking.after(12 * DAY_MINUTES);
    expect(await listed()).toMatchObject([{ isUpcoming: false, status: "confirmed" }]);
    const row = await app.db.trip.findUnique({ where: { id: trip.id } });
    expect(row.reconcileAt).toBeNull();
  });

  test("a cancelled trip's receipt has its refund, and its events are marked", async () => {
    const { world, chat, ...booking } = await booked();
    const before = await booking.calendar();
    await booking.accept(await chat.act({ type: "cancel_trip" }));

    const receipt = await booking.receipt();
    expectToAddUp(receipt, await world.ledger());
    expect(receipt).toMatchObject({ paid: { minor: 0 }, dueLater: { minor: 0 } });
    expect(await booking.calendar()).toMatchObject(
      before.map(({ uid, summary }) => {
        return { uid, sequence: 1, status: "CANCELLED", summary: `Cancelled: ${summary}` };
      }),
    );
    expect((await booking.mails())[0].subject).toMatch(/^Your cancellation/);
  });

  test("an overnight flight is exported in UTC, and a change updates the same event", async () => {
    const app = testApp();
    const world = await app.world({ seed: 1, now: "2027-03-10T15:00:00Z", suppliers: ["sabre"] });
    const chat = await app.visitor().converse({ world, policy: "leisure", timeZone: "Asia/Tokyo" });
    const buy = async (words: string) => {
      const { options } = await chat.say(words);
      let view = await chat.act({ type: "select", optionIds: [options[0].id] });
      if (!view.quote) view = await chat.act({ type: "travelers", ...view.sandbox.sampleManifest });
      await chat.act({ type: "confirm", quoteId: view.quote.id, paymentMethod: "pm_card_visa" });
      const [{ id }] = (await chat.visitor.json("/api/v1/trips")).trips;
      const file = await (await chat.visitor.request(`/api/v1/trips/${id}/calendar`)).text();
      return { flight: options[0], events: eventsIn(file) };
    };

    const first = await buy("JFK to LHR on March 16, nonstop, after 5pm");
    expect(first.flight.departsAt).toMatch(/^2027-03-16T.*-04:00$/);
    expect(first.flight.arrivesAt).toMatch(/^2027-03-17T.*(Z|\+00:00)$/);
    const timesOf = ({ flight }) => ({ start: utc(flight.departsAt), end: utc(flight.arrivesAt) });
    expect(first.events).toMatchObject([{ ...timesOf(first), sequence: 0, status: "CONFIRMED" }]);

    const second = await buy("change my flight to March 18");
    const [{ uid }] = first.events;
    expect(second.events).toMatchObject([{ ...timesOf(second), uid, status: "CONFIRMED" }]);
    expect(second.events[0].sequence).toBeGreaterThan(0);
  });

  test("a failed booking is mailed in the traveler's language, with no calendar", async () => {
    const app = testApp();
    const booking = await reviewedIn(app, { hotel: null });
    await booking.chat.say("gracias, está bien así");
    await booking.confirm([fault("flight.hold", "sold_out")]);

    const { mails } = await booking.chat.visitor.json("/api/v1/sandbox/inbox");
    expect(mails).toMatchObject([{ attachments: [] }]);
    expect(mails[0].subject).toMatch(/^Tu reserva no se completó/);
    expect(await booking.chat.visitor.json("/api/v1/trips")).toEqual({ trips: [] });
  });

  test("'am I actually booked?' is answered by the suppliers, in any conversation", async () => {
    const { world, chat, trip, ...booking } = await booked();
    const reads = async () => (await booking.calls("hotel.read")).length;
    const before = await reads();

    const { reply } = await chat.say("am I actually booked?");
    expect(await reads()).toBe(before + 1);
    expect(reply).toMatch(/trip is confirmed.*Sabre shows right now/s);
    expect(reply).toContain(trip.items[0].ticketNumbers[0]);

    await world.faults([always("hotel.read", "http_500")]);
    const blind = await chat.say("is it confirmed?");
    expect(blind.reply).toContain(`${booking.locatorOf("hotel")}: Sabre did not answer`);
    expect(blind.reply).not.toMatch(/confirmed/);

    await world.faults([]);
    await booking.raiseUnseen("hotel_lost_booking");
    const other = await chat.visitor.converse({ world });
    const elsewhere = await other.say("am I booked");
    expect(elsewhere.reply).toContain(`cancelled, locator ${booking.locatorOf("hotel")}`);
    expect(elsewhere.messages.at(-1).links.map(({ href }) => href)).toContain(`/c/${chat.id}`);
    expect((await chat.view()).reply).toMatch(/no longer shows your booking/);
  });

  test("asking for a receipt or a calendar gives links that work", async () => {
    const { chat, trip } = await booked({ hotel: null });
    for (const words of [
      "receipt, and put it in my calendar",
      "necesito la factura",
      "请给我收据",
    ]) {
      const { messages } = await chat.say(words);
      const [receipt, calendar] = messages.at(-1).links.map(({ href }) => href);
      expect(receipt).toBe(`/trips/${trip.id}/receipt`);
      const [event] = eventsIn(await (await chat.visitor.request(calendar)).text());
      expect(event).toMatchObject({ start: utc(outboundOf(trip)[0].departure.at), sequence: 0 });
    }
  });
});
