import { expect, test } from "vitest";
import { readPhone } from "./phone";

test.for([
  ["07400123456", ["GB"], "+447400123456"],
  ["0491570156", ["AU", "US"], "+61491570156"],
  ["13812345678", ["CN", "US"], "+8613812345678"],
  ["612345678", ["ES"], "+34612345678"],
  ["13125550142", ["US", "CA"], "+13125550142"],
  ["00447400123456", ["US"], "+447400123456"],
  ["011447400123456", ["US"], "+447400123456"],
  ["+4407400123456", [], "+447400123456"],
  ["0491570156", ["US"], undefined],
  ["13812345678", ["US"], undefined],
  ["5512345678", ["MX", "US"], undefined],
  ["+4474001", ["GB"], undefined],
  ["3125550142", ["419"], undefined],
])("%s dialled in %s is %s", ([typed, regions, number]) => {
  expect(readPhone(typed, { regions })).toBe(number);
});

test("a number from fiction is taken only where that is allowed", () => {
  const regions = ["GB"];
  expect(readPhone("07700900123", { regions, allowsFictional: true })).toBe("+447700900123");
  expect(readPhone("07700900123", { regions })).toBeUndefined();
});
