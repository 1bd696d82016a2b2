import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";
import { AIRLINES } from "@/lib/travel/airlines";
import { usd } from "@/test/support/offers";
import { versionOf } from "../schema/rulebook";
import { readCarrier } from "./carrier";
import { describeProblem, readPolicyFile } from "./read";
import { documentOf, writePolicyFile } from "./write";

const YAML = readFileSync(packagePath("lib/policy/files/example.yaml"), "utf8");
const read = (saved, currency = undefined) => readPolicyFile(Buffer.from(saved), currency);
const { rules } = read(YAML);
const JSON_TEXT = writePolicyFile(documentOf(rules, "USD"), "json");

test("the example is read as it is meant", () => {
  expect(rules).toMatchObject({
    flights: {
      maxPerSegment: usd(600),
      longFlights: [{ fromMinutes: 390, maxPerSegment: usd(3500) }],
      blockedCarriers: ["NK"],
      advanceDays: 7,
    },
    tripBudget: usd(9000),
    personalTrips: false,
  });
  expect(rules.hotels.cities.map(({ label, maxNightly }) => [label, maxNightly.minor])).toEqual([
    ["New York", 45_050],
    ["Portland, Oregon", 22_000],
    ["São Paulo", 18_000],
  ]);
});

test.each([
  ["its own YAML export", writePolicyFile(documentOf(rules, "USD"), "yaml")],
  ["its own JSON export", JSON_TEXT],
  ["a byte-order mark and CRLF", `\uFEFF${YAML.replaceAll("\n", "\r\n")}`],
  ["bare CR", YAML.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\uFEFF${YAML}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${JSON_TEXT}`, "utf16le").swap16()],
  ["capitals throughout", YAML.toUpperCase()],
  ["lower case throughout", JSON_TEXT.toLowerCase()],
  ["keys in words", YAML.replace("maxNightly", "Max Nightly").replace("tripBudget", "trip_budget")],
  [
    "tabs",
    YAML.replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2)).replace("- ", "-\t"),
  ],
  ["the fence that it was pasted in", `\`\`\`yaml\n${YAML}\`\`\`\n`],
  ["no-break spaces", YAML.replaceAll(" ", "\u00A0")],
  ["decomposed accents", YAML.normalize("NFD")],
  ["smart quotes", JSON_TEXT.replace(/"([^"]*)"/g, "“$1”")],
  ["trailing commas", JSON_TEXT.replace(/([^,[{])\n(?= *[\]}])/g, "$1,\n")],
  ["comments in JSON", `/* Acme */\n${JSON_TEXT.replace("600,", "600, // raised in May")}`],
  ["lists on one line", YAML.replace(/\[(.*)\]/g, "$1")],
  ["a list in another order", YAML.replace("standard, flexible", "Flexible, Standard, flexible")],
  [
    "a cabin in words",
    YAML.replace("premium_economy, business", "Premium Economy, Business Class"),
  ],
  ["airlines by name", YAML.replace("UA, DL, BA", "United, delta, British Airways")],
  [
    "cities by other names",
    YAML.replace("New York", "NYC").replace(", Oregon", " (OR)").replace("ã", "a"),
  ],
  ["cities as a list", YAML.replace(/ {4}(New|Port|São)/g, "    - $1")],
  ["units", YAML.replace(": 7", ": 7 days").replace("6.5", "6,5 h")],
  ["no for false", YAML.replace("false", "No")],
  ...["$9000", "$9,000.00", "9000 USD", "usd 9 000", "US$9000", "9.000,00", "９０００"].map(
    (it) => [`the amount ${it}`, YAML.replace("9000", it)],
  ),
])("a policy saved with %s is the same policy", (_, saved) => {
  expect(read(saved)).toEqual({ kind: "ok", rules });
  expect(versionOf(read(saved).rules)).toBe(versionOf(rules));
});

test.each([
  ["maxNightly", "maxNightley", /hotels.maxNightley: Unknown key. Did you mean "maxNightly"/],
  ["hotels:", "hotel:", /Did you mean "hotels"/],
  ["  advanceDays", "advanceDays", /advanceDays: .*belongs under flights/],
  ["tripBudget", "__proto__", /__proto__: Unknown key/],
  ["[economy]", "[econmy]", /flights.cabins.0: .*Did you mean "economy"/],
  ["[economy]", "[]", /flights.cabins: List at least one/],
  ["9000", "€9000", /tripBudget: "€9000" is not a clear amount of USD/],
  ["9000", "9.000", /tripBudget: "9.000" could be 9000 or 9/],
  ...["9k", "-9000", "0", "none", "9e3", "0x10", "90,0000"].map((it) => [
    "9000",
    it,
    /^tripBudget: "/,
  ]),
  ["9000", "", /tripBudget: This has no value/],
  ["9000", "9000\ntripBudget: 90000", /Line 26 .*unique/],
  ["9000", "9000\nTrip Budget: 90000", /tripBudget: This is given twice/],
  ["9000", "*budget", /alias/],
  ["false", "flase", /personalTrips: .*"flase"/],
  ["USD", "USF", /currency: "USF"/],
  ["USD", "USD.", /currency: "USD."/],
  ...["NaN", "n/a", "null", "6.5E+00"].map((it) => [
    "6.5",
    it,
    /fromHours: .* not a number of hours/,
  ]),
  ["[NK]", "[KN]", /blockedCarriers.0: .*Did you mean "NK"/],
  ["[NK]", "[Spirt]", /Did you mean "Spirit"/],
  ["[NK]", "[DL]", /DL is both preferred and blocked/],
  [": 7", ": 7.5", /advanceDays: .*whole number/],
  ["New York", "Chicgo", /"Chicgo" is in doubt. Did you mean "Chicago"/],
  ["New York", "Chicgo, Illinois", /"Chicgo, Illinois" is (not|in doubt)/],
  ["New York", "Japan", /"Japan" is not a city. Did you mean "Tokyo"/],
  ["New York", "Sao Paulo", /São Paulo is listed twice/],
  ["Portland, Oregon", "Springfield", /"Springfield" could be "Springfield, /],
  ["false\n", "false\n---\ntripBudget: 1\n", /more than one policy/],
  [YAML, "# nothing yet\n", /empty/],
])("with %j written as %j it is refused by name, never loosened", (clean, doubtful, cause) => {
  const { problems } = read(YAML.replace(clean, doubtful));
  expect(problems?.map(describeProblem)).toContainEqual(expect.stringMatching(cause));
});

test("caps in another currency than the organization's are refused", () => {
  expect(read(YAML, "EUR").problems).toContainEqual({
    path: "currency",
    message: expect.stringContaining("EUR"),
  });
});

test("every airline's name and code lead back to it, and a strange code must be vouched for", () => {
  for (const { code, name } of AIRLINES) {
    expect([readCarrier(name).code, readCarrier(code).code]).toEqual([code, code]);
  }
  expect(readCarrier("Q9")).toMatch(/write "Q9 \(unlisted\)"/);
  expect(readCarrier("q9 (unlisted)")).toEqual({ code: "Q9" });
});

test("a policy's version changes with its rules", () => {
  expect(versionOf(read(YAML.replace("9000", "9001")).rules)).not.toBe(versionOf(rules));
});
