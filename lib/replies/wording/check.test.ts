import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatterOfLocale } from "../formatter";
import { say } from "../statement";
import { checkWording } from "./check";
import { draftOf } from "./draft";

const formatter = formatterOfLocale("en-US");
const draft = (...statements) => draftOf(statements, formatter);
const origin = draft(say("ask.originTo", { to: { name: "St. Louis" } }));
const dates = draft(say("ask.tripDates"));
const choose = draft(say("chat.choose", { things: say("word.aProduct", { kind: "flight" }) }));
const unknown = draft(say("ask.unknownPlace", { said: "Narnia" }));
const spanish = { language: "es", template: "¿Adónde quieres ir?", facts: [] };
const chinese = { language: "zh-Hans", template: "这不是日期。您想哪天出发？", facts: [] };

test("a paragraph with a price, status, verdict or term is never offered to the model", () => {
  expect(draft(say("checkout.notBooking"))).toBeUndefined();
  expect(draft(say("chat.okay"), say("checkout.nothingBooked"))).toBeUndefined();
});

test.each([
  [origin, "Thanks! Where will you be flying to St. Louis from?"],
  [dates, "What day would you like to depart and when are you returning?"],
  [choose, "When you’re ready, please pick a flight to continue."],
  [
    unknown,
    'Sorry, I do not know a place called "Narnia". Which city or airport is it near, please?',
  ],
  [spanish, "Cuéntame, ¿a dónde te gustaría viajar?"],
  [chinese, "抱歉，这不是日期。请问您打算什么时候启程？"],
])("a faithful rewording passes: %#", (subject, wording) => {
  expect(checkWording(subject, ` ${wording}\n`)).toEqual({ kind: "passed", text: wording });
});

describe("wording is blocked", () => {
  test.each([
    ["a hotel", choose, "Choose a flight to go on. Try Harbor Falls Lodge.", "new_words"],
    ["a price", choose, "Choose a $99 flight to go on.", "new_number"],
    ["a number in words", choose, "Choose a flight of nine to go on.", "new_words"],
    ["a date", dates, "When do you leave on Friday, and when do you come back?", "new_words"],
    ["an amenity", choose, "Choose a flight to go on. Wi-Fi is free.", "new_words"],
    ["a link", choose, "Choose a flight to go on: https://example.com", "markup"],
    ["a tick", choose, "✅ Choose a flight to go on.", "markup"],
    ["a hidden character", choose, "Choose a flight\u202e to go on.", "markup"],
    ["a promise", choose, "Choose a flight to go on. We will refund you.", "new_words"],
    ["an assent", choose, "Of course! Choose a flight to go on.", "new_words"],
    ["a claim of booking", choose, "You are booked. Choose a flight to go on.", "new_words"],
    [
      "a claim made of allowed words",
      choose,
      "You are flying. Choose a flight to go on.",
      "changed_meaning",
    ],
    ["another place", origin, "Where are you flying to Denver from?", "changed_fact"],
    ["a reversed route", origin, "Where are you flying from St. Louis to?", "changed_meaning"],
    ["a lost question", origin, "Where you are flying to St. Louis from.", "lost_question"],
    ["half a question", dates, "When do you leave?", "changed_meaning"],
    [
      "a lost negation",
      unknown,
      "I know a place called “Narnia”. Which city or airport is it near?",
      "changed_meaning",
    ],
    ["a negation split off", chinese, "这不，是日期。您想哪天出发？", "changed_meaning"],
    ["another language", spanish, "Where would you like to go?", "new_words"],
    ["the other script", chinese, "這不是日期。您想哪天出發？", "new_words"],
    ["nothing", choose, "", "changed_fact"],
    [
      "endless thanks",
      choose,
      "Thanks. Thanks. Thanks. Choose a flight to go on.",
      "changed_meaning",
    ],
    ["an essay", choose, "Choose a flight to go on. ".repeat(50), "too_long"],
  ])("for %s", (_, subject, wording, flaw) => {
    expect(checkWording(subject, wording)).toEqual({
      kind: "blocked",
      flaws: expect.arrayContaining([flaw]),
    });
  });

  test("for any letter, digit or symbol put anywhere into the template", () => {
    const character = fc.string({ unit: "binary", minLength: 1, maxLength: 1 });
    const visible = character.filter((text) => /[\p{L}\p{N}\p{S}]/u.test(text));
    const drafts = fc.constantFrom(origin, dates, choose, unknown, spanish, chinese);
    fc.assert(
      fc.property(drafts, fc.nat(), visible, (subject, n, extra) => {
        const at = n % (subject.template.length + 1);
        const wording = subject.template.slice(0, at) + extra + subject.template.slice(at);
        return checkWording(subject, wording).kind === "blocked";
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
