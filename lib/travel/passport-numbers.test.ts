import { expect, test } from "vitest";
import { maskPassportNumbers } from "./passport-numbers";

const masked = (text: string, isExpected?: boolean) =>
  maskPassportNumbers(text, isExpected).replaceAll("[passport number removed]", "#");

test.for([
  ["my passport is 533380006", "my passport is #"],
  ["Passport no. C01X00T47, expires 2031-04-02", "Passport no. #, expires 2031-04-02"],
  ["X1234567 is my passport number", "# is my passport number"],
  ["passports: AB 123456 and 533 380 006.", "passports: # and #."],
  ["mi pasaporte es paa123456", "mi pasaporte es #"],
  ["护照号Ｅ１２３４５６７８，电话13812345678", "护照号#，电话13812345678"],
  ["07700 900123, passport 533380006", "07700 900123, passport #"],
  ["phone 3125550142, passport 533380006", "phone 3125550142, passport #"],
  [
    "passport N1234567, +34 612 345 678, ann1980x@example.com",
    "passport #, +34 612 345 678, ann1980x@example.com",
  ],
])("%s", ([text, kept]) => {
  expect(masked(text)).toBe(kept);
});

test.for([
  "do I need a passport for UA1542 on 2027-03-16?",
  "my passport expires 04/02/2031, and the budget is $1500000",
  "my United number is AB123456",
])("%s is left as it is", (text) => {
  expect(masked(text)).toBe(text);
});

test("while passports are asked for, a number needs no label", () => {
  expect(masked("X1234567", true)).toBe("#");
  expect(masked("3125550142", true)).toBe("3125550142");
});
