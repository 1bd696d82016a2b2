import { expect, test } from "vitest";
import { chatsIn, confirm, ofPart, quoteFirst, TRIP } from "./chats";

const open = chatsIn();

const LEISURE = { policy: "leisure", suppliers: ["sabre"] };
const send = (chat, ...commands) => chat.send({ action: { type: "commands", commands } });
const stay = (place, nights) => ({ type: "add_part", kind: "hotel", wishes: { place, nights } });
const screenOf = ({ request, options, selected, itinerary }) => ({
  request,
  itinerary,
  selected,
  optionIds: options.map(({ id }) => id),
});

test("a program states and books a whole trip without a word of English", async () => {
  const { chat, world, billed } = await open(LEISURE);
  const legs = [
    { from: "BOS", to: "LIS", date: "2027-05-04" },
    { from: "OPO", to: "BOS", date: "2027-05-11" },
  ];
  const view = await chat.act({
    type: "commands",
    commands: [
      { type: "set_party", adults: 2 },
      { type: "add_part", kind: "flight", legs },
      stay("LIS", 3),
      stay("OPO"),
      { type: "update_part", partId: "hotel-2", wishes: { stars: 4 } },
    ],
  });
  expect((await billed()).filter((call) => call.startsWith("sabre"))).toEqual([
    "sabre flight.search",
    "sabre hotel.search",
    "sabre hotel.search",
  ]);
  for (const { listing } of ofPart(view, "hotel-2")) {
    expect(listing).toMatchObject({ checkIn: "2027-05-08", checkOut: "2027-05-11" });
    expect(listing.property.stars).toBeGreaterThanOrEqual(4);
  }

  expect((await confirm(chat, await quoteFirst(chat, view))).trip.status).toBe("confirmed");
  expect((await world.ledger()).orders).toHaveLength(3);
  const [ran] = (await chat.audit()).events.filter(({ type }) => type === "commands_run");
  expect(ran.data.types).toEqual(["set_party", "add_part", "add_part", "add_part", "update_part"]);
});

test("a bad command is refused by name, and nothing of its turn is applied", async () => {
  const { chat, billed } = await open(LEISURE);
  const before = await chat.say(TRIP);
  const searches = await billed();
  const leg = { type: "add_leg", partId: "flight-1", wishes: { to: "DEN" } };
  for (const [bad, status, cause] of [
    [[{ type: "remove_part", partId: "car-1" }], 422, /commands\.1 \(remove_part\).*car-1/],
    [[{ type: "update_leg", partId: "flight-1", leg: 2, wishes: {} }], 422, /update_leg.*no leg 2/],
    [
      [{ type: "update_part", partId: "hotel-1", wishes: { cabin: "first" } }],
      422,
      /wishes\.cabin/,
    ],
    [[{ type: "update_part", partId: "hotel-1", wishes: { stras: 4 } }], 400, /stras/],
    [[{ type: "select", optionIds: ["none"] }], 422, /\(select\)/],
    [[{ type: "teleport" }], 400, /commands\.1/],
    [[{ type: "confirm", quoteId: "quote_1" }], 400, /commands\.1/],
    [Array(5).fill(leg), 422, /commands\.5 \(add_leg\).*at most 6 legs/],
    [Array(6).fill(stay("DEN", 1)), 422, /commands\.6 \(add_part\).*at most 6/],
  ]) {
    const response = await send(chat, { type: "set_party", adults: 3 }, ...bad);
    expect([response.status, (await response.json()).detail]).toEqual([
      status,
      expect.stringMatching(cause),
    ]);
  }
  const after = await chat.view();
  expect([screenOf(after), after.messages]).toEqual([screenOf(before), before.messages]);
  expect(await billed()).toEqual(searches);
});

test("words that ask for more than six legs are refused at once, with the limit", async () => {
  const { chat, billed } = await open(LEISURE);
  const view = await chat.say(
    "Boston to London May 1, then Paris May 3, then Rome May 5, then Athens May 7, then Cairo May 9, then Dubai May 11, then Tokyo May 13",
  );
  expect(view.reply).toContain("at most 6 flights");
  expect([view.itinerary, await billed()]).toEqual([[], []]);
});

test("undo goes back a turn at a time, to the same cards and choices, with no search", async () => {
  const { chat, billed } = await open(LEISURE);
  const views = [await chat.say(TRIP)];
  views.push(await chat.act({ type: "select", optionIds: [ofPart(views[0], "hotel-1")[2].id] }));
  for (const words of ["make it two adults", "come back Saturday", "drop the hotel"]) {
    views.push(await chat.say(words));
    expect(views.at(-1).reply).toMatch(/^Updated: /);
    expect(views.at(-1).undoSeq).toBe(views.at(-1).messages.at(-1).seq);
  }
  await chat.say("does the first flight include a bag?");
  const searches = await billed();

  const undos = [
    () => chat.say("that's all wrong, undo that"),
    () => chat.act({ type: "undo" }),
    () => chat.say("go back to what we had"),
    () => chat.act({ type: "undo" }),
  ];
  for (const [at, undo] of undos.entries()) {
    expect(screenOf(await undo())).toEqual(screenOf(views.at(-2 - at)));
  }
  expect(await billed()).toEqual(searches);
});

test("undo brings back a trip that was started over", async () => {
  const { chat } = await open(LEISURE);
  const before = await chat.say(TRIP);
  expect((await chat.say("start over")).options).toEqual([]);
  expect(screenOf(await chat.act({ type: "undo" }))).toEqual(screenOf(before));
});

test("undo takes back a change in hand, and never a booking", async () => {
  const { chat, world } = await open(LEISURE);
  const booked = await confirm(chat, await quoteFirst(chat, await chat.say(TRIP)));
  const { orders } = await world.ledger();
  expect((await chat.say("come back Saturday")).stage).toBe("choosing");

  expect(screenOf(await chat.act({ type: "undo" }))).toEqual(screenOf(booked));
  const view = await chat.act({ type: "undo" });
  expect([view.stage, view.undoSeq, view.trip.status]).toEqual(["settled", null, "confirmed"]);
  expect((await world.ledger()).orders).toEqual(orders);
});

test.each(["no, the other way round", "es al revés", "方向搞反了"])(
  "%s swaps the route, and the stay follows",
  async (words) => {
    const { chat } = await open(LEISURE);
    const { request } = await chat.say(TRIP);
    const view = await chat.say(words);
    expect(view.request.flight).toEqual({ ...request.flight, from: "SFO", to: "CHI" });
    expect(view.request.hotel.city).toBe("CHI");
  },
);
