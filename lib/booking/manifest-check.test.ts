import { expect, test } from "vitest";
import { flightOffer, hotelOffer } from "@/test/support/offers";
import { checkManifest } from "./manifest-check";

const person = (givenName: string, bornOn: string) => ({ givenName, familyName: "Ito", bornOn });
const ADULT = person("Aya", "1990-01-01");

/** Out on 16 March 2027 and back on the 23rd. */
function returnFlight(party) {
  const { slices, ...flight } = flightOffer(400, ["UA"]);
  const [out] = slices[0].segments;
  const back = { ...out, departure: { airport: "SFO", at: "2027-03-23T08:00:00-07:00" } };
  const whole = { adults: 1, childAges: [], lapInfants: 0, ...party };
  return { ...flight, party: whole, slices: [...slices, { segments: [back] }] };
}

const problemsOf = (listing, ...travelers) =>
  checkManifest({ travelers }, [listing], "2027-03-10").map(({ kind }) => kind);

test.for([
  ["the party priced", { childAges: [7] }, [ADULT, person("Ken", "2019-06-01")], []],
  ["a teenager on an adult fare", { adults: 2 }, [ADULT, person("Ken", "2012-01-01")], []],
  ["one too few", { adults: 2 }, [ADULT], ["head_count"]],
  [
    "a child who is 12 by departure",
    { childAges: [11] },
    [ADULT, person("Ken", "2015-03-16")],
    ["ages"],
  ],
  [
    "a lap child who is 2 by the return",
    { lapInfants: 1 },
    [ADULT, person("Ken", "2025-03-20")],
    ["too_old_for_lap"],
  ],
  [
    "a child who is 12 by the return",
    { childAges: [12] },
    [ADULT, person("Ken", "2015-03-20")],
    [],
  ],
  [
    "a child of 5 on an infant's fare",
    { childAges: [1] },
    [ADULT, person("Ken", "2022-01-01")],
    ["ages"],
  ],
  ["someone not yet born", {}, [person("Ken", "2027-03-11")], ["unborn"]],
  [
    "names that print alike",
    { adults: 2 },
    [ADULT, person("Ayá", "1960-01-01")],
    ["duplicate_name"],
  ],
  ["a name too long to print", {}, [person("A".repeat(60), "1990-01-01")], ["unprintable_name"]],
])("a flight for %s", ([, party, travelers, problems]) => {
  expect(problemsOf(returnFlight(party), ...travelers)).toEqual(problems);
});

test("a hotel counts everyone under 18 as a child", () => {
  const hotel = hotelOffer(300, { rooms: [{ adults: 1, childAges: [15] }] });
  expect(problemsOf(hotel, ADULT, person("Ken", "2012-01-01"))).toEqual([]);
  expect(problemsOf(hotel, ADULT, person("Ken", "2000-01-01"))).toEqual(["ages"]);
});

test("every ticket and, with none, every stay is held to the travelers", () => {
  const kindsFor = (...listings) =>
    checkManifest({ travelers: [ADULT] }, listings, "2027-03-10").map(({ kind }) => kind);
  const forTwo = hotelOffer(300, { rooms: [{ adults: 2, childAges: [] }] });

  expect(kindsFor(returnFlight({}), returnFlight({ adults: 2 }))).toEqual(["head_count"]);
  expect(kindsFor(hotelOffer(300), forTwo)).toEqual(["head_count"]);
  expect(kindsFor(hotelOffer(300), hotelOffer(200))).toEqual([]);
});
