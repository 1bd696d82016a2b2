import { describe, expect, test } from "vitest";
import { legsOf, staysOf } from "@/lib/travel/itinerary";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { choosingContext, converse } from "./conversations";
import { outline } from "./outline";

describe("a hotel's name is passed on as typed, and never matched to a near one", () => {
  test("a blend of two hotels on show is a new name and selects neither", () => {
    const reading = converse(["book the Harbor Falls Lodge"], choosingContext("en"));

    expect(reading.commands).toEqual([
      { type: "update_part", partId: "hotel-1", wishes: { name: "Harbor Falls Lodge" } },
    ]);
  });

  test("the name of a hotel on show selects it", () => {
    const reading = converse(["book the harbor pine inn"], choosingContext("en"));

    expect(reading.commands).toEqual([
      { type: "select", refs: [{ kind: "hotel", name: "Harbor Pine Inn" }] },
    ]);
  });

  test("the name and landmark go when the trip moves to another city", () => {
    const reading = converse(["the Hilton near Central Park", "make it Boston instead"]);

    expect(outline(reading)).toBe("hotel place=BOS");
  });
});

describe("two comparable cities of one name", () => {
  const asked = "flight, hotel and car, Portland, 12-14 May";

  test("are asked about before anything else", () => {
    const { questions } = converse([asked]).planning;

    expect(questions[0]).toMatchObject({
      type: "which_place",
      choices: [{ region: "Oregon" }, { region: "Maine" }],
    });
  });

  test("give flight, hotel and car the one city that was chosen", () => {
    const { plan, questions } = converse([asked, "Portland, Maine"]).planning;

    expect(summarizeRequest(plan)).toMatchObject({
      flight: { to: "PWM" },
      hotel: { city: "PWM" },
      car: { city: "PWM" },
    });
    expect(questions).toEqual([
      { type: "missing", field: "flight.from", partId: "flight-1", leg: 0 },
    ]);
  });
});

test("a town with no airport flies to the nearest and sleeps in the town", () => {
  const { plan } = converse(["flight and hotel to Kyoto"]).planning;

  expect(legsOf(plan)[0]?.to?.code).toBe("OSA");
  expect(staysOf(plan)[0]?.place).toMatchObject({ name: "Kyoto", airport: { distanceKm: 81 } });
});

test.each([
  ["London on Friday", "LON"],
  ["NY on the 11th", "NYC"],
  ["Lima y luego vemos", "LIM"],
  ["London, ON", "YXU"],
])(
  "the small word after the city in '%s' is part of its name only when it must be",
  (said, code) => {
    const { plan } = converse([`flight to ${said}`]).planning;

    expect(legsOf(plan)[0]?.to?.code).toBe(code);
  },
);
