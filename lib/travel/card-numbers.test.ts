import { expect, test } from "vitest";
import { maskCardNumbers } from "./card-numbers";

test.each([
  "4242424242424242",
  "4242 4242 4242 4242",
  "4242-4242-4242-4242",
  "4242 - 4242 - 4242 - 4242",
  "4242\n4242\n4242\n4242",
  "4 2 4 2 4 2 4 2 4 2 4 2 4 2 4 2",
  "４２４２４２４２４２４２４２４２",
  "3782 822463 10005",
])("a card number written as %j is masked", (number) => {
  expect(maskCardNumbers(`pay with ${number} please`)).toBe(
    "pay with [card number removed] please",
  );
});

test("a card is found among other numbers, and its security code goes too", () => {
  expect(maskCardNumbers("for 2 5555 5555 5555 4444 12/28 cvv 123")).toBe(
    "for 2 [card number removed] 12/28 cvv •••",
  );
});

test.each([
  "ticket 0162345678901",
  "call +1 312 555 0142",
  "2027-03-16 - 2027-03-19 for 2",
  "30/03/2027 - 04/04/2027",
  "4242 4242 4242 4241",
])("%j holds no card and is left alone", (text) => {
  expect(maskCardNumbers(text)).toBe(text);
});
