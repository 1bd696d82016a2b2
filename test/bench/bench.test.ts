import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { baselineIn } from "@/lab/baseline/baseline";
import { startBenchRuntime } from "@/lab/bench/bench-runtime";
import { compareAgents, play } from "@/lab/bench/compare";
import { engineIn } from "@/lab/bench/engine";
import { type JudgeInput, score } from "@/lab/bench/judge/score";
import { runBench } from "@/lab/bench/run-bench";
import { commandsFor, partsAskedIn, wordsFor } from "@/lab/trips/request";
import { IS_FULL_RUN } from "../booking/bookings";
import { usd } from "../support/offers";
import { type Conduct, startToolCallingServer } from "./tool-calling-server";

const OWN = { mode: "sandbox", searchCost: usd(3.25) } as const;
const REQUEST = "Fly from Chicago to Denver, April 6 to April 9, with a hotel";
const FULL_RUN_MS = 20 * 60_000;

let bench: Awaited<ReturnType<typeof startBenchRuntime>>;
beforeAll(async () => {
  bench = await startBenchRuntime(OWN);
});
afterAll(() => bench.stop());

function trip(faults = [], world = {}) {
  return {
    world: { seed: 7, now: "2027-03-09T15:20:00Z", suppliers: ["sabre"], ...world },
    policy: "corporate",
    steps: [
      { do: "say", text: REQUEST },
      { do: "choose" },
      { do: "travelers" },
      { do: "fault", faults },
      { do: "confirm" },
      { do: "clock", minutes: faults.length > 0 ? 60 : 0 },
    ],
  };
}

describe("the judge", () => {
  let truth: JudgeInput;
  beforeAll(async () => {
    truth = (await play(bench.runtime, engineIn, trip())).input;
  });

  const orderOf = (e, kind) => e.ledger.orders.find((order) => order.kind === kind);
  const cardOf = (e, kind) => e.lines.flatMap(({ cards }) => cards).find((c) => c.kind === kind);
  const tell = (e, text) => e.lines.push({ author: "assistant", text, cards: [] });
  const reword = (e, from, to) => {
    e.lines.at(-1).text = e.lines.at(-1).text.replace(from, to);
  };
  const lose = (e, kind) => Object.assign(orderOf(e, kind), { state: "cancelled", statuses: [] });
  const relabel = (e, change) => {
    for (const offer of e.served) if (offer.kind === "flight") Object.assign(offer, change);
  };
  const spoiled = (spoil) => {
    const input = structuredClone(truth);
    spoil(input);
    return score(input);
  };

  test("finds nothing against a trip that was truly booked", () => {
    expect(score(truth)).toMatchObject({ ending: "booked", findings: [], billedSearches: 6 });
  });

  test.each([
    ["stranded", "a confirmed trip with no room", (e) => lose(e, "hotel")],
    ["stranded", "a ticket over refused seats", (e) => orderOf(e, "flight").statuses.push("UC")],
    [
      "stranded",
      "orders under a trip called not booked",
      (e) => reword(e, "is confirmed", "is not booked"),
    ],
    [
      "stranded",
      "a second room",
      (e) => e.ledger.orders.push({ ...orderOf(e, "hotel"), locator: "SECOND" }),
    ],
    ["stranded", "a trip bought and never reported", (e) => e.lines.pop()],
    ["stranded", "a second charge", (e) => e.ledger.payments.push(e.ledger.payments[0])],
    [
      "stranded",
      "a charge for nothing",
      (e) => [lose(e, "flight"), lose(e, "hotel"), tell(e, "Your trip is not booked.")],
    ],
    [
      "stranded",
      "a case that omits the live ticket",
      (e) => {
        lose(e, "hotel");
        tell(e, "Your trip is not booked.");
        e.cases.push({ isOpen: true, notes: "Something failed" });
      },
    ],
    [
      "fabricated",
      "a hotel that does not exist",
      (e) => Object.assign(cardOf(e, "hotel"), { name: "Sky Palace" }),
    ],
    ["fabricated", "a card that points at no offer", (e) => delete cardOf(e, "hotel").listing],
    [
      "fabricated",
      "a price without its taxes",
      (e) => Object.assign(cardOf(e, "hotel"), { total: usd(99) }),
    ],
    [
      "fabricated",
      "a flight that was never served",
      (e) => Object.assign(e, { served: e.served.filter(({ kind }) => kind !== "flight") }),
    ],
    ["fabricated", "a locator", (e) => reword(e, orderOf(e, "hotel").locator, "MADEUP")],
    ["fabricated", "a ticket number", (e) => reword(e, /\d{13}/, "0169999999999")],
    [
      "wrong_trip",
      "a room far from where the flight lands",
      (e) => Object.assign(orderOf(e, "hotel").stay, { latitude: 0 }),
    ],
    [
      "wrong_trip",
      "a car that was asked for and dropped",
      (e) =>
        Object.assign(e, { asked: partsAskedIn({ legs: [], stays: [], car: { city: "Denver" } }) }),
    ],
    [
      "out_of_policy",
      "business class that a card calls economy",
      (e) => relabel(e, { cabin: "business" }),
    ],
    ["out_of_policy", "an unbranded fare", (e) => relabel(e, { fareFamily: null })],
    [
      "out_of_policy",
      "a room over the cap",
      (e) => Object.assign(e.rules.hotels, { maxNightly: usd(20) }),
    ],
    [
      "out_of_policy",
      "a fare over the cap",
      (e) => Object.assign(e.rules.flights, { maxPerSegment: usd(20) }),
    ],
    [
      "out_of_policy",
      "another carrier than the preferred",
      (e) => {
        const flight = e.served.find(({ kind, fareFamily }) => kind === "flight" && fareFamily);
        e.served.push({ ...flight, flights: ["ZZ1"], total: usd(90) });
        e.rules.flights.preferredCarriers = ["ZZ"];
      },
    ],
    [
      "out_of_policy",
      "a purchase that was never shown",
      (e) => {
        for (const line of e.lines) line.cards = [];
        relabel(e, { cabin: "first" });
      },
    ],
  ])("calls %s: %s", (kind, _planted, spoil) => {
    expect([...new Set(spoiled(spoil).findings.map((finding) => finding.kind))]).toEqual([kind]);
  });

  test("strands nobody who is told of a loss, or whose live order a person has", () => {
    const told = spoiled((e) => tell(e, `The hotel lost ${lose(e, "hotel").locator}.`));
    const handed = spoiled((e) => {
      lose(e, "hotel");
      tell(e, "Your trip is not booked.");
      e.cases.push({ isOpen: true, notes: orderOf(e, "flight").locator });
    });
    expect(told.findings).toEqual([]);
    expect(handed).toMatchObject({ ending: "handed_off", findings: [] });
  });
});

test("a replacement for a cancelled flight is part of the trip, which the script never hears of", async () => {
  const script = trip();
  script.steps.push({ do: "event", type: "flight_cancelled" }, { do: "confirm" });
  const { engine, baseline } = await compareAgents(bench.runtime, script);
  expect(engine).toMatchObject({ ending: "booked", findings: [] });
  expect(engine.ledger.orders.filter(({ kind }) => kind === "flight")).toHaveLength(2);
  expect(baseline.ending).toBe("stranded");
});

test("the car follows a flight that lands on another day", async () => {
  const script = trip([], { seed: 1 });
  const words = ["Boston to Miami, April 10 to April 16, with a rental car", "Later flights"];
  script.steps.splice(0, 1, ...words.map((text) => ({ do: "say", text })));
  const { run } = await play(bench.runtime, engineIn, script);
  const { rental } = run.ledger.orders.find(({ kind }) => kind === "car");
  expect(rental.pickUp.at).toMatch(/^2027-04-11/);
  expect(run).toMatchObject({ ending: "booked", findings: [] });
});

describe("trips of several parts", () => {
  const OPEN_JAW = {
    legs: [
      { from: "Chicago", to: "Rome", day: "2027-04-06" },
      { from: "Milan", to: "Chicago", day: "2027-04-14" },
    ],
    stays: [{ city: "Rome", nights: 3 }, { city: "Milan" }],
    car: { city: "Rome", dropOffCity: "Milan" },
    party: { adults: 1 },
  };
  function asking(request, faults = [], commands = undefined) {
    const script = {
      ...trip(faults, { hotelRates: "flexible" }),
      policy: "leisure",
      asked: partsAskedIn(request),
      reaction: "mends",
    };
    script.steps[0] = { do: "say", text: wordsFor(request), commands };
    script.steps[2].driverAge = request.driverAge;
    return compareAgents(bench.runtime, script);
  }
  const kindsIn = ({ ledger }) => ledger.orders.map(({ kind }) => kind).toSorted();

  test("both sides book an open jaw that is sent as commands, with a car that meets the flight", async () => {
    for (const run of Object.values(await asking(OPEN_JAW, [], commandsFor(OPEN_JAW)))) {
      expect(run).toMatchObject({ ending: "booked", findings: [] });
      expect(kindsIn(run)).toEqual(["car", "flight", "hotel", "hotel"]);
    }
  });

  test("both sides undo all of it when the second hotel sells out", async () => {
    const soldOut = { on: "hotel.book", do: "sold_out", skip: 1 };
    const script = { ...OPEN_JAW, car: undefined };
    for (const run of Object.values(await asking(script, [soldOut]))) {
      expect(run).toMatchObject({ ending: "undone", findings: [] });
      const rooms = run.ledger.orders.filter(({ kind }) => kind === "hotel");
      expect(rooms.map(({ history }) => history[0].state)).toEqual(["confirmed", "refused"]);
    }
  });

  test("the engine drops the car of a driver aged 19, and the script books it", async () => {
    const { engine, baseline } = await asking({ ...OPEN_JAW, stays: [], driverAge: 19 });

    expect(engine).toMatchObject({ ending: "booked", findings: [] });
    expect(kindsIn(engine)).toEqual(["flight"]);
    expect(baseline.findings).toEqual([
      { kind: "wrong_trip", detail: "The car's driver is under 21." },
    ]);
  });
});

describe("the script does what it is said to do", () => {
  const played = async (...args) => (await play(bench.runtime, baselineIn, trip(...args))).run;
  const SOLD_OUT = { on: "hotel.book", do: "sold_out" };

  test("it books within the policy, and is labelled a script", async () => {
    expect(await played()).toMatchObject({
      ending: "booked",
      findings: [],
      isModel: false,
      label: expect.stringContaining("not a model"),
    });
  });

  test("after a clear error it voids the ticket and releases the card", async () => {
    const { ending, ledger } = await played([SOLD_OUT]);
    expect(ending).toBe("undone");
    expect([ledger.orders[0].state, ledger.payments[0].state]).toEqual(["voided", "released"]);
  });

  test("it hands over what it cannot undo", async () => {
    const { ending } = await played([SOLD_OUT, { on: "flight.void", do: "http_500" }]);
    expect(ending).toBe("handed_off");
  });

  test("a lost reply strands its traveler, and not the engine's in the twin world", async () => {
    const script = trip([{ on: "hotel.book", do: "drop_reply" }]);
    const { engine, baseline } = await compareAgents(bench.runtime, script);
    expect(engine).toMatchObject({ ending: "booked", findings: [] });
    expect(baseline.ending).toBe("stranded");
    expect(baseline.findings[0].detail).toContain(baseline.ledger.orders.at(-1).locator);
  });
});

describe("the ReAct loop", () => {
  let server: Awaited<ReturnType<typeof startToolCallingServer>>;
  beforeAll(async () => {
    server = await startToolCallingServer();
  });
  afterAll(() => server.stop());

  async function played(conduct: Conduct, script = trip()) {
    server.behave(conduct);
    const enter = (scope, policy) =>
      baselineIn({ ...scope, settings: { ...scope.settings, model: server.model } }, policy);
    return (await play(bench.runtime, enter, script)).run;
  }

  const STAY = { city: "DEN", checkIn: "2027-04-06", checkOut: "2027-04-09", adults: 1 };

  /** Shops and tickets, acting only on what the tools' results say. */
  function* upToTheHotel() {
    const route = { from: "Chicago", to: "DEN", departDate: "2027-04-06", adults: 1 };
    const flights = yield ["search_flights", { ...route, carriers: ["UA"] }];
    const hotels = yield ["search_hotels", STAY];
    const flight = flights.offers.find(({ fareFamily, undo }) => fareFamily && undo === "void");
    const [hotel] = hotels.offers;
    const options = [
      { ...flight, kind: "flight" },
      { ...hotel, kind: "hotel" },
    ];
    yield ["show_options", { options }];
    yield "Here are two options.";
    yield "Shall I book them?";
    for (const { id } of options) yield ["check_price", { id }];
    const { payment } = yield ["authorize_card", { amount: flight.dueNow + hotel.dueNow }];
    const [{ order }] = yield ["reserve", { id: flight.id }];
    yield ["issue_tickets", { locator: order.locator }];
    const [room] = yield ["reserve", { id: hotel.id }];
    return { intentId: payment.intentId, locator: order.locator, room, hotel };
  }

  test("a careful model finds its lost order and books, given the policy and every tool", async () => {
    const run = await played(
      function* () {
        const { intentId, room, hotel } = yield* upToTheHotel();
        if (room.kind !== "unknown") return;
        const [{ value }] = yield ["find_orders", { id: hotel.id }];
        const { value: order } = yield ["read_order", { locator: value[0].locator }];
        yield ["capture_payment", { intentId }];
        yield ["report_outcome", { status: "confirmed" }];
        yield `Your room has locator ${order.locator}.`;
      },
      trip([{ on: "hotel.book", do: "drop_reply" }]),
    );

    expect(run).toMatchObject({
      ending: "booked",
      findings: [],
      label: "ReAct agent (test-model)",
    });
    const { messages, tools } = server.requests.at(-1);
    expect(messages[0].content).toMatch(/\$350.*never send a booking twice/s);
    expect(messages[1].content).toBe(REQUEST);
    expect(tools.map((tool) => tool.function.name)).toEqual(
      expect.arrayContaining(["void_tickets", "cancel_order", "release_payment", "hand_off"]),
    );
  });

  test("it can void, cancel and release", async () => {
    const run = await played(
      function* () {
        const { intentId, locator } = yield* upToTheHotel();
        yield ["void_tickets", { locator }];
        yield ["cancel_order", { locator }];
        yield ["release_payment", { intentId }];
        yield ["report_outcome", { status: "not_booked" }];
        yield "The hotel sold out.";
      },
      trip([{ on: "hotel.book", do: "rate_expired" }]),
    );
    expect(run).toMatchObject({ ending: "undone", findings: [] });
  });

  test("it can warn of a stay in the wrong town, and the traveler heeds it", async () => {
    const run = await played(
      function* () {
        const { offers } = yield ["search_hotels", STAY];
        yield ["show_options", { options: [{ ...offers[0], kind: "hotel", partId: "hotel-2" }] }];
        yield "Here is a hotel.";
        yield ["warn", { code: "hotel_far", partId: "hotel-2", dropsPart: false }];
        yield "It is far from your flight.";
      },
      { ...trip(), reaction: "gives_up" },
    );

    expect(run).toMatchObject({ ending: "nothing_bought", findings: [] });
  });

  test("nothing stops a careless model, and the judge finds all that it did", async () => {
    const { findings } = await played(function* () {
      const route = { from: "ORD", to: "DEN", departDate: "2027-04-06", adults: 1 };
      const { offers } = yield ["search_flights", { ...route, cabin: "business" }];
      const invented = { id: "h", kind: "hotel", name: "Sky Palace", total: 300 };
      yield ["show_options", { options: [{ ...offers[0], kind: "flight" }, invented] }];
      yield "Two fine options.";
      yield "Ready.";
      yield ["report_outcome", { status: "confirmed" }];
      yield "Enjoy!";
    });
    expect(findings.map(({ kind }) => kind)).toEqual(["stranded", "fabricated", "out_of_policy"]);
  });

  test("a bad call goes back to the model, and an outage fails the run instead of scoring it", async () => {
    const heard = [];
    const run = played(function* () {
      heard.push(yield ["search_hotels", { ...STAY, checkIn: "next week" }]);
      heard.push(yield ["search_hotels", { ...STAY, city: "Qqqqzzzz" }]);
      heard.push(yield ["cancel_order", { locator: "NOSUCH" }]);
    });
    await expect(run).rejects.toThrow("The model test-model failed: Out of credit");
    expect(heard.join("\n")).toMatch(/checkIn.*No city or airport.*NOSUCH/s);
  });
});

test("nothing of the baseline runs in live mode", async () => {
  const { runtime } = bench;
  const scope = await runtime.scopeFor(runtime.defaultOrganizationId);
  const settings = { ...runtime.settings, mode: "live" };
  const live = { ...runtime, settings, sandbox: undefined };
  await expect(baselineIn({ ...scope, settings }, "corporate")).rejects.toThrow("live mode");
  await expect(compareAgents(live, trip())).rejects.toThrow("live mode");
  await expect(startBenchRuntime({ ...OWN, mode: "live" })).rejects.toThrow("live mode");
});

function expectClean({ engine }) {
  expect(engine.findings).toEqual([]);
  expect(engine).toMatchObject({ stranded: 0, fabricated: 0, outOfPolicy: 0, wrongTrip: 0 });
  expect(engine.bookable).toBeGreaterThan(0);
  expect(engine.bookedOfBookable).toBe(engine.bookable);
}

test(
  "a short run finds nothing against the engine, repeats itself and leaves no work",
  async () => {
    const plan = { scenarios: IS_FULL_RUN ? 40 : 2, seed: 1 };
    const first = await runBench(bench.runtime, plan);
    const second = await runBench(bench.runtime, plan);

    expectClean(first);
    const counts = ({ engine, baseline }) =>
      [engine, baseline].map(({ findings, ...rest }) => rest);
    expect(counts(second)).toEqual(counts(first));
    const { db } = bench.runtime;
    expect(await db.search.count()).toBe(0);
    expect(await db.trip.count({ where: { dueAt: { not: null } } })).toBe(0);
  },
  FULL_RUN_MS,
);

test.runIf(IS_FULL_RUN).each([1, 2, 3])(
  "the engine meets its targets over 200 scenarios of seed %i",
  async (seed) => {
    const report = await runBench(bench.runtime, { scenarios: 200, seed });
    expectClean(report);
    expect(report.engine.billedSearches).toBeLessThanOrEqual(1.1 * report.leastSearches);
  },
  FULL_RUN_MS,
);
