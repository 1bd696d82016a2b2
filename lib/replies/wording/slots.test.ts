import { expect, test } from "vitest";
import { formatterFor } from "../formatter";
import { say } from "../statement";
import { draftOf, fillSlots } from "./slots";

const formatterIn = (language) =>
  formatterFor({ language, locale: language, timeZone: "UTC", today: "2027-03-10" });
const about = (name) => say("answer.about", { name, facts: "3 stars" });
const ANSWER = [about("Pine Inn"), about("{1} Lodge"), say("chat.choose", { things: "a hotel" })];
const draft = draftOf(ANSWER, formatterIn("en"));

test("linking words may stand between the slots, and the prompt to choose may go", () => {
  expect(fillSlots(draft, "Here is how they compare: {1}.\nMeanwhile: {2}")).toEqual({
    kind: "passed",
    text: "Here is how they compare: Pine Inn: 3 stars.\n\nMeanwhile: {1} Lodge: 3 stars.",
  });
});

test.each([
  ["es", "Aquí tienes la comparación: {1} {2} {3}"],
  ["zh-Hans", "以下是对比：{1}另外，{2}"],
  ["zh-Hant", "以下是詳情：{1}{2}"],
])("%s has linking words of its own", (language, wording) => {
  expect(fillSlots(draftOf(ANSWER, formatterIn(language)), wording).kind).toBe("passed");
});

test.each([
  ["{1}", "lost_slot"],
  ["{2} {1}", "slot_order"],
  ["{1} {2} {2}", "slot_order"],
  ["{1} {2} {9}", "slot_order"],
  ["Yes. {1} {2}", "new_words"],
  ["{1} {2} You are booked.", "new_words"],
  ["Not {1} {2}", "new_words"],
  ["{1} 99 {2}", "new_words"],
  ["{1} ✅ {2}", "new_words"],
  ["{1}? {2}", "new_words"],
  ["{1} 已预订 {2}", "new_words"],
  ["{1} al so {2}", "new_words"],
  ["[here](//a.example) {1} {2}", "new_words"],
  [`${"and ".repeat(30)}{1} {2}`, "too_long"],
])("%j is blocked", (wording, flaw) => {
  expect(fillSlots(draft, wording)).toEqual({ kind: "blocked", flaws: [flaw] });
});

test.each([
  ["an outcome", [about("Pine Inn"), say("checkout.alreadyBooked")]],
  ["a quoted page", [say("answer.quotation", { text: "No refunds." })]],
  ["a bare question", [say("chat.whatToChange")]],
])("%s is left to the templates", (_, statements) => {
  expect(draftOf(statements, formatterIn("en"))).toBeUndefined();
});
