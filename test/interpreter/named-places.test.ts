import { expect, test } from "vitest";
import { distanceKm } from "@/lib/travel/geo";
import { legsOf, staysOf } from "@/lib/travel/itinerary";
import { converse } from "./conversations";

const to = (city: string) => `Boston to ${city} May 3 to May 7 with a hotel`;

test.each([
  [[to("New York"), "a hotel in Brooklyn"], "NYC", 40.68, -73.97],
  [[to("New York"), "somewhere in the Financial District"], "NYC", 40.707, -74.009],
  [[to("New York"), "hotel in Williamsburg please"], "NYC", 40.714, -73.957],
  [[to("New York"), "I'd like to stay in Chelsea"], "NYC", 40.746, -74.001],
  [[to("London"), "I'd like to stay in Chelsea"], "LON", 51.487, -0.169],
  [[to("San Francisco"), "near the Financial District"], "SFO", 37.795, -122.4],
  [[to("Tokyo"), "hotel in Shinjuku"], "TYO", 35.69, 139.7],
  [[to("Tokyo"), "住在六本木"], "TYO", 35.663, 139.731],
  [[to("Bogota"), "un hotel en Chapinero"], "BOG", 4.649, -74.063],
  [[to("Buenos Aires"), "un hotel en Palermo"], "BUE", -34.586, -58.426],
  [[`${to("New York")} in Williamsburg`], "NYC", 40.714, -73.957],
  [[to("Mexico City"), "cerca de Avenida Hidalgo 120, Tlalnepantla"], "MEX", 19.54, -99.195],
  [[to("Mexico City"), "el hotel en Santa Fe"], "MEX", 19.364, -99.267],
  [[to("Denver"), "close to the convention center"], "DEN", 39.742, -104.996],
  [[to("Chicago"), "the hotel should be by the convention centre"], "CHI", 41.851, -87.617],
  [[to("Madrid"), "cerca del centro de convenciones"], "MAD", 40.468, -3.617],
  [[to("Shanghai"), "酒店要在会展中心附近"], "SHA", 31.19, 121.302],
  [["Boston to San Diego May 3 to 7, hotel near the convention center"], "SAN", 32.706, -117.162],
  [
    [to("San Francisco"), "a hotel near 1600 Amphitheatre Parkway, Mountain View"],
    "SFO",
    37.39,
    -122.08,
  ],
  [[to("Chicago"), "hotel close to 1603 Orrington Ave, Evanston, IL 60201"], "CHI", 42.04, -87.69],
])("%j keeps the flight to %s, and sleeps at the place", (turns, code, latitude, longitude) => {
  const { plan } = converse(turns).planning;
  const [stay, other] = staysOf(plan);
  expect([legsOf(plan)[0].to.code, other]).toEqual([code, undefined]);
  const point = stay.part.near?.location ?? stay.place.center;
  expect(distanceKm(point, { latitude, longitude })).toBeLessThan(4);
});

test.each(["near the convention center", "in the Financial District", "in Chinatown"])(
  "a city that has none is not left for one that has: %s",
  (words) => {
    const { planning, commands } = converse([to("Boise"), `a hotel ${words}`]);
    const [stay] = staysOf(planning.plan);
    expect([stay.place.name, stay.part.near]).toEqual(["Boise", undefined]);
    expect(commands).toContainEqual(expect.objectContaining({ why: "unknown_landmark" }));
  },
);

test.each([
  ["Vuelo de Monterrey a Huatulco el 3 de mayo", "Huatulco", "HUX"],
  ["Chicago to Marfa on May 3", "Marfa", "MAF"],
  ["Boston to Park City on May 3", "Park City", "SLC"],
  ["De Tijuana a Valle de Bravo el 3 de mayo", "Valle de Bravo", "MEX"],
  ["5月3日從台北飛台東", "Taitung", "TTT"],
  ["Boston to Shinjuku on May 3", "Tokyo", "TYO"],
  ["Boston to Jackson Hole on May 3", "Jackson Hole", "JAC"],
  ["Boston to Interlaken on May 3", "Interlaken", "ZRH"],
])("%s goes to %s through %s, with no question", (text, name, code) => {
  const { plan, questions } = converse([text]).planning;
  expect(legsOf(plan)[0].to).toMatchObject({ name, code });
  expect(questions).toEqual([]);
});

test.each([
  [["Which London airport should I fly into from Boston on May 3?"]],
  [["Boston to London May 3", "which London airport is closest to the center?"]],
  [["Boston to London May 3", "which London airport do these land at?"]],
  [["Boston to London May 3", "Which London International Airport is it?"]],
  [["Toronto to London May 3", "whichever London airport is cheapest"]],
])("%j is about London in England", (turns) => {
  expect(legsOf(converse(turns).planning.plan)[0].to).toMatchObject({ code: "LON" });
});
