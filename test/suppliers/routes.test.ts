import { afterAll, describe, expect, test } from "vitest";
import { flightNumbersOf, segmentsOf } from "@/lib/travel/offer";
import { localTimeOf } from "@/lib/travel/time";
import { startSandbox } from "@/sandbox/server";
import { answerOf, heldFlight, must, priced, RENTAL, RETURN_TRIP } from "./trips";
import { openWorld } from "./world";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

/** Each slice is "NYC ROM 05", on that day of June. */
function flying(...slices: string[]) {
  const parts = slices.map((slice) => slice.split(" "));
  return {
    ...RETURN_TRIP,
    slices: parts.map(([from, to, day]) => ({ from, to, date: `2027-06-${day}` })),
  };
}

describe.each(["amadeus", "sabre", "duffel"])("%s", (name) => {
  // biome-ignore format: a table
  test.each([
    ["an open jaw", flying("NYC ROM 05", "MIL NYC 13")],
    ["two flights a day", flying("NYC CHI 01", "CHI DEN 01", "DEN LAX 02", "LAX SEA 02")],
    ["six slices", flying("NYC LON 01", "LON PAR 02", "PAR ROM 04", "ROM ATH 06", "ATH IST 08", "IST NYC 10")],
  ])("sells %s, in an order that can be flown, at the price shown", async (_, query) => {
    const world = await openWorld(sandbox.url);
    const supplier = world.flight[name];

    for (const offer of answerOf(await supplier.search(query))) {
      const times = segmentsOf(offer).flatMap(({ departure, arrival }) => [departure, arrival]);
      const moments = times.map(({ at }) => Date.parse(at));
      expect(moments).toEqual(moments.toSorted((a, b) => a - b));
      expect(offer.slices).toHaveLength(query.slices.length);
    }
    const { order, purchase } = await heldFlight(supplier, query);
    must("accepted", await supplier.ticket(order, purchase));

    const { total } = purchase.offer.price;
    expect((await world.ledger()).orders).toMatchObject([{ state: "ticketed", total }]);
  });

  test("sells the way out of the lowest main fare with returns from morning to evening", async () => {
    const world = await openWorld(sandbox.url);
    const offers = answerOf(await world.flight[name].search(RETURN_TRIP));
    const outboundOf = ({ slices }) => flightNumbersOf(slices[0].segments);
    const [lowest] = offers
      .filter(({ fareFamily }) => fareFamily === "standard")
      .sort((a, b) => a.price.total.minor - b.price.total.minor);

    const returns = offers
      .filter((offer) => outboundOf(offer) === outboundOf(lowest))
      .map(({ slices }) => localTimeOf(slices[1].segments[0].departure.at));

    expect(new Set(returns).size).toBeGreaterThanOrEqual(3);
    expect(returns.some((time) => time < "12:00")).toBe(true);
    expect(returns.some((time) => time >= "17:00")).toBe(true);
  });
});

const driving = (from: string, to: string) => ({
  ...RENTAL,
  pickUp: { ...RENTAL.pickUp, place: from },
  dropOff: { ...RENTAL.dropOff, place: to },
});

test.each(["EWR", "CIA", "SHA"])(
  "a car is found at %s, and not at its city's main airport",
  async (code) => {
    const { car } = await openWorld(sandbox.url);

    const offers = answerOf(await car.sabre.search(driving(code, code)));

    expect([...new Set(offers.map(({ pickUp }) => pickUp.airport))]).toEqual([code]);
  },
);

test("a car that is left at another airport is booked with the one-way fee in its total", async () => {
  const world = await openWorld(sandbox.url);
  const { offer: returned } = await priced(world.car.sabre, driving("FCO", "FCO"));
  const purchase = await priced(world.car.sabre, driving("FCO", "MXP"));

  must("accepted", await world.car.sabre.book(purchase));

  const { vendorName, model, dropOff, price } = purchase.offer;
  expect({ vendorName, model }).toEqual({ vendorName: returned.vendorName, model: returned.model });
  expect(dropOff.airport).toBe("MXP");
  expect(price.total.minor).toBeGreaterThan(returned.price.total.minor + 10_000);
  expect((await world.ledger()).orders).toMatchObject([{ state: "confirmed", total: price.total }]);
});
