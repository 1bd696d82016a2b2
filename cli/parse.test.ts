import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { runParse } from "./parse";

const user = (text) => ({ role: "user", text });
const line = (id, turns, rest = {}) =>
  JSON.stringify({ id, lang: "en", today: "2027-03-10", turns, ...rest });

async function parse(input) {
  const output = new PassThrough();
  const failure = await runParse(Readable.from([input]), output).catch((error) => error.message);
  const answers = String(output.read())
    .trim()
    .split("\n")
    .map((it) => JSON.parse(it));
  return { answers, failure };
}

test("a request is answered with what was read and what would be asked", async () => {
  const { answers } = await parse(line("a", [user("two tickets to Denver on Friday")]));

  expect(answers).toEqual([
    {
      id: "a",
      request: { flight: { to: "DEN", departDate: "2027-03-12", travelers: 2 } },
      asks: ["flight.from"],
    },
  ]);
});

test("off-topic words give an empty request", async () => {
  expect((await parse(line(1, [user("play some jazz")]))).answers).toEqual([
    { id: 1, request: {}, asks: [] },
  ]);
});

test("a fragment is read as part of the product that the conversation is about", async () => {
  const { answers } = await parse(line("a", [user("3 nights from Friday")], { product: "hotel" }));

  expect(answers[0].request).toEqual({
    hotel: { checkIn: "2027-03-12", checkOut: "2027-03-15", nights: 3 },
  });
});

test.each([
  ["a bare field name", { text: "And?", asks: ["from"] }],
  ["a qualified field name", { text: "And?", asks: ["flight.from"] }],
  ["its words alone", { text: "Where are you leaving from?" }],
])("an assistant turn says what the next words answer by %s", async (_, turn) => {
  const turns = [user("I need a flight"), { role: "assistant", ...turn }, user("Boston")];

  expect((await parse(line("a", turns))).answers[0].request).toEqual({ flight: { from: "BOS" } });
});

test("a byte order mark, CRLF and blank lines are fine", async () => {
  const { answers, failure } = await parse(
    `\uFEFF${line("a", [user("hi")])}\r\n\r\n${line("b", [user("hi")])}\r\n`,
  );

  expect(answers.map((it) => it.id)).toEqual(["a", "b"]);
  expect(failure).toBeUndefined();
});

test("a bad line is named with its cause, and the rest are still answered", async () => {
  const lines = ["{oops", line("b", [], { today: "soon" }), line("c", [user("hi")])];

  const { answers, failure } = await parse(lines.join("\n"));

  expect(answers).toEqual([
    { error: "line 1: not JSON" },
    { id: "b", error: "line 2: today: Invalid ISO date" },
    { id: "c", request: {}, asks: [] },
  ]);
  expect(failure).toBe("Could not read lines 1, 2 of the input");
});
