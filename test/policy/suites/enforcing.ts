import { expect, test } from "vitest";
import { moveTrip } from "@/lib/booking/act/move-trip";
import { announceNews } from "@/lib/conversation/news/process-disruptions";
import { accepted } from "../../booking/bookings";
import { duringCall } from "../../booking/in-flight";
import { confirm, ofKind, quoteFirst, TRIP } from "../../conversation/chats";
import { HOTEL, POLICY, start } from "../admins";

const NO_RULES = { flights: {}, hotels: {}, cars: {}, personalTrips: true };
const usd = (dollars) => ({ minor: dollars * 100, currency: "USD" });
const dearest = (view, kind) =>
  ofKind(view, kind).toSorted((a, b) => b.total.minor - a.total.minor)[0];

/** Changes the rules as another process would, so that no conversation is told. */
function saveUnannounced({ app, world }, rules, number = 1) {
  const author = { savedBy: "someone", savedByName: "Someone", savedAt: new Date() };
  const data = { organizationId: world.id, number, rules: { ...NO_RULES, ...rules }, ...author };
  return app.db.policyRevision.create({ data });
}

test("a lowered cap is previewed, then takes cards off the screen and stops only the quote that breaks it", async () => {
  const { admin, chat, converse, save, world } = await start();
  const thrifty = await converse();
  const kept = await quoteFirst(thrifty, await thrifty.say(HOTEL));
  const chosen = dearest(await chat.say(HOTEL), "hotel");
  await chat.act({ type: "select", optionIds: [chosen.id] });
  const quoted = await chat.act({ type: "travelers", ...kept.sandbox.sampleManifest });
  const document = { hotels: { maxNightly: 350, cities: { "San Francisco": 120 } } };

  const preview = await admin.json(`${POLICY}/preview`, { body: { document } });
  expect(preview.quotes).toEqual({ open: 2, stopped: 1 });
  const [{ allowedBefore, allowedAfter, newlyWithheld }] = preview.searches;
  expect(newlyWithheld).toEqual([{ rule: "nightly_cap", count: allowedBefore - allowedAfter }]);
  expect((await chat.view()).quote).toEqual(quoted.quote);

  const billed = await world.billedSearches();
  await save(document);

  const view = await chat.view();
  expect(view.reply).toContain(
    `${chosen.name}, is no longer within the travel policy: over the cap of $120`,
  );
  expect(view).toMatchObject({ quote: null, selected: [], stage: "choosing" });
  expect(view.options.map(({ nightly }) => nightly.minor <= 12_000)).toEqual(Array(6).fill(true));
  await expect(confirm(chat, quoted)).rejects.toThrow("stale_quote");
  expect(await world.billedSearches()).toEqual(billed);
  expect((await confirm(thrifty, kept)).trip.status).toBe("confirmed");
});

test("a conversation that was never told still hides what is barred, and refuses its Confirm", async () => {
  const started = await start();
  const { chat, world } = started;
  const quoted = await quoteFirst(chat, await chat.say(HOTEL));

  await saveUnannounced(started, { hotels: { maxNightly: usd(10) } });

  expect(await chat.view()).toMatchObject({ options: [], quote: null });
  const refused = await confirm(chat, quoted);
  expect(refused.reply).toContain("I have withdrawn your quote");
  expect(refused.trip).toBeNull();
  expect(await world.states()).toEqual([]);
});

test("choices over the trip budget get no quote but a way on, and a hotel added later counts with its flight", async () => {
  const { chat, save } = await start();
  const shown = await chat.say(TRIP);
  const choices = [dearest(shown, "flight"), dearest(shown, "hotel")];
  const total = choices[0].total.minor + choices[1].total.minor;
  await save({ tripBudget: (total - 1) / 100, flights: { preferredCarriers: "UA, DL, AA" } });

  const over = await chat.act({ type: "select", optionIds: choices.map(({ id }) => id) });
  expect(over.reply).toContain("$0.01 over the travel policy's budget");
  const named = await chat.act({ type: "travelers", ...over.sandbox.sampleManifest });
  expect(named).toMatchObject({ stage: "choosing", quote: null });
  const cheaper = await chat.act(named.suggestions[0].send.action);
  expect(cheaper.quote.total.minor).toBeLessThan(total);

  const { trip } = await confirm(chat, await chat.act({ type: "remove", chip: "hotel" }));
  await save({ tripBudget: trip.charged.minor / 100 + 100 });
  const added = await chat.say("add a hotel");
  const refused = await chat.act({ type: "select", optionIds: [ofKind(added, "hotel")[0].id] });
  expect(refused.reply).toContain("already booked for these days");
  expect(refused.quote).toBeNull();
});

test("a price that rises past the trip budget is not quoted", async () => {
  const { chat, save, world } = await start();
  const shown = await chat.say(TRIP);
  const total = ofKind(shown, "flight")[0].total.minor + ofKind(shown, "hotel")[0].total.minor;
  await save({ tripBudget: total / 100, flights: { preferredCarriers: "UA, DL, AA" } });
  await world.faults([{ on: "flight.price", do: "price_up" }]);

  const view = await quoteFirst(chat, shown);

  expect(view.quote).toBeNull();
  expect(view.reply).toContain("outside the travel policy");
});

test("a budget lowered after Confirm stops the trip before any money moves", async () => {
  const started = await start();
  const { chat, world } = started;
  const { quote } = await quoteFirst(chat, await chat.say(TRIP));
  await accepted({ world, chat, quote });

  await saveUnannounced(started, { tripBudget: { ...quote.total, minor: quote.total.minor - 1 } });
  await world.advanceClock(1);

  const view = await chat.view();
  expect(view.trip.status).toBe("rolled_back");
  expect(view.reply).toContain("no longer within the travel policy");
  expect(await world.states()).toEqual([]);
});

test("so does one lowered while the supplier is giving its price", async (context) => {
  const started = await start();
  const { chat, world } = started;
  const { quote } = await quoteFirst(chat, await chat.say("Boston to Denver on May 12"));
  const tripBudget = { ...quote.total, minor: quote.total.minor - 1 };
  const lower = () => saveUnannounced(started, { tripBudget });
  const scope = await duringCall(world, /revalidate/, lower, context);

  await moveTrip(scope, await accepted({ world, chat, quote }), announceNews);

  expect((await chat.view()).reply).toContain("no longer within the travel policy");
  expect(await world.states()).toEqual([]);
});

test("with personal trips off, no way of asking for one lifts the rules", async () => {
  const { app, chat, world, save } = await start({ policy: "leisure" });
  const business = "business class from Chicago to London next Tuesday";
  expect((await chat.say(business)).options).not.toEqual([]);

  await save({ flights: { cabins: "economy" }, personalTrips: false });

  const opened = await app.visitor().converse({ world, policy: "leisure" });
  for (const view of [
    await chat.view(),
    await chat.act({ type: "set_policy", policy: "leisure" }),
    await chat.say("this is a personal trip"),
    await opened.say(business),
  ]) {
    expect(view).toMatchObject({
      options: [],
      policy: { name: "corporate", personalTrips: false },
    });
    expect(view.reply).toContain("does not allow personal trips");
    expect(view.suggestions.map(({ label }) => label)).toEqual([
      "Show economy",
      "Ask for an exception",
    ]);
  }
});
