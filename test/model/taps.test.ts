import { describe, expect, test } from "vitest";
import { openingContext } from "@/lib/interpreter/intent/context";
import { formatterFor } from "@/lib/replies/formatter";
import { say } from "@/lib/replies/statement";
import { firstPart } from "@/lib/travel/plan";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { choosingContext, read } from "../interpreter/conversations";

// A tapped suggestion is sent as the traveler's own words, so each must read as it was meant.

const today = "2027-03-10";
const ROUTE = "flight from Chicago to Denver";
const ONE_WAY = `${ROUTE} on May 12`;
const RETURN = `${ONE_WAY}, back May 14`;
const STAY = "hotel in Denver from May 12";
const day = (date) => ({ day: date, inFull: true });
const range = say("tap.dateRange", { start: day("2027-03-16"), end: day("2027-04-02") });
const flight = (fields) => ({ summary: { flight: fields } });

const TAPS = [
  [
    "the example flight",
    [],
    say("tap.exampleFlight"),
    { ...flight({ departDate: "2027-03-16", returnDate: "2027-03-19" }), questions: [] },
  ],
  [
    "the example hotel",
    [],
    say("tap.exampleHotel"),
    { summary: { hotel: { city: "LIS", nights: 3 } }, questions: [] },
  ],
  [
    "cheaper",
    [ONE_WAY],
    say("tap.cheaper"),
    { commands: [{ type: "sort", preference: "cheaper" }] },
  ],
  ["nonstop", [ONE_WAY], say("tap.nonstop"), flight({ nonstop: true })],
  [
    "no basic fares",
    [ONE_WAY],
    say("tap.noBasicFares"),
    { request: { flight: { noBasicFares: true } } },
  ],
  [
    "free cancellation",
    [`${STAY} to May 14`],
    say("tap.freeCancellation"),
    { request: { hotel: { freeCancellation: true } } },
  ],
  [
    "one way",
    [`round trip ${ONE_WAY}`],
    say("tap.oneWay"),
    { request: { flight: { legs: [{}] } }, questions: [] },
  ],
  ["a day", [ROUTE], day("2027-03-16"), { ...flight({ departDate: "2027-03-16" }), questions: [] }],
  [
    "a range",
    [ROUTE],
    range,
    { ...flight({ departDate: "2027-03-16", returnDate: "2027-04-02" }), questions: [] },
  ],
  ["one night", [STAY], say("tap.nights", { count: 1 }), { summary: { hotel: { nights: 1 } } }],
  ["nights", [STAY], say("tap.nights", { count: 7 }), { summary: { hotel: { nights: 7 } } }],
  [
    "an age",
    [`${ONE_WAY}, 1 adult and 1 child`],
    say("tap.childAges", { count: 1, ages: { all: ["8"] } }),
    { request: { party: { childAges: [8] } } },
  ],
  [
    "ages",
    [`${ONE_WAY}, 1 adult and 3 children`],
    say("tap.childAges", { count: 3, ages: { all: ["8", "6", "4"] } }),
    { request: { party: { childAges: [8, 6, 4] } } },
  ],
  [
    "outbound",
    [RETURN, "make it May 15"],
    say("tap.outbound"),
    flight({ departDate: "2027-05-15" }),
  ],
  [
    "return",
    [RETURN, "make it May 15"],
    say("tap.inbound"),
    flight({ departDate: "2027-05-12", returnDate: "2027-05-15" }),
  ],
  [
    "on a lap",
    [`${ONE_WAY}, 1 adult and a child aged 1`],
    say("tap.onLap"),
    { request: { party: { lapInfants: 1 } } },
  ],
  [
    "in a seat",
    [`${ONE_WAY}, 1 adult and a child aged 1`],
    say("tap.ownSeat"),
    { request: { party: { lapInfants: 0 } } },
  ],
  [
    "one adult",
    [`${ONE_WAY}, 0 adults`],
    say("word.adults", { count: 1 }),
    flight({ travelers: 1 }),
  ],
  ["adults", [`${ONE_WAY}, 0 adults`], say("word.adults", { count: 2 }), flight({ travelers: 2 })],
];

describe.each(["en-US", "en-GB", "es-ES", "es-MX", "zh-CN", "zh-TW"])("in %s", (locale) => {
  const opening = openingContext(today, locale);
  const formatter = formatterFor({ language: opening.language, locale, timeZone: "UTC", today });

  test.each(TAPS)("the tap for %s reads as meant", (_, earlier, label, meaning) => {
    let context = opening;
    for (const text of earlier) {
      const { plan, questions } = read(text, context).planning;
      const shown = questions.length > 0 ? [] : choosingContext("en", text).shown;
      context = { ...opening, plan, questions, asked: questions, shown };
    }
    const text = formatter.write(label);
    const { commands, language, planning } = read(text, context);
    const { plan, questions } = planning;
    const request = { ...plan, flight: firstPart(plan, "flight"), hotel: firstPart(plan, "hotel") };
    expect(
      { commands, language, questions, request, summary: summarizeRequest(plan) },
      text,
    ).toMatchObject({
      ...meaning,
      language: opening.language,
    });
    expect(
      commands.filter(({ type }) => type === "unheard"),
      text,
    ).toEqual([]);
  });
});
