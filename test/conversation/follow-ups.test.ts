import { expect, test } from "vitest";
import { chatsIn, confirm, ofKind, quoteFirst, TRIP } from "./chats";

const open = chatsIn();

test("only what is missing is asked, and every tappable answer is understood", async () => {
  const { chat } = await open({ timeZone: "America/Denver" });
  let view = await chat.say(
    "Fly to New York next Tuesday and find a hotel near Central Park under $250",
  );
  expect(view.suggestions[0].label).toBe("Denver");
  view = await chat.say(view.suggestions[0].send.text);
  view = await chat.say(view.suggestions[1].send.text);

  expect(view.stage).toBe("choosing");
  expect(view.request.hotel).toMatchObject({ checkIn: "2027-03-16", nights: 2 });
  expect(view.anchor).toMatchObject({ name: "Central Park", isLandmark: true });
  for (const hotel of ofKind(view, "hotel"))
    expect(hotel.nightly.minor).toBeLessThanOrEqual(25_000);
  expect(Math.min(...ofKind(view, "hotel").map(({ distanceKm }) => distanceKm))).toBeLessThan(1.5);
});

test("a namesake is asked about once, and flight and hotel then share the answer", async () => {
  const { chat } = await open();
  const doubt = await chat.say("flight and hotel, Boston to Portland, 12-14 May");
  expect(doubt.options).toEqual([]);
  const maine = doubt.suggestions.find(({ label }) => label.includes("Maine"));
  const { request } = await chat.say(maine.send.text);
  expect([request.flight.to, request.hotel.city]).toEqual(["PWM", "PWM"]);
});

test("pointing at options chooses and corrects, and buys nothing", async () => {
  const { chat, world } = await open();
  const shown = await chat.say(TRIP);
  const [flights, hotels] = [ofKind(shown, "flight"), ofKind(shown, "hotel")];
  const earliest = flights.toSorted((a, b) => Date.parse(a.departsAt) - Date.parse(b.departsAt))[0];

  expect((await chat.say("the second one")).selected).toEqual([flights[1].id]);
  expect((await chat.say("no, the earlier one")).selected).toEqual([earliest.id]);
  const chosen = await chat.say("the third one");
  expect(chosen.selected).toEqual([earliest.id, hotels[2].id]);

  await chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest });
  for (const words of ["book it", "yes", "I confirm, charge my card", "don't book it"]) {
    expect(await chat.say(words)).toMatchObject({ stage: "reviewing", trip: null });
  }
  expect(await world.ledger()).toMatchObject({ orders: [], payments: [] });
});

test("a hotel that was turned down stays away", async () => {
  const { chat } = await open();
  const [, second] = ofKind(await chat.say(TRIP), "hotel");
  await chat.say("show me that second hotel again");
  await chat.say("not that hotel");
  const view = await chat.say("one more night");
  expect(view.options.map(({ propertyId }) => propertyId)).not.toContain(second.propertyId);
});

test("cheaper gives the lowest total that can be shown, and then says there is none lower", async () => {
  const { chat } = await open({ policy: "leisure" });
  await chat.say("a hotel in Paris March 16 to 19");
  const before = await chat.say("a better hotel");
  const after = await chat.say("cheaper");
  expect(after.options[0].total.minor).toBeLessThan(before.options[0].total.minor);
  expect(after.reply).toMatch(/less\. The trade-off/);
  expect((await chat.say("cheaper")).reply).toMatch(/already the cheapest/);
});

test("filters add up, stay visible and come off one at a time", async () => {
  const { chat } = await open({ policy: "leisure" });
  await chat.say("Chicago to San Francisco next Tuesday");
  const filtered = await chat.say("nonstop, nothing before 9am, no basic economy");
  for (const { stops, departsAt, listing } of filtered.options) {
    expect([stops, departsAt.slice(11) >= "09:00"]).toEqual([0, true]);
    expect(listing.fareFamily).not.toBe("basic");
  }
  const { chips } = await chat.act({ type: "remove", chip: "times" });
  expect(chips.filter(({ removable }) => removable).map(({ id }) => id)).toEqual([
    "nonstop",
    "noBasicFares",
  ]);
});

test("a limit on stops holds each way, and shows until it is dropped", async () => {
  const { chat } = await open({ policy: "leisure" });
  const stopsIn = ({ options }) =>
    options.flatMap(({ listing }) => listing.slices.map(({ segments }) => segments.length - 1));
  await chat.say("Boise to Athens May 3 to 9");
  expect(Math.max(...stopsIn(await chat.say("cheapest first")))).toBeGreaterThan(1);

  const limited = await chat.say("no more than 1 stop");
  expect(Math.max(...stopsIn(limited))).toBe(1);
  expect(limited.chips).toContainEqual(expect.objectContaining({ value: "At most 1 stop" }));

  const dropped = await chat.act({ type: "remove", chip: "nonstop" });
  expect(Math.max(...stopsIn(dropped))).toBeGreaterThan(1);
});

test("one traveler's other origin is declined, and moves nobody", async () => {
  const { chat } = await open();
  const shown = await chat.say("Chicago to Miami May 3 to 7 for 2 adults");
  const view = await chat.say("my wife is flying from Denver");
  expect(view.reply).toContain("the flight from Denver has to be a separate trip");
  expect([view.request, view.options]).toEqual([shown.request, shown.options]);

  const hers = await chat.act(
    view.suggestions.find(({ label }) => /Denver/.test(label)).send.action,
  );
  expect(hers.request.flight).toEqual({
    from: "DEN",
    to: "MIA",
    departDate: "2027-05-03",
    returnDate: "2027-05-07",
  });
});

test("a remark alone is heard, and changes nothing", async () => {
  const { chat } = await open();
  const shown = await chat.say(TRIP);
  const view = await chat.say("my boss lives in Denver");
  expect(view.reply).toContain("I have left the trip as it is");
  expect([view.request, view.options]).toEqual([shown.request, shown.options]);
});

test("a filter that leaves nothing is named, and one tap drops it", async () => {
  const { chat } = await open();
  const empty = await chat.say("a hotel in New York March 16 to 19 under $15 a night");
  expect(empty.reply).toMatch(/meets “up to \$15 a night”\. Without it, the lowest is \$\d+/);
  expect((await chat.act(empty.suggestions[0].send.action)).options.length).toBeGreaterThan(0);
});

test("a budget for the trip holds for every card beside the cheapest of the rest", async () => {
  const { chat } = await open({ policy: "leisure" });
  await chat.say(TRIP);
  const cheapest = await chat.say("cheaper");
  const floor = (kind) => ofKind(cheapest, kind)[0].total.minor;
  const budget = Math.ceil((floor("flight") + floor("hotel")) / 100) + 40;

  const view = await chat.say(`keep the whole trip under $${budget}`);
  expect(view.options.length).toBeGreaterThan(1);
  for (const { kind, total } of view.options) {
    expect(total.minor + floor(kind === "flight" ? "hotel" : "flight")).toBeLessThanOrEqual(
      budget * 100,
    );
  }
});

test("changing a date kills the old quote and says what changed", async () => {
  const { chat, world } = await open();
  const quoted = await quoteFirst(chat, await chat.say("a hotel in Lisbon March 16 to 19"));
  const changed = await chat.say("one more night");
  expect(changed.reply).toMatch(/Updated: Check-out → Sat, Mar 20.*after this change \(it was \$/s);
  expect(changed.quote.id).not.toBe(quoted.quote.id);

  await expect(confirm(chat, quoted)).rejects.toThrow(/409/);
  expect((await world.ledger()).orders).toEqual([]);
});

test("questions about an option are answered from its data, or not at all", async () => {
  const { chat } = await open();
  const [first] = (await chat.say("a hotel in Lisbon March 16 to 19")).options;
  const breakfast = { true: /is included/, false: /not included/, null: /does not say/ };
  const { reply } = await chat.say("is breakfast included at the first one?");
  expect(reply).toContain(first.name);
  expect(reply).toMatch(breakfast[first.listing.breakfastIncluded]);
  expect((await chat.say("compare the first two")).reply).toMatch(/costs \$[\d.,]+ less|the same/);
});

test("an aside keeps the open question, and starting over forgets the trip", async () => {
  const { chat } = await open();
  await chat.say("I want to fly to Tokyo");
  expect((await chat.say("what can you do?")).reply).toMatch(
    /I find flights.*Where are you flying/s,
  );
  expect(await chat.say("start over")).toMatchObject({ request: {}, asks: [], stage: "asking" });
});

test("a booked trip cannot be booked again by choosing it again", async () => {
  const { chat, world } = await open();
  const booked = await confirm(chat, await quoteFirst(chat, await chat.say(TRIP)));
  expect((await chat.act({ type: "select", optionIds: booked.selected })).quote).toBeNull();
  expect((await chat.say("am I actually booked?")).reply).toContain(booked.trip.items[0].locator);

  const more = await chat.say("add a car");
  expect(more.wanted).toEqual(["car"]);
  expect((await world.ledger()).orders).toHaveLength(2);
});

test("a choice from far down the list survives a change that it still meets", async () => {
  const { chat } = await open({ suppliers: ["sabre"] });
  await chat.say("a hotel in Lisbon March 16 to 19");
  const { id } = (await chat.act({ type: "show_more", kind: "hotel" })).options.at(-1);
  await chat.act({ type: "select", optionIds: [id] });
  expect((await chat.act({ type: "set_policy", policy: "leisure" })).selected).toEqual([id]);
});

test("a booked trip can still be asked about after its first day", async () => {
  const { chat, world } = await open({ suppliers: ["sabre"], now: "2027-03-15T15:00:00Z" });
  await confirm(chat, await quoteFirst(chat, await chat.say("a hotel in Lisbon March 16 to 19")));
  await world.advanceClock(2 * 24 * 60);
  expect((await chat.say("am I booked?")).reply).toMatch(/^Lisbon: your trip is confirmed/);
});

test.each(["that one", "ok, I'll take that hotel", "me quedo con ese", "就这个"])(
  "%s chooses the option last asked about",
  async (words) => {
    const { chat } = await open({ suppliers: ["sabre"] });
    const { options } = await chat.say("a hotel in Lisbon March 16 to 19");
    await chat.say("is there a pool at the second one?");
    expect((await chat.say(words)).selected).toEqual([options[1].id]);
  },
);

test("'the second one' is of the list last talked about, not of the last one sorted", async () => {
  const { chat } = await open();
  await chat.say(`${TRIP} and a car`);
  await chat.say("cheaper");
  const sorted = await chat.say("the second one");
  expect(sorted.selected).toEqual([ofKind(sorted, "flight")[1].id]);

  const { chat: other } = await open();
  await other.say(TRIP);
  await other.say("show me the first hotel");
  await other.say("nonstop flights only");
  const filtered = await other.say("the second one");
  expect(filtered.selected).toEqual([ofKind(filtered, "flight")[1].id]);
});

test("a wish that cannot be met is said, whatever else the message does", async () => {
  const { chat } = await open({ suppliers: ["sabre"] });
  const asked = await chat.say("to Denver next Tuesday with a lounge and a harp");
  expect(asked.reply).toMatch(/cannot arrange .*“lounge”.*didn't understand “harp”/);
  expect(asked.unheard).toEqual(["lounge", "harp"]);

  const named = await chat.say("My wife is Zoë O'Neil-García");
  expect(named.reply).toContain("Names go in the travelers' form");
  expect([named.request, named.asks]).toEqual([asked.request, ["flight.from"]]);

  const { options } = await chat.say("Boston");
  const chosen = await chat.say("the first one, and add two car seats and a crib");
  expect(chosen.selected).toEqual([options[0].id]);
  expect(chosen.specialRequests).toEqual([{ type: "child_seat" }, { type: "crib" }]);
});

test("the same as last time is a trip that was disrupted, but not one given up", async () => {
  const { chat, world } = await open({ suppliers: ["sabre"] });
  const book = async (where, words) =>
    (await confirm(where, await quoteFirst(where, await where.say(words)))).trip;
  const repeated = async () => {
    const again = await chat.visitor.converse({ world });
    return (await again.say("same as last time, on April 6")).request.flight;
  };
  const copy = { from: "BOS", to: "CHI", departDate: "2027-04-06" };
  const trip = await book(chat, "Boston to Chicago next Tuesday");
  await world.raise({ type: "flight_cancelled", locator: trip.items[0].locator });
  expect((await chat.view()).trip.status).toBe("disrupted");
  expect(await repeated()).toMatchObject(copy);

  const later = await chat.visitor.converse({ world });
  await book(later, "Boston to Denver on March 23");
  for (const ending of [chat, later]) {
    const ended = await confirm(ending, await ending.act({ type: "cancel_trip" }));
    expect(ended.trip.status).toBe("cancelled");
  }
  expect(await repeated()).toMatchObject(copy);
});
