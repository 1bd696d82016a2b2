import { describe, expect, test } from "vitest";
import { stayOf } from "@/lib/travel/itinerary";
import { summarizeRequest } from "@/lib/travel/request-summary";
import { choosingContext, converse } from "./conversations";

describe("a hotel's name is passed on as typed, and never matched to a near one", () => {
  test("a blend of two hotels on show is a new name and selects neither", async () => {
    const reading = await converse(["book the Harbor Falls Lodge"], await choosingContext("en"));

    expect(reading.act).toEqual({ type: "plan" });
    expect(reading.request.hotel?.name).toBe("Harbor Falls Lodge");
  });

  test("the name of a hotel on show selects it", async () => {
    const reading = await converse(["book the harbor pine inn"], await choosingContext("en"));

    expect(reading.act).toEqual({
      type: "select",
      refs: [{ kind: "hotel", name: "harbor pine inn" }],
    });
    expect(reading.request.hotel?.name).toBeUndefined();
  });

  test("the name and landmark go when the trip moves to another city", async () => {
    const { request } = await converse(["the Hilton near Central Park", "make it Boston instead"]);

    expect(request.hotel).toEqual({ place: expect.objectContaining({ code: "BOS" }) });
  });
});

describe("two comparable cities of one name", () => {
  const asked = "flight, hotel and car, Portland, 12-14 May";

  test("are asked about before anything else", async () => {
    const { questions } = await converse([asked]);

    expect(questions[0]).toMatchObject({
      type: "which_place",
      choices: [{ region: "Oregon" }, { region: "Maine" }],
    });
  });

  test("give flight, hotel and car the one city that was chosen", async () => {
    const { request, questions } = await converse([asked, "Portland, Maine"]);

    expect(summarizeRequest(request)).toMatchObject({
      flight: { to: "PWM" },
      hotel: { city: "PWM" },
      car: { city: "PWM" },
    });
    expect(questions).toEqual([{ type: "missing", field: "flight.from" }]);
  });
});

test("a town with no airport flies to the nearest and sleeps in the town", async () => {
  const { request } = await converse(["flight and hotel to Kyoto"]);

  expect(request.flight?.slices[0]?.to?.code).toBe("OSA");
  expect(stayOf(request).place).toMatchObject({ name: "Kyoto", airport: { distanceKm: 81 } });
});

test.each([
  ["London on Friday", "LON"],
  ["NY on the 11th", "NYC"],
  ["Lima y luego vemos", "LIM"],
  ["London, ON", "YXU"],
])(
  "the small word after the city in '%s' is part of its name only when it must be",
  async (said, code) => {
    const { request } = await converse([`flight to ${said}`]);

    expect(request.flight?.slices[0]?.to?.code).toBe(code);
  },
);
