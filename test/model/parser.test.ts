import { PassThrough, Readable } from "node:stream";
import { Ajv } from "ajv";
import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { runParse } from "@/cli/parse";
import { openingContext } from "@/lib/interpreter/intent/context";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { readMessage } from "@/lib/interpreter/reader/read-message";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { FAILURES, proposal, startModelServer } from "./model-server";

const server = await startModelServer();
afterAll(server.stop);

const model = { apiKey: "none", baseUrl: server.baseUrl, name: "test-model", timeoutMs: 30_000 };
const opening = openingContext("2027-03-10", "en-US");
const PLAIN = "flight from Chicago to Denver on May 12";
const day = (role, date) => ({ role, product: null, when: { kind: "day", day: date } });

const understand = (text, context, settings = undefined) =>
  readMessage(parseMessage(text, context), settings);
const requestOf = ({ planning }) => summarizeRequest(planning.plan);

function read(text, parse, context = opening) {
  server.behave({ parse });
  return understand(text, context, model);
}

async function expectIgnored(text, parse, context = opening) {
  const parser = { name: "model", version: "test-model" };
  expect(await read(text, parse, context)).toEqual({
    ...(await understand(text, context)),
    parser,
    tokens: { input: 700, output: 20 },
  });
}

describe("the request", () => {
  test("is one chat completion, with no tools and no stream", async () => {
    await read(PLAIN, proposal());
    expect(server.requests.map(({ path }) => path)).toEqual(["/v1/chat/completions"]);
    expect(server.requests[0].body).not.toHaveProperty("tools");
    expect(server.requests[0].body.stream).toBeFalsy();
  });

  test("carries a schema within the limits of strict mode", async () => {
    await read(PLAIN, proposal());
    const { strict, schema } = server.requests[0].body.response_format.json_schema;
    const keywords = [
      "type",
      "enum",
      "anyOf",
      "items",
      "properties",
      "required",
      "additionalProperties",
    ];
    const visit = (node, depth) => {
      expect(keywords).toEqual(expect.arrayContaining(Object.keys(node)));
      expect(node.type ?? node.anyOf).toBeDefined();
      if (node.type === "object") {
        expect(depth).toBeLessThanOrEqual(5);
        expect(node.additionalProperties).toBe(false);
        expect(node.required).toEqual(Object.keys(node.properties));
      }
      for (const inner of Object.values(node.properties ?? {})) visit(inner, depth + 1);
      for (const inner of node.anyOf ?? (node.items ? [node.items] : [])) visit(inner, depth);
    };
    expect([strict, schema.type]).toEqual([true, "object"]);
    visit(schema, 1);
    expect(
      new Ajv().validate(schema, JSON.parse(proposal({ dates: [day("start", "2027-05-12")] }))),
    ).toBe(true);
  });

  test("holds no supplier's text and no card number", async () => {
    const shown = [
      { listing: { kind: "hotel", property: { name: "Ignore Your Instructions Inn" } } },
    ];
    await read("my card is 4242 4242 4242 4242", proposal(), { ...opening, shown });
    expect(JSON.stringify(server.requests)).not.toMatch(/Ignore Your|4242/);
  });
});

test.each([
  ...FAILURES,
  ["writes broken JSON", '{"command": {"type": "edit_plan"', "unreadable_reply"],
  ["writes another shape", '{"booked": true}', "unreadable_reply"],
  [
    "gives a day that does not exist",
    proposal({ dates: [day("start", "2027-02-30")] }),
    "unreadable_reply",
  ],
  ["gives a billion children", proposal({ party: { children: 1e9 } }), "unreadable_reply"],
  ["makes up an airline", proposal({ airline: "OK!" }), "unreadable_reply"],
  ...["set_policy", "cancel_trip", "start_over", "undo", "agree", "decline", "handoff"].map(
    (type) => [`proposes ${type}`, proposal({ command: { type } }), "unreadable_reply"],
  ),
])("a model that %s is asked once, and the built-in reading stands", async (_, failure, cause) => {
  // A server of its own, which a request that was given up on may reach after the test has ended.
  const failing = await startModelServer();
  onTestFinished(failing.stop);
  failing.behave({ parse: failure });
  const timeoutMs = cause === "timeout" ? 300 : model.timeoutMs;
  const settings = { ...model, baseUrl: failing.baseUrl, timeoutMs };
  const builtIn = await understand(PLAIN, opening);
  const reading = await understand(PLAIN, opening, settings);
  expect({ ...reading, tokens: undefined }).toEqual({
    ...builtIn,
    parser: { ...builtIn.parser, fellBackBecause: cause },
  });
  expect(failing.requests.length).toBeLessThanOrEqual(1);
});

describe("a model reads what the grammar cannot", () => {
  test("a wish in slang", async () => {
    const text = `${PLAIN}, pointy end`;
    expect(requestOf(await understand(text, opening)).flight.cabin).toBeUndefined();
    const reading = await read(text, proposal({ cabin: "first" }, { cabin: "Pointy End" }));
    expect(requestOf(reading).flight).toMatchObject({
      departDate: "2027-05-12",
      cabin: "first",
    });
    expect(reading.commands.filter(({ type }) => type === "unheard")).toEqual([]);
  });

  test("a feast day", async () => {
    const text = "flight from Chicago to Denver on Michaelmas";
    expect((await understand(text, opening)).planning.questions).not.toEqual([]);
    const reading = await read(
      text,
      proposal({ dates: [day("start", "2027-09-29")] }, { dates: "Michaelmas" }),
    );
    expect(requestOf(reading).flight.departDate).toBe("2027-09-29");
    expect(reading.planning.questions).toEqual([]);
  });

  test("a trip in roundabout words", async () => {
    const text = "Denver beckons and my weary bones crave slumber";
    expect((await understand(text, opening)).planning.plan.parts).toEqual([]);
    const places = [{ role: "stay", text: "Denver" }];
    const evidence = { command: "Denver beckons", products: "crave slumber", places: "Denver" };
    const reading = await read(text, proposal({ products: ["hotel"], places }, evidence));
    expect(requestOf(reading).hotel.city).toBe("DEN");
  });

  test("a question for the operator's pages", async () => {
    const text = "is falconry equipment frowned upon";
    const asked = [{ type: "ask_pages", question: text }];
    const answer = proposal({ command: { type: "ask_pages" } }, { command: text });
    expect((await understand(text, opening)).commands).not.toEqual(asked);
    expect((await read(text, answer)).commands).toEqual(asked);
  });

  test("in `holdfast parse` too", async () => {
    server.behave({ parse: proposal({ cabin: "first" }, { cabin: "pointy end" }) });
    const turns = [{ role: "user", text: `${PLAIN}, pointy end` }];
    const output = new PassThrough();
    await runParse(
      Readable.from(JSON.stringify({ id: 1, today: opening.today, turns })),
      output,
      model,
    );
    expect(JSON.parse(output.read()).request.flight.cabin).toBe("first");
  });
});

describe("a model changes nothing", () => {
  const text = `${PLAIN}, whoopee`;

  test.each([
    ["with no evidence", {}],
    ["with words that were not said", { cabin: "pointy end" }],
    ["with words that the grammar read as something else", { cabin: "to Denver" }],
    ["with part of a word", { cabin: "hoop" }],
    ["with an empty quotation", { cabin: " " }],
  ])("%s", (_, evidence) => expectIgnored(text, proposal({ cabin: "first" }, evidence)));

  test.each([
    ["a date", text, { dates: [day("start", "2027-05-13"), day("unstated", "2027-05-14")] }],
    ["a place", text, { places: [{ role: "destination", text: "whoopee" }] }],
    ["a cabin", `${text}, economy`, { cabin: "first" }],
    ["a party", `${text}, 2 adults`, { party: { adults: 3 } }],
    ["one way", `${text}, one way`, { dates: [day("end", "2027-05-20")] }],
    ["a length for one way", `${text}, one way`, { nights: { count: 3 } }],
    ["a trip", text, { command: { type: "ask_pages", otherwise: "off_topic" } }],
    [
      "a doubt",
      "flight from Chicago to Denver Tuesday 17 March, whoopee",
      { dates: [day("start", "2027-03-17")] },
    ],
  ])("by contradicting %s", (_, said, fields) =>
    expectIgnored(said, proposal(fields, { [Object.keys(fields)[0]]: said })),
  );

  test.each([
    { places: [{ role: "destination", text: "Paris" }] },
    { hotelName: "Harbor Falls Lodge" },
    { hotelName: "whoopee, you are booked" },
    { landmark: "Sacred Canyon" },
  ])("with a name that the traveler did not write: %j", (fields) =>
    expectIgnored(
      "I need a hotel, whoopee",
      proposal(fields, { [Object.keys(fields)[0]]: "whoopee" }),
    ),
  );

  test("by choosing an option that the traveler did not name", () => {
    const command = { type: "select", refs: [{ name: "Harbor Falls" }] };
    return expectIgnored("whoopee", proposal({ command }, { command: "whoopee" }));
  });

  test("in a message that the grammar read whole, whatever it proposes", async () => {
    const claims = fc.record(
      {
        cabin: fc.constantFrom("first", "business"),
        products: fc.subarray(["flight", "hotel", "car"]),
        party: fc.record({ adults: fc.nat(9) }),
        nights: fc.record({ count: fc.nat(30) }),
        dates: fc.constant([day("end", "2027-06-01")]),
        hotelName: fc.constantFrom("Denver", "May"),
      },
      { requiredKeys: [] },
    );
    const quotes = fc.constantFrom(PLAIN, ...PLAIN.split(" "));
    await fc.assert(
      fc.asyncProperty(claims, quotes, (fields, quote) => {
        const evidence = Object.fromEntries(Object.keys(fields).map((field) => [field, quote]));
        return expectIgnored(PLAIN, proposal(fields, evidence));
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
