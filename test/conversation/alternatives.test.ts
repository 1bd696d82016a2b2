import { expect, test } from "vitest";
import { chatsIn, confirm, ofKind, quoteFirst, TRIP } from "./chats";

const open = chatsIn();

async function failedTrip(fault, options = {}) {
  const opened = await open({ suppliers: ["sabre"], ...options });
  const quoted = await quoteFirst(opened.chat, await opened.chat.say(TRIP));
  const searches = await opened.billed();
  await opened.world.faults([fault]);
  return { ...opened, quoted, searches, failed: await confirm(opened.chat, quoted) };
}

test.each([
  ["hotel", "hotel.book", /a similar room at .* is (\$[\d.,]+ (more|less)|the same price)/],
  ["flight", "flight.hold", /verified alternative/],
])("a sold-out %s gives way to alternatives that need a new Confirm", async (kind, on, told) => {
  const { chat, world, quoted, failed, billed, searches } = await failedTrip({
    on,
    do: "sold_out",
  });
  const lost = quoted.selected.find((id) => id.startsWith(kind));
  expect(failed).toMatchObject({ stage: "settled", quote: null, trip: { status: "rolled_back" } });
  expect(failed.reply).toMatch(told);
  expect(failed.options.map(({ id }) => id)).not.toContain(lost);
  expect(await billed()).toEqual(searches);

  const requoted = await chat.act({ type: "select", optionIds: [ofKind(failed, kind)[0].id] });
  expect((await world.ledger()).payments).toHaveLength(1);
  expect((await confirm(chat, requoted)).trip.status).toBe("confirmed");
  const captures = (await world.ledger()).payments.filter(({ state }) => state === "captured");
  expect(captures.map(({ captured }) => captured)).toEqual([requoted.quote.dueNow]);
});

test("a fare that rises after the quote is put to the traveler again at its new price", async () => {
  const { chat, world, quoted, failed } = await failedTrip({ on: "flight.price", do: "price_up" });
  expect((await world.ledger()).orders).toEqual([]);
  expect(failed.quote.total.minor).toBeGreaterThan(quoted.quote.total.minor);
  const cards = failed.options.filter(({ id }) => failed.selected.includes(id));
  expect(cards.reduce((sum, { total }) => sum + total.minor, 0)).toBe(
    failed.quote.total.minor + (failed.quote.discount?.minor ?? 0),
  );
  expect((await confirm(chat, failed)).trip.charged).toEqual(failed.quote.dueNow);
});

test("a declined card leaves the choices standing, with a new quote for another card", async () => {
  const { chat, quoted, failed } = await failedTrip({ on: "payment.authorize", do: "declined" });
  expect(failed.selected).toEqual(quoted.selected);
  expect((await confirm(chat, failed)).trip.status).toBe("confirmed");
});

test("an expired quote buys nothing and is replaced", async () => {
  const { chat, world } = await open();
  const quoted = await quoteFirst(chat, await chat.say(TRIP));
  await world.advanceClock(25);
  const renewed = await confirm(chat, quoted);
  expect(renewed.trip).toBeNull();
  expect(renewed.reply).toMatch(/expired/);
  expect(renewed.quote.id).not.toBe(quoted.quote.id);
  expect(await world.ledger()).toMatchObject({ orders: [], payments: [] });
});

test("a fare whose offer lapsed on screen is sought again, not called gone", async () => {
  const { chat, world } = await open({ suppliers: ["duffel"] });
  const shown = await chat.say("Boston to Miami on March 16");
  await world.advanceClock(45);
  const quoted = await quoteFirst(chat, shown);
  expect(quoted.selected).toEqual([shown.options[0].id]);
  expect((await confirm(chat, quoted)).trip.status).toBe("confirmed");
});

const ticketRefused = () =>
  failedTrip(
    { on: "flight.ticket", do: "error_in_200" },
    { suppliers: ["amadeus"], hotelRates: "nonrefundable" },
  );
const liveKinds = async (world) =>
  (await world.ledger()).orders
    .filter(({ state }) => state === "ticketed" || state === "confirmed")
    .map(({ kind }) => kind);

test.each([
  ["keep", ["hotel"]],
  ["complete", ["hotel", "flight"]],
])("a room that outlives its trip is paid for by a new quote to %s it", async (way, kept) => {
  const { chat, world, failed } = await ticketRefused();
  expect(failed.trip).toMatchObject({ status: "needs_agent", charged: { minor: 0 } });
  const select = { type: "select", optionIds: [ofKind(failed, "flight")[0].id] };
  const requoted = await chat.act(way === "keep" ? { type: "keep" } : select);
  const { trip } = await confirm(chat, requoted);

  expect(trip).toMatchObject({ status: "confirmed", charged: requoted.quote.dueNow });
  expect(await liveKinds(world)).toEqual(kept);
});

test("what outlived a trip is not offered again, on other dates or after starting over", async () => {
  const { chat } = await ticketRefused();
  expect(ofKind(await chat.say("one more night"), "hotel")).toEqual([]);
  await chat.say("start over");
  const again = await chat.say(TRIP);
  expect(ofKind(again, "hotel")).toEqual([]);
  expect(again.reply).toMatch(/will not book it a second time/);
});

test("a Duffel flight released for a hotel's sake can be booked with the alternative", async () => {
  const fault = { on: "hotel.book", do: "sold_out" };
  const { chat, failed } = await failedTrip(fault, {
    suppliers: ["duffel"],
    hotelRates: "flexible",
  });
  const requoted = await chat.act({ type: "select", optionIds: [ofKind(failed, "hotel")[0].id] });
  expect((await confirm(chat, requoted)).trip.status).toBe("confirmed");
});

test("a fare is not called gone when its supplier only failed to book it", async () => {
  const { failed } = await failedTrip({ on: "flight.hold", do: "error_in_200" });
  expect(failed.reply).toMatch(/could not book.*verified alternative/s);
  expect(failed.reply).not.toMatch(/is gone/);
});
