import { expect, test } from "vitest";
import { distanceKm } from "../geo";
import { listedCityRows } from "./atlas";
import { findPlaces, findPlacesNear, placeForTimeZone, placeIdeas, placeNear } from "./gazetteer";
import { findLandmark } from "./landmarks";
import { GATEWAYS, REGIONS } from "./tables/areas";
import { LANDMARKS } from "./tables/landmarks";
import { rowsOf } from "./tables/rows";
import { THEMES } from "./tables/themes";
import { placeForCode } from "./town-place";

const codesOf = (text, home = undefined) => findPlaces(text, home).map((place) => place.code);

test.each([
  ["London", ["LON"]],
  ["Sydney", ["SYD"]],
  ["Barcelona", ["BCN"]],
  ["Portland", ["PDX", "PWM"]],
  ["San José", ["SJC", "SJO"]],
  ["Georgia", ["TBS", "ATL"]],
  ["London, Ontario", ["YXU"]],
  ["portland maine", ["PWM"]],
  ["Heathrow", ["LHR"]],
  ["jfk", ["JFK"]],
  ["Nueva York", ["NYC"]],
  ["舊金山", ["SFO"]],
  ["lisbn", ["LIS"]],
  ["Qwxzy", []],
])("%s means %j", (text, codes) => {
  expect(codesOf(text)).toEqual(codes);
});

test("a country stands for itself at its main gateway", () => {
  expect(findPlaces("Costa Rica")).toMatchObject([
    { code: "SJO", standsFor: { name: "Costa Rica" } },
  ]);
});

test("home picks among lesser namesakes, and never between two well-known ones", () => {
  const [london, boston] = [findPlaces("London")[0], findPlaces("Boston")[0]];

  expect(findPlaces("Reading")).toHaveLength(2);
  expect(findPlaces("Reading", london)).toMatchObject([{ countryCode: "GB" }]);
  expect(codesOf("San Jose", boston)).toEqual(["SJC", "SJO"]);
});

test.each([
  ["America/Chicago", "CHI"],
  ["Asia/Calcutta", "CCU"],
  ["America/Argentina/Buenos_Aires", "BUE"],
  ["UTC", undefined],
])("the time zone %s suggests %s", (zone, code) => {
  expect(placeForTimeZone(zone)?.code).toBe(code);
});

test("a point belongs to the city around it, or else to the nearest town", () => {
  expect(placeNear({ latitude: 40.78, longitude: -73.96 }).name).toBe("New York");
  expect(placeNear({ latitude: 10.49, longitude: -84.72 }).name).toBe("La Fortuna");
});

test("every row of our tables leads to an airport with scheduled service", () => {
  const rows = [...listedCityRows(), ...rowsOf(REGIONS)];

  expect(rows.filter(({ head, named }) => !codesOf(named.name).includes(head))).toEqual([]);
  expect(Object.values(GATEWAYS).filter((code) => !placeForCode(code))).toEqual([]);
});

test("every landmark lies in or near its city", () => {
  const strays = rowsOf(LANDMARKS).filter(({ head, named }) => {
    const city = placeForCode(head.slice(0, 3));
    const found = findLandmark(named.name, city);
    return !city || !found || distanceKm(found.landmark.location, city.center) > 50;
  });

  expect(strays).toEqual([]);
});

test("a landmark with namesakes is the one in the traveler's city", () => {
  expect(findLandmark("Disneyland", findPlaces("Paris")[0])?.landmark.name).toBe(
    "Disneyland Paris",
  );
});

test.each(THEMES)(
  "the theme %s has a choice of places in every month but the skiers' gaps",
  (theme) => {
    const months = theme === "ski" ? [1, 2, 3, 7, 8, 12] : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

    for (const month of months) expect(placeIdeas(theme, month).length).toBeGreaterThanOrEqual(3);
  },
);

test.each(["Newark", "Durango, Colorado", "Ontario, California", "Moab"])(
  "%s has an airport of its own",
  (text) => {
    expect(findPlaces(text)).toEqual([expect.not.objectContaining({ airport: expect.anything() })]);
  },
);

test.each([
  ["San Pedro", "Monterrey", ["San Pedro Garza García, MX"]],
  ["Cambridge", "London", ["Cambridge, GB"]],
  ["Portland", "Boston", ["Portland, US"]],
  ["Paris", "Dallas", ["Paris, FR"]],
  ["Springfield", "Madrid", ["Springfield, US", "Springfield, US"]],
])("%s, on a trip to %s, is %j", (text, anchor, expected) => {
  const found = findPlacesNear(text, findPlaces(anchor));

  expect(found.map(({ name, countryCode }) => `${name}, ${countryCode}`)).toEqual(expected);
});
