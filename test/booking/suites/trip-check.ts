import { describe, expect, test } from "vitest";
import { acceptQuote } from "@/lib/booking/checkout/accept-quote";
import { startTrip } from "@/lib/booking/engine/trip-control";
import { openQuoteOf } from "@/lib/booking/quote-store";
import { readMigrations } from "@/lib/platform/database/migrate";
import { accepted, type Booking, quotedAgain } from "../bookings";
import { reviewed } from "./one-app";

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

async function verdictsIn({ chat }: Booking) {
  const { events } = await chat.audit();
  return events
    .filter(({ data }) => data.node === "trip_check")
    .map(({ data }) => [data.verdict, ...data.reasons].join(" "));
}

/** Names the only traveler again, with another birth date. */
function bornOn({ chat, review }: Booking, day: string) {
  const { contact, travelers } = review.sandbox.sampleManifest;
  return chat.act({ type: "travelers", contact, travelers: [{ ...travelers[0], bornOn: day }] });
}

describe.concurrent("the trip check", () => {
  test("a trip confirmed in two conversations stops the second time, until that is accepted", async () => {
    const first = await reviewed();
    const second = await quotedAgain(first);
    const { trip } = await first.confirm();

    const stopped = await second.confirm();

    expect(stopped.trip).toBeNull();
    expect(stopped.reply).toContain(trip.items[0].locator);
    expect((await first.world.ledger()).orders).toHaveLength(2);
    expect(await verdictsIn(first)).toEqual(["passed", "passed"]);

    const { quote } = await second.chat.act({ type: "review" });
    await second.chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });

    expect(codesOf(quote)).toEqual(["already_booked", "already_booked"]);
    expect((await first.world.ledger()).orders).toHaveLength(4);
    expect(await verdictsIn(second)).toEqual([
      "passed",
      "blocked already_booked already_booked",
      "partial already_booked already_booked",
      "partial already_booked already_booked",
    ]);
  });

  test("of two Confirms that race in two conversations, one buys", async () => {
    const first = await reviewed();
    const second = await quotedAgain(first);
    const { scope } = first.world;
    const accept = ({ chat, quote }: Booking) => {
      const confirm = { conversationId: chat.id, quoteId: quote.id, paymentMethod: "pm_card_visa" };
      return scope.db.$transaction((tx) => acceptQuote(tx, scope, confirm));
    };

    const outcomes = await Promise.all([accept(first), accept(second)]);
    await startTrip(scope, outcomes.flatMap(({ tripIds = [] }) => tripIds)[0]);
    await first.after(1);

    expect(outcomes.map(({ kind, reason }) => reason ?? kind).sort()).toEqual([
      "accepted",
      "trip_check",
    ]);
    expect((await first.world.ledger()).orders).toHaveLength(2);
  });

  test("a trip that is still being booked counts, and one that was undone does not", async () => {
    const first = await reviewed();
    const second = await quotedAgain(first);
    await first.world.faults([{ on: "hotel.book", do: "sold_out" }]);
    const tripId = await accepted(first);
    const confirm = { type: "confirm", quoteId: second.quote.id, paymentMethod: "pm_card_visa" };

    expect((await second.chat.act(confirm)).reply).toMatch(/already being booked/);

    await startTrip(first.world.scope, tripId);
    expect((await first.after(1)).trip.status).toBe("rolled_back");
    expect(codesOf((await quotedAgain(first)).quote)).toEqual([]);
  });

  test("a driver of 19 gets no quote, and one of 23 is warned of the fee", async () => {
    const booking = await reviewed({ hotel: null, car: "sabre" });

    const refused = await bornOn(booking, "2008-01-01");
    const warned = await bornOn(booking, "2004-01-01");

    expect(refused.quote).toBeNull();
    expect(refused.reply).toMatch(/at 19.*usual 21/);
    expect(codesOf(warned.quote)).toContain("young_driver_fee");
  });

  test("a teenager alone gets no quote", async () => {
    const booking = await reviewed({ hotel: null });

    expect((await bornOn(booking, "2012-01-01")).quote).toBeNull();
    expect((await verdictsIn(booking)).at(-1)).toBe("blocked child_alone");
  });

  test("a change is checked against the parts that it keeps, and not those that it replaces", async () => {
    const booking = await reviewed();
    await booking.confirm();
    const { chat } = booking;

    const { options } = await chat.say("change my hotel to March 23 to March 26");
    const hotel = options.find(({ kind }) => kind === "hotel");
    const { quote } = await chat.act({ type: "select", optionIds: [hotel.id] });

    expect(quote.purpose).toBe("change");
    expect(codesOf(quote)).toEqual(["stay_after_departure", "no_bed"]);
  });

  test("a quote that was stored without warnings is migrated", async () => {
    const { app, chat, quote } = await reviewed();
    const { sql } = (await readMigrations()).find(({ name }) => name.endsWith("quote_warnings"));
    await app.db
      .$executeRaw`UPDATE "Quote" SET content = content - 'warnings' WHERE id = ${quote.id}`;

    await app.db.$executeRawUnsafe(sql);

    expect(await openQuoteOf(app.db, chat.id)).toMatchObject({ id: quote.id, warnings: [] });
  });
});
