import { describe, expect, test } from "vitest";
import { legsOf, staysOf } from "@/lib/travel/itinerary";
import { choosingContext, converse, read } from "./conversations";
import { outline } from "./outline";

const TOUR = "New York to Chicago May 1, then Denver May 4, home May 7, with hotels";
const typesOf = ({ commands }) => commands.map(({ type }) => type);

test("a new trip starts over, then gives its notices, then its edits, then what else was asked", () => {
  const text = "personal trip, Boston to Miami June 3 with a crib";

  const types = typesOf(read(text, choosingContext("en")));

  expect([...new Set(types)]).toEqual([
    "start_over",
    "unheard",
    "add_part",
    "update_leg",
    "set_policy",
  ]);
});

test("a trip that is said again searches again, and edits nothing", () => {
  const text = "Chicago to San Francisco 16-18 March with a hotel";

  expect(read(text, choosingContext("en")).commands).toEqual([{ type: "retry_search" }]);
});

test("a wish that the plan already has gives no command of its own", () => {
  const context = choosingContext("en", "Chicago to Denver May 3 in business");

  expect(read("business class, nonstop", context).commands).toHaveLength(1);
});

test("holiday words are noted", () => {
  expect(converse(["honeymoon in Lisbon"]).commands).toContainEqual({
    type: "note",
    about: "sounds_personal",
  });
});

test.each(["push everything back a day", "retrasa todo un día", "往後延一天"])(
  "'%s' is one shift",
  (text) => {
    expect(read(text, choosingContext("en", TOUR)).commands).toEqual([{ type: "shift", days: 1 }]);
  },
);

test("a seventh leg is among the commands, for the engine to refuse", () => {
  const towns = ["London", "Paris", "Rome", "Athens", "Cairo", "Dubai", "Delhi"];
  const text = `Boston to ${towns.map((town, at) => `${town} May ${2 * at + 1}`).join(", then ")}`;

  const { commands, planning } = converse([text]);

  expect(legsOf(planning.plan)).toHaveLength(6);
  expect(commands.at(-1)).toMatchObject({ type: "add_leg", wishes: { to: "Delhi" } });
});

test("a hotel's name comes with the words after it, in case it was cut short", () => {
  const [stay] = staysOf(converse(["book the Foxglove Lodge by the Sea in Boston"]).planning.plan);

  expect(stay.part).toMatchObject({
    name: "Foxglove Lodge",
    nameInFull: "Foxglove Lodge by the Sea in Boston",
  });
});

describe("words typed into a chip change only that chip's part", () => {
  test.each([
    [
      { field: "flight.departDate", partId: "flight-1", leg: 1 },
      "May 5",
      "CHI>DEN 05-05, DEN>NYC 05-07",
    ],
    [
      { field: "flight.departDate", partId: "flight-1", leg: 1 },
      "a day later",
      "05-01, CHI>DEN 05-05, DEN>NYC 05-07",
    ],
    [
      { field: "flight.to", partId: "flight-1", leg: 1 },
      "Seattle",
      "NYC>CHI 05-01, CHI>SEA 05-04, SEA>NYC",
    ],
    [{ field: "flight.from", partId: "flight-1", leg: 2 }, "Aspen", "CHI>DEN 05-04, ASE>NYC 05-07"],
    [
      { field: "hotel.stars", partId: "hotel-2" },
      "4",
      "05-01..05-04; hotel DEN 05-04..05-07 stars=4",
    ],
    [
      { field: "hotel.city", partId: "hotel-2" },
      "Boulder",
      "hotel CHI 05-01..05-04; hotel DEN(Boulder)",
    ],
    [
      { field: "hotel.checkOut", partId: "hotel-1" },
      "May 3",
      "hotel CHI 05-01..05-03; hotel DEN 05-04",
    ],
    [
      { field: "hotel.checkIn", partId: "hotel-2" },
      "the 5th",
      "05-01..05-04; hotel DEN 05-05..05-07",
    ],
  ])("%j: %s", (slot, text, expected) => {
    const context = { ...choosingContext("en", TOUR), asked: [slot], focus: slot };

    expect(outline(read(text, context), context.plan)).toContain(expected);
  });
});
