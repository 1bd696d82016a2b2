import { expect, test } from "vitest";
import { factOf } from "@/lib/travel/attributes/facts";
import { formatMoney, subtract, sum } from "@/lib/travel/money";
import { chatsIn, ofKind, TRIP } from "./chats";

const open = chatsIn();
const ONE_STOP = "Boise to Lisbon May 6 to May 16 for 2 adults";

const fact = ({ listing }, attribute, leg) => factOf({ offer: listing }, attribute, leg);
const dollars = (money) => formatMoney(money, "en");
const idsOf = (view) => view.options.map(({ id }) => id);

test("a filter costs no search, is a chip that can be removed, and can be undone", async () => {
  const { chat, billed } = await open();
  const shown = await chat.say(ONE_STOP);
  const searches = await billed();
  const [hub] = fact(shown.options[0], "via");

  const filtered = await chat.say(`avoid changing planes in ${hub}`);
  expect(filtered.request).toEqual(shown.request);
  expect(filtered.options.length).toBeGreaterThan(0);
  expect(filtered.options.flatMap((option) => fact(option, "via"))).not.toContain(hub);

  const { id, partId, filter } = filtered.chips.find((chip) => chip.id === "filter");
  expect(idsOf(await chat.act({ type: "remove", chip: id, partId, filter }))).toEqual(idsOf(shown));
  expect(idsOf(await chat.act({ type: "undo" }))).toEqual(idsOf(filtered));
  expect(await billed()).toEqual(searches);
});

test("a filter that empties the list is named, and the nearest limit is a tap that works", async () => {
  const { chat } = await open();
  await chat.say(ONE_STOP);

  const empty = await chat.say("no more than 3 hours each way");
  expect(empty.options).toEqual([]);
  expect(empty.reply).toMatch(/meets “Travel time at most 3 h.*The nearest I have/);

  const { action } = empty.suggestions.find(({ send }) => send.action?.type === "filter").send;
  const { options } = await chat.act(action);
  expect(options.length).toBeGreaterThan(0);
  for (const leg of ["outbound", "return"])
    expect(fact(options[0], "duration", leg)).toBeLessThanOrEqual(action.value);
});

test("a superlative is of all that was found, and its answer is a card after the others", async () => {
  const { chat, billed } = await open();
  const shown = await chat.say("Chicago to San Francisco next Tuesday, back Friday");
  const searches = await billed();

  const answered = await chat.say("which is the most expensive?");
  const added = answered.options.at(-1);
  expect(idsOf(answered)).toEqual([...idsOf(shown), added.id]);
  expect(answered.reply).toContain(dollars(added.total));
  expect(answered.reply).not.toContain("Choose a flight");
  expect(answered.selected).toEqual([]);

  const sorted = await chat.say("most expensive first");
  expect(sorted.options[0].total.minor).toBeLessThanOrEqual(added.total.minor);
  expect(await billed()).toEqual(searches);
});

test("a comparison gives the gap in price and what differs", async () => {
  const { chat } = await open();
  const hotels = ofKind(await chat.say(TRIP), "hotel");
  const [cheapest, dearest] = [hotels[0], hotels.at(-1)];

  const { reply, selected } = await chat.say("why is the last hotel so expensive?");
  expect(reply).toContain(`${dollars(subtract(dearest.total, cheapest.total))} less`);
  expect(reply).toContain(`${fact(dearest, "stars")} stars`);
  expect(selected).toEqual([]);
});

test("our picks are named, then chosen and added up, and nothing is bought", async () => {
  const { chat, world } = await open();
  await chat.say(TRIP);

  const advised = await chat.say("what would you recommend?");
  expect(advised.selected).toEqual([]);
  const chosen = await chat.say("go with your picks");
  const picks = chosen.options.filter(({ id }) => chosen.selected.includes(id));
  expect(picks.map(({ kind }) => kind)).toEqual(["flight", "hotel"]);
  for (const { name } of picks) expect(advised.reply).toContain(name);

  const totals = picks.map(({ total }) => total);
  expect((await chat.say("what's my total?")).reply).toContain(dollars(sum(totals, "USD")));
  expect(await world.ledger()).toMatchObject({ orders: [], payments: [] });
});

test("a choice with a filter beside it moves to the fare that meets the filter", async () => {
  const { chat } = await open();
  const [first] = (await chat.say("Chicago to San Francisco next Tuesday, back Friday")).options;
  expect(fact(first, "bags")).toBe(0);

  const view = await chat.say("the first one, but with a checked bag");
  const chosen = view.options.find(({ id }) => view.selected.includes(id));
  expect(fact(chosen, "flightNumber")).toEqual(fact(first, "flightNumber"));
  expect(fact(chosen, "bags")).toBeGreaterThan(0);
});
