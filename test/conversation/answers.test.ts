import { expect, test } from "vitest";
import { trailSchema } from "@/components/audit/events";
import { explain } from "@/components/audit/explain";
import { formatMoney, sum } from "@/lib/travel/money";
import { chatsIn, confirm, ofKind, quoteFirst, TRIP } from "./chats";

const open = chatsIn();

const inDollars = (amounts) => formatMoney(sum(amounts, "USD"), "en-US");
const opening = ({ reply }) => reply.split("\n")[0];

test("the cheapest of each is added up, whatever has been chosen", async () => {
  const { chat } = await open();
  const view = await chat.say(TRIP);
  const lowest = ["flight", "hotel"].map(
    (kind) => ofKind(view, kind).toSorted((a, b) => a.total.minor - b.total.minor)[0].total,
  );
  await chat.say("the most expensive hotel");

  const { reply } = await chat.say("what's the total with the cheapest of each?");
  expect(reply).toContain(`the trip comes to ${inDollars(lowest)}`);
});

test("a question is answered first and alone, at the review and once booked", async () => {
  const { chat } = await open();
  const review = await quoteFirst(chat, await chat.say(TRIP));
  const stay = review.quote.items.find(({ listing }) => listing.kind === "hotel").listing;
  const ask = async () => {
    expect(opening(await chat.say("what's the total for the hotel stay?"))).toContain(
      `${stay.property.name}: ${inDollars([stay.price.total])}`,
    );
    expect((await chat.say("how much is the hotel per night?")).reply).not.toContain("total");
    expect(opening(await chat.say("where does it stop?"))).toMatch(/^[^(]+: .*stop/);
    expect((await chat.say("how long is the layover?")).reply).not.toContain(stay.property.name);
    expect((await chat.say("what are our dates?")).reply).not.toContain("does not say");
  };

  await ask();
  await confirm(chat, review);
  await ask();
  const view = await chat.say("how much more is the second flight than the first?");
  expect(view.stage).toBe("settled");
});

test("Spanish contracts its articles", async () => {
  const { chat } = await open({ locale: "es-MX" });
  await chat.say("hotel en El Paso del 4 al 8 de mayo");
  expect((await chat.say("¿a qué distancia está el primero?")).reply).toContain(
    "del centro de El Paso",
  );
});

test("cars that seat the party come before those that do not", async () => {
  const { chat } = await open({ policy: "leisure" });
  const { options } = await chat.say("car in Denver April 8 to 12 for 6 adults");
  const fits = options.map(({ listing }) => listing.seats >= 6);

  expect([fits[0], fits.at(-1)]).toEqual([true, false]);
  expect(fits).toEqual(fits.toSorted().reverse());
});

test("a car that is chosen with an overnight flight is fitted to it, and stays chosen", async () => {
  const { chat } = await open({ seed: 41, policy: "leisure" });
  await chat.say("Los Angeles to New York April 8 to 12 with a car");
  const shown = await chat.act({
    type: "filter",
    partId: "flight-1",
    attribute: "redEye",
    op: "is",
    value: true,
  });
  const [flight, car] = ["flight", "car"].map((kind) => ofKind(shown, kind)[0]);
  const chosen = await chat.act({ type: "select", optionIds: [flight.id, car.id] });
  const { quote } = await chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest });

  expect(quote.items.map(({ listing }) => listing.kind)).toEqual(["flight", "car"]);
  expect(quote.warnings).toEqual([]);
});

test("a way home that goes nowhere is asked about, and not searched", async () => {
  const { chat, billed } = await open();
  await chat.say("Chicago to Denver April 8 to 12");
  const searched = await billed();
  const wishes = { from: "Chicago" };

  const view = await chat.act({ type: "update_leg", partId: "flight-1", leg: 1, wishes });
  expect([view.stage, await billed()]).toEqual(["asking", searched]);
  expect((await chat.say("Boulder")).stage).toBe("choosing");
});

test("a doubtful edit changes nothing until its tap is sent", async () => {
  const { chat } = await open();
  const { request } = await chat.say("Chicago to Denver April 8 to 12");
  const edits = [{ type: "update_leg", partId: "flight-1", leg: 0, wishes: { to: "Phoenix" } }];

  const offered = await chat.act({ type: "offer_edit", edits });
  expect(offered.request).toEqual(request);
  const tap = offered.suggestions.find(({ label }) => /Did you mean.*Phoenix/.test(label));
  expect((await chat.act(tap.send.action)).request.flight.to).toBe("PHX");
});

test("the explanation of a reply has every leg and stay", async () => {
  const { chat } = await open();
  const { messages } = await chat.say(
    "Boston to Rome June 9, home from Milan June 15, 3 nights in Rome then 2 in Florence",
  );
  const { parts } = explain(trailSchema.parse(await chat.audit()).events, messages.at(-1).seq);

  expect(parts.map(({ flight, hotel }) => flight?.from ?? hotel.city)).toEqual([
    "BOS",
    "MIL",
    "ROM",
    "FLR",
  ]);
});
