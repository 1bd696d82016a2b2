import { afterAll, beforeAll, expect, test } from "vitest";
import { instrumentsSchema } from "@/lab/instruments/schema";
import { ROOM_LAST, WORK_TRIP } from "@/lab/scenarios/setting";
import { firstOptions, offeredMend, sampleTravelers } from "@/lab/trips/taps";
import { startTestApp, type TestApp } from "@/test/support/app";

let app: TestApp;
beforeAll(async () => {
  app = await startTestApp();
});
afterAll(() => app.stop());

const pathOf = ({ id }: { id: string }) => `/api/v1/lab/conversations/${id}/instruments`;

async function begin(options = {}) {
  const world = await app.world({ ...ROOM_LAST, ...options });
  const chat = await app.visitor().converse({ world });
  const read = async () => instrumentsSchema.parse(await chat.visitor.json(pathOf(chat)));
  const lamps = async () =>
    Object.fromEntries((await read()).machine.nodes.map(({ id, lamp }) => [id, lamp]));
  return { chat, read, lamps };
}

test("a failed booking stays lit until the next Confirm, which starts its nodes afresh", async () => {
  const { chat, read, lamps } = await begin({ faults: [{ on: "hotel.book", do: "rate_expired" }] });
  const optionIds = firstOptions(await chat.say(WORK_TRIP));
  const { sandbox } = await chat.act({ type: "select", optionIds });
  const { quote } = await chat.act({ type: "travelers", ...sandbox.sampleManifest });
  const confirm = (quoteId: string) =>
    chat.act({ type: "confirm", quoteId, paymentMethod: "pm_card_visa" });

  const undone = await confirm(quote.id);
  const failure = { ticket: "passed", book: "failed", capture: "idle", undo: "undone" };
  expect(await lamps()).toMatchObject(failure);
  // Alternatives are verified after the undo, which is still the thing to look at.
  expect((await read()).machine.latest).toBe("undo");

  const again = await chat.act({ type: "select", optionIds: firstOptions(undone) });
  expect(await lamps()).toMatchObject(failure);
  await confirm(again.quote.id);
  expect(await lamps()).toMatchObject({ book: "passed", capture: "passed", undo: "idle" });
});

test("the commands that ran, each stay's verdicts and the trip check's are shown", async () => {
  const { chat, read } = await begin();
  const node = async (id: string) => (await read()).machine.nodes.find((each) => each.id === id);
  const stay = (checkIn: string, checkOut: string) => ({
    type: "add_part",
    kind: "hotel",
    wishes: { place: "Denver", checkIn, checkOut },
  });
  const commands = [stay("2027-04-06", "2027-04-08"), stay("2027-04-09", "2027-04-11")];

  const shown = await chat.act({ type: "commands", commands });
  expect(await node("commands")).toMatchObject({ lamp: "passed", lines: ["add_part ×2"] });
  const verified = (await node("verify")).lines.map((line) => line.split(":")[0]);
  expect(verified.toSorted()).toEqual(["Hotel 2", "Hotels"]);

  const chosen = await chat.act({ type: "select", optionIds: firstOptions(shown) });
  const review = await chat.act(sampleTravelers(chosen));
  expect(await node("trip_check")).toMatchObject({ lamp: "warned", lines: ["Warns: no bed"] });

  const { quote } = await chat.act(offeredMend(review).action);
  expect((await node("trip_check")).lamp).toBe("passed");
  await chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });
  expect((await node("book")).lines.toSorted()).toEqual([
    "Hotel 2: the supplier said OK",
    "Hotel: the supplier said OK",
  ]);
});

test("searches are put down to the message that caused them, and faults count down", async () => {
  const fault = { on: "hotel.search", do: "sold_out", supplier: "duffel", times: 3 };
  const { chat, read } = await begin({ faults: [fault] });

  for (const text of [WORK_TRIP, "nonstop only", "a rental car too"]) await chat.say(text);

  const { spend, armed } = await read();
  expect(spend).toMatchObject({ billedSearches: 7, byMessage: [6, 0, 1] });
  expect(spend.total.minor).toBe(7 * app.runtime.settings.searchCost.minor);
  expect(armed).toEqual([{ ...fault, times: 2 }]);
});

test("another visitor's instruments, an unknown scenario and a missing sandbox are all 404", async () => {
  const { chat } = await begin();
  const compare = (id: string) =>
    chat.visitor.request(`/api/v1/lab/scenarios/${id}/comparison`, { body: {} });

  expect((await app.visitor().request(pathOf(chat))).status).toBe(404);
  expect((await compare("no-such-scenario")).status).toBe(404);

  // Live mode is a runtime with no sandbox.
  const { sandbox } = app.runtime;
  app.runtime.sandbox = undefined;
  const statuses = [await chat.visitor.request(pathOf(chat)), await compare("happy-path")];
  app.runtime.sandbox = sandbox;
  expect(statuses.map(({ status }) => status)).toEqual([404, 404]);
});
