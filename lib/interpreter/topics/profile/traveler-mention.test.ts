import { expect, test } from "vitest";
import { readTravelers } from "./traveler-mention";

const read = (text, locale = "en-US", isExpected = true) =>
  readTravelers(text, { today: "2027-03-10", locale, isExpected, optionNames: ["Harbor Pine Inn"] })
    ?.draft;

test.each([
  ["Priya Raman", "en-US", { givenName: "Priya", familyName: "Raman" }],
  ["dob 4 July 1991, f", "en-US", { bornOn: "1991-07-04", gender: "female" }],
  [
    "tom okafor 3/4/1975",
    "en-GB",
    { givenName: "Tom", familyName: "Okafor", bornOn: "1975-04-03" },
  ],
  ["my last name is spelled Ramann", "en-US", { familyName: "Ramann" }],
  [
    "Soy María José García López, nací el 5 de abril de 1985, mujer",
    "es-MX",
    { givenName: "María José", familyName: "García López", bornOn: "1985-04-05", gender: "female" },
  ],
  [
    "张伟 ZHANG WEI，男，1988年6月2日",
    "zh-CN",
    { familyName: "ZHANG", givenName: "WEI", bornOn: "1988-06-02", gender: "male" },
  ],
])("%s is one traveler's details", (text, locale, traveler) => {
  expect(read(text, locale).travelers).toEqual([traveler]);
});

test.each([
  "make it April 20 2027",
  "leave on 2027-04-20",
  "San Francisco",
  "Harbor Pine",
  "Switch To Delta",
  "wait a moment",
  "oh man that is pricey",
])("%s holds no details", (text) => {
  expect(read(text)).toBeUndefined();
});

test("a child's birth date is left to the reader until the travelers are asked for", () => {
  expect(read("with my son, born May 2 2020", "en-US", false)).toBeUndefined();
});

test.for([
  "My name is Suryani, I only have one name",
  "Suryani (no last name)",
  "Me llamo Suryani y no tengo apellido",
])("%s gives the airline's form of an only name", (text) => {
  const context = { today: "2027-03-10", locale: "en-US", isExpected: true, optionNames: [] };
  expect(readTravelers(text, context)?.draft.travelers).toEqual([
    { givenName: "FNU", familyName: "Suryani" },
  ]);
});
