import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { extrasOn } from "@/lib/travel/extras/menu";
import { withExtras } from "@/lib/travel/extras/price";
import { requestTypeSchema } from "@/lib/travel/special-request";
import { addDays, localDayOf } from "@/lib/travel/time";
import { everyFaultCase } from "@/sandbox/control/fault-table";
import { startSandbox } from "@/sandbox/server";
import { relayTo } from "../suppliers/http-stub";
import { isUsed, ordered, prepare } from "../suppliers/operations";
import {
  answerOf,
  FAMILY,
  FAMILY_STAY,
  FAMILY_TOUR,
  heldFlight,
  must,
  priced,
  pricedRoom,
  RETURN_TRIP,
  STAY,
} from "../suppliers/trips";
import { openWorld } from "../suppliers/world";
import { EXCEPTIONS } from "./exceptions";
import { NO_SPECS, SPECS_DIR } from "./specs";
import { createValidator, type Exchange } from "./validator";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());

let validate: ReturnType<typeof createValidator>;
beforeAll(() => {
  if (SPECS_DIR) validate = createValidator();
  else console.warn(`The contract tests are skipped: ${NO_SPECS}.`);
});
beforeEach(({ skip }) => skip(!SPECS_DIR, NO_SPECS));

/** A world, and adapters that reach it through a proxy which records every exchange. */
async function recordedWorld() {
  const exchanges: Exchange[] = [];
  const proxy = await relayTo(sandbox.url, (exchange) => exchanges.push(exchange));
  const world = await openWorld(sandbox.url);
  return { world, recorded: world.connect({ supplierUrl: proxy.url }), exchanges, proxy };
}

function faultsIn(exchanges: Exchange[]): string[] {
  expect(exchanges).not.toEqual([]);
  const faults = new Set(exchanges.flatMap(validate));
  return [...faults].filter((found) => !EXCEPTIONS.some(({ fault }) => fault.test(found)));
}

// These leave no reply to check.
const UNANSWERED = ["hang", "garbled", "drop_reply", "late_commit"];
const cases = everyFaultCase().filter((one) => isUsed(one) && one.supplier !== "stripe");
const operations = cases.filter((one) => one.do === "hang");

/** A supplier's gateway refuses every call alike, so its refusals are checked on two of each kind. */
const isWorthChecking = ({ on, do: effect }) =>
  /^(http_|token_)/.test(effect) ? /search|read/.test(on) : !UNANSWERED.includes(effect);

test.each(operations)("$supplier $on keeps to the specs, done and refused", async (operation) => {
  const { on, supplier } = operation;
  const effects = cases
    .filter((one) => one.on === on && one.supplier === supplier && isWorthChecking(one))
    .map((one) => (one.do === "status" ? { ...one, status: "HL" } : one));
  const runs = [undefined, ...effects].map(async (fault) => {
    const { world, recorded, exchanges } = await recordedWorld();
    const call = await prepare(world, operation);
    if (fault) await world.arm(fault);
    await call(recorded);
    return exchanges;
  });
  expect(faultsIn((await Promise.all(runs)).flat())).toEqual([]);
});

const wishes = { meal: "VGML", seat: "window", loyalty: { airline: "UA", number: "AB123456" } };
const EVERY_REQUEST = requestTypeSchema.options.map((type) => ({ type, isSent: true }));
const FUSSY = { ...FAMILY, travelers: FAMILY.travelers.map((one) => ({ ...one, ...wishes })) };

describe.each(["amadeus", "sabre", "duffel"])("%s", (name) => {
  test("keeps to the specs for a family's flights, with their requests", async () => {
    const { recorded, exchanges } = await recordedWorld();
    const supplier = recorded.flight[name];
    const { order, purchase } = await heldFlight(supplier, FAMILY_TOUR, FUSSY);
    must("accepted", await supplier.ticket(order, purchase));
    expect(answerOf(await supplier.find(purchase))).toHaveLength(1);
    await supplier.void?.(order);
    await supplier.cancel(order);
    await supplier.read(order);
    await supplier.read({ orderId: "QQQQQQ", locator: "QQQQQQ" });

    expect(faultsIn(exchanges)).toEqual([]);
    const sent = exchanges.map(({ body }) => body).join();
    const texts = { meal: "VGML", seat: "WINDOW", loyalty: "AB123456" };
    expect(Object.keys(texts).filter((wish) => sent.includes(texts[wish]))).toEqual(
      supplier.passesOn,
    );
  });

  test("keeps to the specs for seats, bags and special requests", async () => {
    const { recorded, exchanges } = await recordedWorld();
    const supplier = recorded.flight[name];
    const isMain = ({ canHold, fareFamily }) => canHold && fareFamily === "standard";
    const { offer: fare, ...buyer } = await priced(supplier, FAMILY_TOUR, isMain, FAMILY);
    const seatMaps = answerOf(await supplier.seatMaps(fare));
    const bags = supplier.bags ? answerOf(await supplier.bags(fare)) : [];
    // The child's, who is named second and is third in the party.
    const own = extrasOn({ seatMaps, bags }).filter(({ traveler }) => traveler === 2);
    const wanted = [
      own.findLast(({ type }) => type === "seat"),
      ...own.filter(({ type }) => type === "bag"),
    ];
    const { offer } = must("available", await supplier.price(withExtras(fare, wanted)));
    const purchase = { ...buyer, offer, requests: EVERY_REQUEST };
    const { order } = must("accepted", await supplier.hold(purchase));
    must("accepted", await supplier.ticket(order, purchase));

    expect(answerOf(await supplier.read(order)).extras).toEqual(
      expect.arrayContaining(
        wanted.map(({ type, segment, seat }) =>
          type === "seat" ? { type, segment, seat } : { type, travelerIndex: 1 },
        ),
      ),
    );
    expect(faultsIn(exchanges)).toEqual([]);
  });

  test("keeps to the specs for a family's rooms, and for a hotel sought by name", async () => {
    const { world, recorded, exchanges, proxy } = await recordedWorld();
    const hotels = recorded.hotel[name];
    const purchase = await pricedRoom(hotels, FAMILY_STAY, FAMILY);
    for (const offer of hotels.splitIntoOrders(purchase.offer)) {
      must("accepted", await hotels.book({ ...purchase, offer, requests: EVERY_REQUEST }));
    }
    await hotels.find(purchase);
    const { sabre, stripe } = world.credentials;
    const alone = world.connect({ supplierUrl: proxy.url }, { sabre, stripe });
    const directory = recorded.directory[name] ?? alone.directory[name];
    const { name: hotelName } = purchase.offer.property;
    const [match] = answerOf(await directory.searchByName(hotelName, "US", STAY.center));
    await directory.lookUp(match.supplierCode);
    await directory.lookUp("00000001");

    expect(faultsIn(exchanges)).toEqual([]);
  });
});

test.each([
  ["sabre", "ACM"],
  ["duffel", "nre_0000Acme"],
])("%s keeps to the specs for a negotiated rate", async (name, code) => {
  const { recorded, exchanges } = await recordedWorld();
  const hotels = recorded.hotel[name];
  const offers = answerOf(await hotels.search({ ...STAY, rateCodes: [code] }));
  const negotiated = offers.find(({ rateCode }) => rateCode === code);
  const rates = answerOf(await hotels.ratesAt(negotiated, [code]));
  expect(rates.map(({ key }) => key)).toContain(negotiated.key);
  must("available", await hotels.price(negotiated));
  expect(faultsIn(exchanges)).toEqual([]);
});

test.each([
  [2, ["P1D", "M1D"]],
  [4, ["P3D", "M3D"]],
  [5, ["I2D", "I2D"]],
  [7, ["I3D", "I3D"]],
])("an Amadeus window of %i days keeps to the specs, and prices each pair", async (width, sent) => {
  const { recorded, exchanges } = await recordedWorld();
  const slices = RETURN_TRIP.slices.map((slice, at) => {
    const date = addDays(RETURN_TRIP.slices[0].date, 7 * at);
    return { ...slice, date, lastDate: addDays(date, width - 1) };
  });
  const only = { carriers: ["UA", "AA"], maxStops: 0 };
  const offers = answerOf(await recorded.flight.amadeus.search({ ...RETURN_TRIP, slices, only }));

  expect(faultsIn(exchanges)).toEqual([]);
  expect(exchanges.at(-1).body.match(/[MPI]\dD/g)).toEqual(sent);
  const days = offers.map((it) =>
    it.slices.map(({ segments }) => localDayOf(segments[0].departure.at)),
  );
  expect(new Set(days.map(String)).size).toBe(width * width);
  for (const [at, { date, lastDate }] of slices.entries())
    expect(days.filter((pair) => pair[at] < date || pair[at] > lastDate)).toEqual([]);
  const flown = offers.flatMap((it) =>
    it.slices.map(({ segments }) => segments.map((s) => s.carrier).join()),
  );
  expect(only.carriers).toEqual(expect.arrayContaining([...new Set(flown)]));
});

test("an instant Duffel order keeps to the specs", async () => {
  const { recorded, exchanges } = await recordedWorld();
  const { duffel } = recorded.flight;
  must("accepted", await duffel.buy(await priced(duffel, RETURN_TRIP, ({ canHold }) => !canHold)));
  expect(faultsIn(exchanges)).toEqual([]);
});

test.each([
  [
    "a wrong type",
    "body",
    /"flightNumber":(\d+)/,
    '"flightNumber":"$1"',
    /flightNumber must be integer/,
  ],
  [
    "a value out of its list",
    "body",
    "INCREASE_BY_AMOUNT",
    "INCREASE",
    /comparisonType must be equal/,
  ],
  ["a missing field", "body", /"bookingClass":"\w",/, "", /required property 'bookingClass'/],
  ["a misspelt optional field", "body", "numberOfpassengers", "numberOfPassengers", /is unknown/],
  ["a reply that breaks a pattern", "reply", '"HK"', '"hk"', /200 .*flightStatusCode must match/],
  ["a call that no spec has", "url", "createBooking", "makeBooking", /makeBooking has no schema/],
  ["a parameter that no spec has", "url", /$/, "?force=true", /\?force is unknown/],
])("the check reports %s", async (_, part, from, to, expected) => {
  const { recorded, exchanges } = await recordedWorld();
  await ordered(recorded.flight.sabre, "flight");
  const create = exchanges.at(-1);
  expect(faultsIn([create])).toEqual([]);
  const spoilt = { ...create, [part]: create[part].replace(from, to) };
  expect(faultsIn([spoilt])).toEqual([expect.stringMatching(expected)]);
});
