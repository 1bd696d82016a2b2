import { expect, test } from "vitest";
import { DEFAULT_RULES } from "./default-rules";
import { rulesOf } from "./stored-rules";

test("with no exchange rate the default caps are roughly converted, and saved ones are not", () => {
  const scope = { currency: "GBP", settings: { suppliers: {} } };

  expect(rulesOf(scope).flights.maxPerSegment).toEqual({ minor: 47_000, currency: "GBP" });
  expect(rulesOf(scope, { rules: DEFAULT_RULES }).flights.maxPerSegment.currency).toBe("USD");
});
