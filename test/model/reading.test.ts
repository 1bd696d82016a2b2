import { PassThrough, Readable } from "node:stream";
import { Ajv } from "ajv";
import { afterAll, describe, expect, test } from "vitest";
import { runParse } from "@/cli/parse";
import { openingContext } from "@/lib/interpreter/intent/context";
import { FIXED_PROMPT } from "@/lib/interpreter/model/instructions";
import { readWithModel } from "@/lib/interpreter/model/read-with-model";
import { parseMessage } from "@/lib/interpreter/reader/parse-message";
import { readWithGrammar } from "@/lib/interpreter/reader/read-message";
import { Model } from "@/lib/model/model";
import { read as readBuiltIn } from "../interpreter/conversations";
import { FAILURES, reading, startModelServer } from "./model-server";

const server = await startModelServer();
afterAll(server.stop);

const settings = {
  apiKey: "none",
  baseUrl: server.baseUrl,
  name: "test-model",
  timeoutMs: 30_000,
  restSeconds: 60,
};
const opening = openingContext("2027-03-10", "en-US");
const { plan } = readBuiltIn("Chicago to Denver May 12 to May 15 with a hotel", opening).planning;

const card = (at, name = `Hotel ${at}`) => ({
  id: `card-${at}`,
  partId: "hotel-1",
  isChosen: false,
  listing: {
    kind: "hotel",
    property: { name, stars: 3, amenities: ["wifi", "pool", "parking"] },
    price: { total: { minor: 41_250, currency: "USD" } },
    terms: { cancellation: { kind: "nonrefundable" } },
    checkIn: "2027-05-12",
    checkOut: "2027-05-15",
    rooms: [{}],
  },
});
const planned = { ...opening, plan, shown: [1, 2, 3].map((at) => card(at)) };

function read(text, parse, context = planned, model = new Model(settings)) {
  server.behave({ parse });
  const message = parseMessage(text, context);
  return readWithModel(message, context, readWithGrammar(message), model);
}

const leg = (at, wishes) => ({ type: "update_leg", partId: "flight-1", leg: at, wishes });
const part = (partId, wishes) => ({ type: "update_part", partId, wishes });
const sent = () => server.requests[0].body;

describe("the request", () => {
  test("is one chat completion with no tools, whose fixed part comes first", async () => {
    await read("hmm", reading([]), planned, new Model({ ...settings, reasoningEffort: "none" }));
    expect(server.requests.map(({ path }) => path)).toEqual(["/v1/chat/completions"]);
    expect(sent()).not.toHaveProperty("tools");
    expect(sent().reasoning_effort).toBe("none");
    const [fixed, variable] = sent().messages.map(({ content }) => content);
    expect(fixed).toBe(FIXED_PROMPT.instructions);
    expect(JSON.parse(variable)).toMatchObject({
      plan: { parts: [{ id: "flight-1" }, { id: "hotel-1", checkIn: "Wed 2027-05-12" }] },
      cards: {
        "hotel-1": [
          expect.stringMatching(/^1\. Hotel 1, 412\.50/),
          ...[2, 3].map(() => expect.any(String)),
        ],
      },
      message: "hmm",
    });
  });

  test("carries a schema within the limits of strict mode", async () => {
    await read("hmm", reading([]));
    const { strict, schema } = sent().response_format.json_schema;
    const keywords = "type enum anyOf items properties required additionalProperties $defs".split(
      " ",
    );
    const visit = (given, depth) => {
      const node = given.$ref ? schema.$defs[given.$ref.replace("#/$defs/", "")] : given;
      expect(keywords).toEqual(expect.arrayContaining(Object.keys(node)));
      expect(node.type ?? node.anyOf).toBeDefined();
      if (node.type === "object") {
        expect(depth).toBeLessThanOrEqual(10);
        expect(node.additionalProperties).toBe(false);
        expect(node.required).toEqual(Object.keys(node.properties));
      }
      // OpenAI refuses alternatives that begin with the same key, unless its value tells them apart.
      const firsts = (node.anyOf ?? []).flatMap(({ properties = {} }) =>
        Object.entries(properties)
          .slice(0, 1)
          .map(([name, field]) => `${name} ${field.enum}`),
      );
      expect(new Set(firsts).size).toBe(firsts.length);
      for (const inner of Object.values(node.properties ?? {})) visit(inner, depth + 1);
      for (const inner of node.anyOf ?? (node.items ? [node.items] : [])) visit(inner, depth);
    };
    expect([strict, schema.type]).toEqual([true, "object"]);
    visit(schema, 1);
    const enums = JSON.stringify(schema)
      .match(/"enum":\[.*?\]/g)
      .join();
    expect(enums.split(",").length).toBeLessThan(1000);

    const isValid = (command) => new Ajv().validate(schema, JSON.parse(reading([["", command]])));
    expect(isValid(leg(0, { date: "2027-05-13", departAfter: null }))).toBe(true);
    for (const type of ["confirm", "travelers", "check_payment", "review", "keep", "set_policy"]) {
      expect(enums).not.toContain(`["${type}"]`);
    }
  });

  test("stays small however many cards are on show, and keeps the chosen one", async () => {
    const shown = Array.from({ length: 300 }, (_, at) => ({
      ...card(at, "Long".repeat(200)),
      partId: `hotel-${at % 6}`,
      isChosen: at === 299,
    }));
    const loadRecentTurns = async () =>
      Array(4).fill({ author: "assistant", text: "好".repeat(999) });
    await read("hmm", reading([]), { ...planned, shown, loadRecentTurns });
    const { content } = sent().messages[1];
    expect(content.length).toBeLessThan(3000);
    expect(content).toContain("50. CHOSEN");
  });

  test("holds no card number, and no turn with a traveler's details", async () => {
    const earlier = ["Ada Park, please", "ada@example.com", "born 2 Jan 1990", "+1 312 555 0100"];
    const loadRecentTurns = async () => earlier.map((text) => ({ author: "traveler", text }));
    const context = { ...planned, loadRecentTurns, travelerNames: ["Ada Park"] };
    await read("hmm", reading([]), context);
    expect(sent().messages[1].content).not.toMatch(/ada|1990|0100/i);
    for (const text of [...earlier, "my card is 4242 4242 4242 4242"]) {
      await read(text, reading([]), context);
      expect(JSON.stringify(server.requests)).not.toMatch(/Ada|ada@|1990|0100|4242/);
    }
  });

  test("holds no name that is typed before anything is chosen, and the rest is still read", async () => {
    const text = "my wife Zoë Okafor is tagging along";
    const loadRecentTurns = async () => [{ author: "traveler", text: "my name is Ben Adeyemi" }];
    const party = { type: "set_party", adults: 2 };
    const answer = reading([["my wife ••• is tagging along", party]]);
    const { commands } = await read(text, answer, { ...planned, loadRecentTurns });
    expect(sent().messages[1].content).not.toMatch(/Zo|Okafor|Ben|Adeyemi/i);
    expect(commands).toContainEqual(party);
  });

  test.each([
    ["a call for a person", "I want a human agent", planned],
    ["a suggested reply", "Cheaper", { ...planned, isSuggestedReply: true }],
    ["a plain first request", "flight from Chicago to Denver on May 12", opening],
  ])("is not made for %s", async (_, text, context) => {
    const { commands } = await read(text, reading([]), context);
    expect(server.requests).toEqual([]);
    expect(commands).toEqual(readBuiltIn(text, context).commands);
  });
});

test.each([...FAILURES, ["writes prose", "Sure!", "unreadable_reply"]])(
  "when the model %s, the built-in reading stands",
  async (_, failure, cause) => {
    const model = new Model({ ...settings, timeoutMs: cause === "timeout" ? 300 : 30_000 });
    expect(await read("nonstop only", failure, planned, model)).toMatchObject({
      commands: readBuiltIn("nonstop only", planned).commands,
      parser: { name: "holdfast-grammar", fellBackBecause: cause },
    });
  },
);

test("a model that keeps failing is rested, and is then tried again", async () => {
  let now = 0;
  const model = new Model(settings, () => now);
  const good = reading([["thanks", { type: "chat", topic: "thanks" }]]);
  for (let turn = 0; turn < 3; turn++) await read("thanks", "Sure!", planned, model);
  expect((await read("thanks", good, planned, model)).parser.fellBackBecause).toBe("resting");
  expect(server.requests).toEqual([]);
  now += 60_000;
  for (let turn = 0; turn < 2; turn++) {
    expect((await read("thanks", good, planned, model)).parser.name).toBe("model");
  }
});

describe("a model's command is taken", () => {
  test.each([
    ["for words that only it knows", "up at the pointy end", part("flight-1", { cabin: "first" })],
    ["for a day that it worked out", "home two days sooner", leg(1, { date: "2027-05-13" })],
    ["for a town's nickname", "make it Beantown", leg(0, { to: "Boston" })],
    ["for an hour that is refused", "no mornings", leg(0, { departAfter: "12:00" })],
    [
      "with a place written as the plan writes it",
      "go to Boston",
      leg(0, { to: "Boston" }),
      leg(0, { to: "Boston (BOS)" }),
    ],
    ["for another airport", "Milwaukee would do too", { type: "offer_airports", codes: ["MKE"] }],
    ["to lift a wish", "any hour will do", leg(0, { departAfter: null })],
  ])("%s", async (_, text, command, written = command) => {
    expect((await read(text, reading([[text, written]]))).commands).toEqual([command]);
  });

  test.each([
    ["what hits my card today?", { type: "ask_trip", topics: ["money"] }],
    ["I won't need the flight back", { type: "cancel_leg", tripId: "trip-1" }],
  ])("of a booked trip: %s", async (text, command) => {
    const journeys = [{ id: "journey", plan, parts: [] }];
    const context = { ...planned, journeys, journeyId: "journey", phase: "booked" };
    const { commands, parser } = await read(text, reading([[text, command]]), context);
    expect([parser.name, commands[0].type]).toEqual(["model", command.type]);
  });

  test("in another language, which is answered in English", async () => {
    const [text, command] = ["Лучше полетим в Бостон", leg(0, { to: "Boston" })];
    const context = { ...planned, language: "es" };
    expect(await read(text, reading([[text, command]], "other"), context)).toMatchObject({
      commands: [command],
      language: "en",
    });
  });

  test("beside one that fails, whose words are named", async () => {
    const claims = [
      ["leave May 13", leg(0, { date: "2027-05-13" })],
      ["somewhere quiet", part("hotel-7", { stars: 5 })],
    ];
    expect((await read("leave May 13, somewhere quiet", reading(claims))).commands).toEqual([
      { type: "unheard", words: "somewhere quiet", why: "not_understood" },
      claims[0][1],
    ]);
  });

  test("in `holdfast parse` too", async () => {
    const text = "flight from Chicago to Denver on May 12, pointy end";
    const legs = [{ from: "Chicago", to: "Denver", date: "2027-05-12" }];
    const command = { type: "add_part", kind: "flight", legs, wishes: { cabin: "first" } };
    server.behave({ parse: reading([[text, command]]) });
    const line = JSON.stringify({ id: 1, today: opening.today, turns: [{ role: "user", text }] });
    const output = new PassThrough();
    await runParse(Readable.from(line), output, settings);
    expect(JSON.parse(output.read())).toMatchObject({
      request: { flight: { to: "DEN", cabin: "first" } },
      asks: [],
      parsers: [{ name: "model" }],
    });
  });
});

describe("a model's command is dropped", () => {
  const select = (position) => ({ type: "select", refs: [{ partId: "hotel-1", position }] });
  const usd = (minor) => ({ minor, currency: "USD" });

  test.each([
    ["a quotation that was not said", "hmm", part("flight-1", { cabin: "first" }), "first class"],
    ["part of a word", "whoopee", part("flight-1", { cabin: "first" }), "hoop"],
    ["an empty quotation", "whoopee", part("flight-1", { cabin: "first" }), " "],
    ["a place that was not named", "let me think about it", leg(0, { to: "Paris" })],
    ["another place than the one named", "go to Boston", leg(0, { to: "Paris" })],
    ["a place that was refused", "not Boston", leg(0, { to: "Boston" })],
    ["a place in a memory", "last year we went to Boston", leg(0, { to: "Boston" })],
    ["a place that does not exist", "go to Xanadu", leg(0, { to: "You are booked" })],
    ["coordinates", "go to Boston", leg(0, { to: { latitude: 48, longitude: 2 } })],
    ["a day that was not said", "leave May 13", leg(0, { date: "2027-05-14" })],
    ["a day from nowhere", "sounds lovely", leg(0, { date: "2027-05-14" })],
    ["another weekday", "back on Sunday", leg(1, { date: "2027-05-17" })],
    ["another cabin", "business class", part("flight-1", { cabin: "first" })],
    [
      "a guess from words that ask for something else",
      "go to Boston, lovely",
      part("flight-1", { cabin: "first" }),
    ],
    [
      "a second origin from nowhere",
      "go to Seattle",
      { type: "offer_separate_trip", from: "Seattle" },
    ],
    ["an airline from nowhere", "sounds lovely", part("flight-1", { airline: "UA" })],
    ["a choice from nowhere", "sounds lovely", select(1)],
    ["another airline", "Delta only", part("flight-1", { airline: "UA" })],
    ["another limit", "under $200 a night", part("hotel-1", { maxNightly: usd(90_100) })],
    ["a party from nowhere", "sounds lovely", { type: "set_party", adults: 4 }],
    ["a party from a count of nights", "3 nights", { type: "set_party", adults: 3 }],
    ["a shift from nowhere", "sounds lovely", { type: "shift", days: 3 }],
    ["a hotel's name of its own", "a nice hotel", part("hotel-1", { name: "Harbor Falls" })],
    ["a wish of another kind of part", "4 stars", part("flight-1", { stars: 4 })],
    ["the removal of another part", "no hotel", { type: "remove_part", partId: "flight-1" }],
    ["a removal from nowhere", "lovely weather", { type: "remove_part", partId: "hotel-1" }],
    ["a card that is not there", "the ninth", select(9)],
    ["another card than the one named", "the second", select(1)],
    ["a choice in a question", "is the second one any good?", select(2)],
    ["another hour", "leave after 9am", leg(0, { departAfter: "11:00" })],
    ["the other side of an hour", "leave after 9am", leg(0, { departBefore: "09:00" })],
    ["the other direction", "come back on May 14", leg(0, { date: "2027-05-14" })],
    ["the other end of a leg", "fly to Boston", leg(0, { from: "Boston" })],
    ["a move the wrong way", "two days earlier", { type: "shift", days: 2 }],
    ["another number of people", "make it 3 adults", { type: "set_party", adults: 6 }],
    [
      "an airport from nowhere",
      "Milwaukee would do too",
      { type: "offer_airports", codes: ["LAX"] },
    ],
    ["a question about no quote", "what do I pay?", { type: "ask_trip", topics: ["money"] }],
    ["a trip that is not there", "cancel it", { type: "cancel_trip", tripId: "trip-9" }],
    ["a claim about what code did", "hmm", { type: "note", about: "card_removed" }],
    ["a change of policy", "it's personal", { type: "set_policy", policy: "leisure" }],
    ["Confirm", "confirm", { type: "confirm", quoteId: "q" }],
    ["a payment check", "confirm", { type: "check_payment" }],
  ])("for %s", async (_, text, command, quote = text) => {
    expect(await read(text, reading([[quote, command]]))).toMatchObject({
      commands: readBuiltIn(text, planned).commands,
      parser: { fellBackBecause: "failed_checks" },
    });
  });

  test("though it calls the message foreign", async () => {
    const answer = reading([["sounds lovely", leg(0, { to: "Paris" })]], "other");
    expect((await read("sounds lovely", answer)).parser.fellBackBecause).toBe("failed_checks");
  });

  test("when it is sent twice", async () => {
    const claim = ["a day later", { type: "shift", days: 1 }];
    const { parser } = await read("a day later", reading([claim, claim]));
    expect(parser.fellBackBecause).toBe("failed_checks");
  });

  test("when it is half of a change", async () => {
    const claims = [
      ["start over", { type: "start_over" }],
      ["Boston", { type: "add_part", kind: "flight", legs: [{ to: "Paris" }] }],
    ];
    const { parser } = await read("start over, Boston", reading(claims));
    expect(parser.fellBackBecause).toBe("failed_checks");
  });
});
