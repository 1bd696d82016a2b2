import { expect, test } from "vitest";
import {
  ANA,
  CAR,
  FAULTY,
  LATE,
  LONDON,
  NEWARK,
  OPEN_JAW,
  ROME,
  TOUR,
} from "@/test/support/faulty-trips";
import { usd } from "@/test/support/offers";
import { person, rental, stay, ticket } from "@/test/support/trip-parts";
import { checkTrip } from "./check-trip";
import { findingSchema, isBlocking, unacceptedFindings } from "./finding";

const FOR_TWO = { rooms: [{ adults: 2, childAges: [] }] };

// biome-ignore format: a table
test.each([
  ["a red-eye with a hotel from the landing", [ROME, stay(1, "Rome", 6, 12)]],
  ["flights alone", [TOUR]],
  ["a stay in each city", [TOUR, stay(1, "Chicago", 1, 4), stay(2, "Denver", 4, 7)]],
  ["an overland tour", [OPEN_JAW, stay(1, "Rome", 6, 9), stay(2, "Florence", 9, 13)]],
  ["a stay between the ends of an open jaw", [OPEN_JAW, stay(1, "Florence", 6, 13)]],
  ["Edinburgh by train", [LONDON, stay(1, "London", 6, 9), stay(2, "Edinburgh", 9, 12)]],
  ["Edinburgh first", [LONDON, stay(1, "Edinburgh", 6, 9), stay(2, "London", 9, 12)]],
  ["a car in the second city", [LONDON, stay(1, "London", 6, 9), stay(2, "Edinburgh", 9, 12), rental(1, "EDI 9 15:00 > EDI 11 15:00")]],
  ["a car dropped at the other end", [OPEN_JAW, rental(1, "FCO 6 10:00 > MXP 13 09:30")]],
  ["a car from the landing", [NEWARK, CAR, stay(1, "NewYork", 5, 8)]],
  ["a landing in the small hours", [LATE, stay(1, "Denver", 5, 9), rental(1, "DEN 6 03:30 > DEN 9 08:30")]],
  ["one way with a hotel", [ticket(1, "JFK 5 18:00 > FCO 6 08:30"), stay(1, "Rome", 6, 8)]],
  ["a day trip through two airports", [ticket(1, "BOS 5 07:00 > LGA 5 08:15", "JFK 5 13:30 > BOS 5 14:45")]],
  ["a hotel far from Narita", [ticket(1, "LAX 5 11:00 > NRT 6 15:00", "NRT 9 17:00 > LAX 9 11:00"), stay(1, "Tokyo", 6, 9)]],
  ["one date slept twice over the date line", [ticket(1, "LAX 5 11:00 > HND 6 15:00", "HND 9 07:00 > HNL 8 19:00", "HNL 11 09:00 > LAX 11 17:30"), stay(1, "Tokyo", 6, 9), stay(2, "Honolulu", 8, 11)]],
  ["no room for a take-off after midnight", [ticket(1, "JFK 5 09:00 > LAX 5 12:00", "LAX 9 00:45 > JFK 9 09:00"), stay(1, "LosAngeles", 5, 8)]],
  ["a room at home before an early flight", [ROME, stay(1, "NewYork", 4, 5), stay(2, "Rome", 6, 12)]],
  ["a room in an overnight layover", [ticket(1, "JFK 5 01:00 > IST 5 18:00, IST 6 10:00 > FCO 6 11:40"), stay(1, "Istanbul", 5, 6), stay(2, "Rome", 6, 9)]],
  ["nights at home between two tickets", [ticket(1, "JFK 1 09:00 > ORD 1 11:00", "ORD 3 09:00 > LGA 3 12:00"), ticket(2, "EWR 8 09:00 > DEN 8 11:00"), stay(1, "Chicago", 1, 3), stay(2, "Denver", 8, 9)]],
  ["one ticket inside another", [ROME, ticket(2, "FCO 8 09:00 > LHR 8 11:00", "LHR 10 09:00 > FCO 10 12:30")]],
  ["a hotel and a car with no flight", [stay(1, "NewYork", 5, 8), CAR]],
])("%s raises nothing", (_, parts) => {
  expect(checkTrip({ parts, travelers: [ANA] })).toEqual([]);
});

test.each(FAULTY)("%s is found", (_, trip, expected) => {
  const findings = checkTrip({ travelers: [ANA], ...trip });

  expect(findings).toMatchObject(expected);
  expect(findingSchema.array().parse(findings)).toEqual(findings);
});

test("only a trip that cannot be taken is blocked", () => {
  const findings = FAULTY.flatMap(([, trip]) => checkTrip({ travelers: [ANA], ...trip }));

  expect([...new Set(findings.filter(isBlocking).map(({ code }) => code))]).toEqual([
    "legs_out_of_order",
    "legs_overlap",
    "leg_out_of_reach",
    "ends_before_start",
    "child_alone",
    "driver_too_young",
  ]);
});

// biome-ignore format: a table
test.each([
  ["a package that brings the trip within its budget", { parts: [ROME, stay(1, "Rome", 6, 12)], budget: usd(780), total: usd(780) }],
  ["a party split between two hotels", { parts: [stay(1, "Rome", 6, 8, FOR_TWO), stay(2, "Rome", 6, 8)], travelers: [ANA, person("Bo"), person("Cy")] }],
  ["a namesake's booking", { parts: [ROME], elsewhere: [{ listing: ROME.listing, travelers: [person("Ana", "1960-01-01")] }] }],
  ["a night covered in another journey", { parts: [ROME, stay(1, "Rome", 6, 10)], elsewhere: [{ listing: stay(1, "Rome", 10, 12).listing, travelers: [ANA] }] }],
  ["a change beside an old misfit", { parts: [CAR], kept: [NEWARK, stay(1, "NewYork", 4, 7)] }],
])("%s raises nothing", (_, trip) => {
  expect(checkTrip({ travelers: [ANA], ...trip })).toEqual([]);
});

test("an accepted warning covers that booking once it has a locator, but not a second one", () => {
  const held = { listing: ROME.listing, travelers: [ANA] };
  const check = (...elsewhere) => checkTrip({ parts: [ROME], travelers: [ANA], elsewhere });
  const accepted = check(held);

  expect(unacceptedFindings(check({ ...held, locator: "ABC123" }), accepted)).toEqual([]);
  expect(unacceptedFindings(check(held, held), accepted)).toHaveLength(1);
});
