import { expect, test } from "vitest";
import { extrasIn } from "./extras";

const flight = { id: "flight-1", kind: "flight", legs: [] };
const PLANNING = {
  plan: { parts: [flight] },
  shown: [{ isChosen: true, listing: { kind: "flight" } }],
};
const WITH_ALL = {
  ...PLANNING,
  plan: {
    parts: [flight],
    bags: { count: 1 },
    seating: {},
    requests: [{ type: "crib" }, { type: "pet" }],
  },
};

/** "set_bags 2 isEach / the rest of the words". */
function read(text: string, context = PLANNING): string {
  const { commands, rest } = extrasIn(text, context);
  const brief = commands.map(({ type, add = [], remove = [], ...fields }) =>
    [
      type,
      ...add.map((it) => it.type),
      ...remove.map((it) => `-${it}`),
      ...Object.entries(fields).map(([name, value]) => (value === true ? name : value)),
    ].join(" "),
  );
  return [brief.join("; "), rest].filter(Boolean).join(" / ");
}

test.each([
  ["add two checked bags", "set_bags 2"],
  ["Can I add a checked bag?", "set_bags 1"],
  ["I'll be checking a suitcase", "set_bags 1"],
  ["I need to check luggage", "set_bags 1"],
  ["2 suitcases each please", "set_bags 2 isEach"],
  ["one more bag", "set_bags 1 isExtra"],
  ["we need an extra bag", "set_bags 1 isExtra"],
  ["an aisle and one bag each", "set_bags 1 isEach / an aisle"],
  ["Boston to Lisbon May 3 with 2 bags", "set_bags 2 / Boston to Lisbon May 3"],
  ["the first flight, and add a checked bag", "set_bags 1 / the first flight"],
  ["llevamos dos maletas facturadas", "set_bags 2"],
  ["¿puedo añadir una maleta?", "set_bags 1"],
  ["una maleta por persona", "set_bags 1 isEach"],
  ["加两件托运行李", "set_bags 2"],
  ["每人一件行李", "set_bags 1 isEach"],
  ["再加一件行李", "set_bags 1 isExtra"],
  ["第一个航班,加一件行李", "set_bags 1 / 第一个航班"],
  ["four seats together and two bags", "set_bags 2; choose_seats"],
  ["can we sit next to each other?", "choose_seats"],
  ["I want to sit with my kids", "choose_seats"],
  ["queremos sentarnos juntos", "choose_seats"],
  ["我们想坐在一起", "choose_seats"],
  ["seats together with extra legroom", "choose_seats hasLegroom"],
  ["exit row please", "choose_seats hasLegroom"],
  ["seats 14c and 14d", "choose_seats 14C,14D"],
  ["12A out and 20F on the way back", "choose_seats 12A; choose_seats 20F return"],
  ["asiento 18C de ida y vuelta", "choose_seats 18C each"],
  ["回程要22A", "choose_seats 22A return"],
  ["show me the seat map", "show_extras"],
  ["how much is an extra bag?", "show_extras"],
  ["quiero elegir asientos", "show_extras"],
  ["我想选座", "show_extras"],
  ["my mother needs a wheelchair at the airport", "special_requests wheelchair"],
  ["we need a crib for the baby and we'll be arriving late", "special_requests crib late_arrival"],
  ["tell the hotel we'll get there late", "special_requests late_arrival"],
  ["I'm bringing my dog", "special_requests pet"],
  ["I travel with my guide dog", "special_requests service_animal / I travel"],
  ["add two car seats", "special_requests child_seat"],
  ["necesito una silla de ruedas y una cuna", "special_requests wheelchair crib"],
  ["llegaremos tarde al hotel", "special_requests late_arrival"],
  ["viajo con mi gato", "special_requests pet"],
  ["我妈妈需要轮椅", "special_requests wheelchair"],
  ["請幫我加一張嬰兒床", "special_requests crib"],
  ["我们会很晚到酒店", "special_requests late_arrival"],
])("%s", (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  ["no bags after all", "set_bags 0"],
  ["just carry-on", "set_bags 0"],
  ["quita la maleta", "set_bags 0"],
  ["不要行李了", "set_bags 0"],
  ["remove the seats", "choose_seats isNone"],
  ["we don't need the crib anymore", "special_requests -crib"],
  ["no crib and a wheelchair", "special_requests wheelchair -crib"],
])("%s takes back what was asked for", (text, expected) => {
  expect(read(text, WITH_ALL)).toBe(expected);
});

test.each([
  "does it include a bag?",
  "how many bags can I bring?",
  "only fares with a bag",
  "the first one but with a checked bag",
  "I have two suitcases, only show fares that include them",
  "United lost two bags of mine last time",
  "I have a carry-on bag",
  "no bags",
  "¿cuántas maletas incluye?",
  "el primero pero con una maleta",
  "这班含行李吗",
  "要含托运行李的",
  "which one has more legroom?",
  "a wheelchair accessible hotel",
  "a pet friendly hotel",
  "I don't want a late arrival",
  "the flight with a late arrival is fine",
  "under 2k, leaving by 7a",
  "a car that seats 7",
  "two seats to Boston",
  "I'd like an exception, I need extra legroom",
])("%s is left to the reader", (text) => {
  expect(extrasIn(text, PLANNING)).toEqual({ commands: [], rest: text });
});
