import { parseJsonEventStream, uiMessageChunkSchema } from "ai";
import { expect, test } from "vitest";
import { previewSchema, viewSchema } from "@/lib/conversation/view/schema";
import { chatsIn, confirm, quoteFirst, TRIP } from "./chats";

const open = chatsIn();
const traveler = { givenName: "Ada", familyName: "Byron", bornOn: "1990-01-01", gender: "female" };
const contact = { email: "ada@example.com", phone: "+13125550142" };

async function streamed(text: string) {
  const { chat } = await open();
  const response = await chat.send({ text }, { accept: "*/*" });
  const chunks = [];
  const schema = uiMessageChunkSchema;
  for await (const { value } of parseJsonEventStream({ stream: response.body, schema }))
    chunks.push(value);
  return { chat, chunks, previews: chunks.filter(({ type }) => type === "data-preview") };
}

test("a turn streams its progress, its view and its reply as a UI message stream", async () => {
  const { chat, chunks } = await streamed(TRIP);

  const searching = chunks.filter(({ data }) => data?.label === "Searching Amadeus…");
  expect(searching.map(({ data }) => data.status)).toEqual(["running", "done"]);
  const view = viewSchema.parse(chunks.findLast(({ type }) => type === "data-view").data);
  expect(chunks.find(({ type }) => type === "text-delta").delta).toBe(view.reply);
  expect(await chat.view()).toEqual(view);
});

test("the first worker's cards are streamed ahead of the rest, as they will stay", async () => {
  const { chat, previews } = await streamed(TRIP);

  expect(previews).toHaveLength(1);
  const { options: early } = previewSchema.parse(previews[0].data);
  const { options } = await chat.view();
  expect(early).toEqual(options.filter(({ kind }) => kind === early[0].kind));
  expect(early.length).toBeLessThan(options.length);
});

test("no card comes early while a budget for the whole trip could still take it away", async () => {
  const { chat, previews } = await streamed(`${TRIP}, $3000 for the whole trip`);

  expect((await chat.view()).options).not.toEqual([]);
  expect(previews).toEqual([]);
});

test("a long conversation's view has every message once, in order", async () => {
  const { chat } = await open();
  const said = Array.from({ length: 23 }, (_, index) => `Thanks${"!".repeat(index % 2)}`);
  for (const text of said) await Promise.all([chat.say(text), chat.view()]);

  const { messages } = await chat.view();
  expect(messages.map(({ seq }) => seq)).toEqual(messages.map((_, index) => index + 1));
  expect(messages.flatMap(({ author, text }) => (author === "traveler" ? text : []))).toEqual(said);
});

test("a turn sent twice under one key is stored once, and the key serves no other", async () => {
  const { chat } = await open();
  const key = { "idempotency-key": "k1" };
  const [first, second] = await Promise.all([chat.say(TRIP, key), chat.say(TRIP, key)]);
  expect(second).toEqual(first);
  expect(first.messages.filter(({ author }) => author === "traveler")).toHaveLength(1);
  expect((await chat.send({ text: "cheaper" }, key)).status).toBe(422);
});

test("a bad request gets a problem that names its cause, and changes nothing", async () => {
  const { chat } = await open();
  const before = await chat.say(TRIP);
  const [one, two] = before.options.map(({ id }) => id);
  const travelers = (...list) => ({ action: { type: "travelers", contact, travelers: list } });
  const bad = [
    ["{", /JSON/],
    [{}, /text or action/],
    [{ text: " \n" }, /empty/],
    [{ text: "x".repeat(4001) }, /4000/],
    [{ action: { type: "fly" } }, /action.type/],
    [{ action: { type: "select", optionIds: ["flight_none"] } }, /not on offer/],
    [{ action: { type: "select", optionIds: [one, two] } }, /one for each part/],
    [{ action: { type: "confirm", quoteId: "quote_none" } }, /no such quote/],
    [travelers(traveler, { ...traveler, givenName: "Bo" }), /is for 1/],
    [travelers({ ...traveler, bornOn: "2031-01-01" }), /bornOn/],
    [travelers({ ...traveler, familyName: "<b>x</b>" }), /familyName/],
  ];
  for (const [body, cause] of bad) {
    for (const accept of ["application/json", "*/*"]) {
      const response = await chat.send(body, { accept });
      expect(response.headers.get("content-type")).toContain("application/problem+json");
      expect(Math.floor(response.status / 100)).toBe(4);
      expect((await response.json()).detail).toMatch(cause);
    }
  }
  expect(await chat.view()).toEqual(before);
});

test("a visitor sees only their own conversations", async () => {
  const { chat, converse } = await open();
  await chat.say(TRIP);
  const { visitor: stranger, id } = await converse();
  for (const path of ["", "/audit", "/events"]) {
    expect((await stranger.request(chat.path + path)).status).toBe(404);
  }
  expect((await stranger.request(`${chat.path}/turns`, { body: { text: "hi" } })).status).toBe(404);
  expect((await stranger.json("/api/v1/conversations")).conversations.map((c) => c.id)).toEqual([
    id,
  ]);
  const [own] = (await chat.visitor.json("/api/v1/conversations")).conversations;
  expect(own.title).toBe("Chicago to San Francisco");
});

test("what happens with no turn under way arrives on the event stream", async () => {
  const faults = [{ on: "hotel.book", do: "pending", minutes: 5 }];
  const { chat, world } = await open({ suppliers: ["sabre"], faults });
  const waiting = await confirm(chat, await quoteFirst(chat, await chat.say(TRIP)));
  expect(waiting.trip.status).toBe("pending");
  const after = waiting.messages.at(-1).seq;
  const events = await chat.visitor.request(`${chat.path}/events?after=${after}`);
  await world.advanceClock(10);

  let received = "";
  for await (const text of events.body.pipeThrough(new TextDecoderStream())) {
    received += text;
    if (/event: message\n.*\n.*\n\n/.test(received)) break;
  }
  const [, seq, data] = /event: message\nid: (\d+)\ndata: (.*)/.exec(received);
  expect(Number(seq)).toBe(after + 1);
  expect(JSON.parse(data).author).toBe("assistant");
});

test("the audit trail tells the whole story of a booking, in order", async () => {
  const { chat } = await open();
  const view = await confirm(chat, await quoteFirst(chat, await chat.say(TRIP)));
  const { events } = await chat.audit();
  const firstOf = (type) => events.findIndex((event) => (event.data.node ?? event.type) === type);
  const story = [
    ...["disclosure_shown", "policy_applied", "message_received", "request_understood"],
    ...["supplier_call", "policy_gate", "verification_gate", "options_shown", "quote_issued"],
    ...["consent_given", "step"],
  ].map(firstOf);

  expect(story).toEqual(story.toSorted((a, b) => a - b));
  expect(story[0]).toBe(0);
  const shown = events.filter(({ type }) => type === "message_shown");
  expect(shown.map(({ personal }) => personal.text)).toEqual(
    view.messages.filter(({ author }) => author === "assistant").map(({ text }) => text),
  );
  expect(events.findLast(({ type }) => type === "trip_state").data.status).toBe("confirmed");
});

test("a loyalty number from the traveler form is masked in the audit trail", async () => {
  const { chat } = await open({ suppliers: ["sabre"] });
  const { options } = await chat.say("Boston to Miami on March 16");
  await chat.act({ type: "select", optionIds: [options[0].id] });
  const loyalty = { airline: "UA", number: "ZQ7654321" };

  const { quote } = await chat.act({
    type: "travelers",
    contact,
    travelers: [{ ...traveler, loyalty }],
  });

  const trail = JSON.stringify(await chat.audit());
  expect(quote).not.toBeNull();
  expect(trail).toContain("••••4321");
  expect(trail).not.toContain("7654321");
});
