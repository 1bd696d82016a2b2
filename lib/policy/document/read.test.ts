import { expect, test } from "vitest";
import { readPolicyFile } from "./read-policy";

const read = (text) => readPolicyFile(Buffer.from(text));
const CLEAN = "name: acme\nflights:\n  cabins: [premium_economy]\n  maxPerSegment: 1200\n";

test.each([
  ["JSON", '{"name":"acme","flights":{"maxPerSegment":1200,"cabins":["premium_economy"]}}'],
  ["a byte-order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["a written amount", CLEAN.replace("1200", '"$1,200.00"')],
  ["a cabin in words", CLEAN.replace("premium_economy", "Premium Economy")],
])("a policy saved with %s is the same policy", (_, saved) => {
  expect(read(saved)).toEqual(read(CLEAN));
  expect(read(saved).policy.flights.maxPerSegment).toEqual({ minor: 120_000, currency: "USD" });
});

test.each([
  [CLEAN.replace("maxPerSegment", "maxPerSegmnet"), /flights: .*maxPerSegmnet/],
  [CLEAN.replace("1200", '"€1200"'), /flights.maxPerSegment: .*USD/],
  [CLEAN.replace("1200", '"1.200"'), /flights.maxPerSegment/],
  [CLEAN.replace("1200", ""), /flights.maxPerSegment/],
  [CLEAN.replace("[premium_economy]", "[]"), /flights.cabins/],
  [`${CLEAN}  maxPerSegment: 9000\n`, /unique/],
  ["", /empty/],
])("a doubtful policy is refused by name, never loosened (%#)", (saved, cause) => {
  expect(read(saved)).toEqual({ kind: "invalid", problems: [expect.stringMatching(cause)] });
});

test("a policy's version changes with its rules", () => {
  expect(read(CLEAN.replace("1200", "1201")).policy.version).not.toBe(read(CLEAN).policy.version);
});
