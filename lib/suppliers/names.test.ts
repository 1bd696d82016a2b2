import { expect, test } from "vitest";
import { flawInNames, ticketedName } from "./names";

const traveler = (givenName: string, familyName: string) =>
  ({ givenName, familyName, bornOn: "1990-01-01", gender: "female" }) as const;

test.each([
  ["Müller-Weiß", "MUELLER WEISS"],
  ["Mu\u0308ller", "MUELLER"],
  ["O’Neill", "ONEILL"],
  ["Núñez de la Peña", "NUNEZ DE LA PENA"],
  ["Þórðardóttir", "THORDARDOTTIR"],
  ["Łukaszewicz", "LUKASZEWICZ"],
  ["Sørensen", "SOERENSEN"],
  ["Nguyễn Đức", "NGUYEN DUC"],
  ["Yıldız", "YILDIZ"],
  ["St. John, Jr.", "ST JOHN JR"],
])("%s is ticketed as %s", (typed, ticketed) => {
  expect(ticketedName(traveler(typed, typed))).toEqual({
    givenName: ticketed,
    familyName: ticketed,
  });
  expect(flawInNames([traveler("Ann", typed)])).toBeUndefined();
});

test("a name too long for a ticket is reported, never cut", () => {
  const long = traveler("Ä".repeat(20), "B".repeat(30));
  expect(ticketedName(long).givenName).toHaveLength(40);
  expect(flawInNames([long])).toMatch(/at most 63/);
});

test("a letter with no spelling in A-Z is reported, never dropped", () => {
  expect(flawInNames([traveler("Ɓello", "Sani")])).toMatch(/cannot show/);
});

test("two names that a ticket would spell alike are reported", () => {
  expect(flawInNames([traveler("José", "Ruiz"), traveler("Jose", "Ruiz")])).toMatch(/same name/);
});
