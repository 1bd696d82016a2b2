import { expect, test } from "vitest";
import { fareFamilyOf } from "./fare-family";

test.each([
  [["Basic Economy"], "basic"],
  [["ECOLIGHT"], "basic"],
  [["Business Saver"], "basic"],
  [["Value"], "basic"],
  [["Economy Value"], "standard"],
  [["Main Cabin"], "standard"],
  [["Economy Non-Refundable"], "standard"],
  [["Economy Flight Plus"], "standard"],
  [["Main Cabin Flexible"], "flexible"],
  [["Economy Fully Refundable"], "flexible"],
  [["FLEX", "BASIC"], "basic"],
  [["FLEX", undefined], null],
  [["Discovery"], null],
  [[], null],
])("the brands %j make a fare %s", (brands, family) => {
  expect(fareFamilyOf(brands)).toBe(family);
});
