import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { stateSchema } from "@/lib/conversation/state/state";
import { readMigrations } from "@/lib/platform/database/migrate";
import { type OpenDatabase, openDatabase } from "@/lib/platform/database/open";
import { digestOf } from "@/lib/platform/digest";
import { summarizeRequest } from "@/lib/travel/summarize-request";
import { usd } from "../support/offers";

// The states that the released fixtures lack. test/recovery/upgraded-conversations.test.ts has the rest.

const place = (code, latitude, longitude, timeZone) => {
  return { name: code, code, countryCode: "US", timeZone, center: { latitude, longitude } };
};
const NYC = place("NYC", 40.71, -74.01, "America/New_York");
const ROM = place("ROM", 41.89, 12.48, "Europe/Rome");
const MIL = place("MIL", 45.46, 9.19, "Europe/Rome");
const out = { from: NYC, to: ROM, date: "2027-06-05" };
const home = (from) => ({ from, to: NYC, date: "2027-06-13" });
const RETURN = { slices: [out, home(ROM)] };

const oldState = (fields) => ({
  ...{ format: 1, language: "en", policy: "leisure", request: {}, aisles: {}, searchesMade: 0 },
  ...{ questions: [], asked: [], focusIds: [], ruledOut: [], purchases: [], bookedPlans: [] },
  ...{ changedChips: [], suggestions: [], agesAsked: false, isSettled: false },
  ...fields,
});

let database: OpenDatabase;
let sql: string;
beforeAll(async () => {
  database = await openDatabase({}, pino({ level: "silent" }));
  ({ sql } = (await readMigrations()).find(({ name }) => name === "0005_plan_of_parts"));
  await database.pool.query(`
    CREATE TABLE "Conversation" ("id" TEXT, "state" TEXT);
    CREATE TABLE "Case" ("conversationId" TEXT, "workbench" TEXT);
    CREATE TABLE "Trip" ("id" TEXT, "serial" INT, "conversationId" TEXT, "status" TEXT, "state" JSONB);
    CREATE TABLE "TripItem" ("tripId" TEXT, "state" JSONB)`);
});
afterAll(() => database.close());

async function migratedRow(fields, basis = "") {
  const { pool } = database;
  const state = oldState(fields);
  await pool.query(`TRUNCATE "Conversation", "Case"`);
  await pool.query(`INSERT INTO "Conversation" VALUES ('c', $1)`, [JSON.stringify(state)]);
  await pool.query(`INSERT INTO "Case" VALUES ('c', $1)`, [JSON.stringify({ basis, state })]);
  await pool.query(sql);
  return (await pool.query(`SELECT * FROM "Conversation", "Case"`)).rows[0];
}

async function migrated(fields, basis?: string) {
  const row = await migratedRow(fields, basis);
  return { ...stateSchema.parse(JSON.parse(row.state)), basis: JSON.parse(row.workbench).basis };
}

test("a stay and a car that follow the flights as before go on following them", async () => {
  const { plan } = await migrated({ request: { flight: RETURN, hotel: {}, car: {} } });

  expect(plan.parts).toEqual([
    { id: "flight-1", kind: "flight", legs: RETURN.slices },
    { id: "hotel-1", kind: "hotel" },
    { id: "car-1", kind: "car" },
  ]);
});

test.for([
  ["a car kept for the stay", { flight: RETURN, hotel: { nights: 3 } }, "ROM 06-06 06-09"],
  ["a hotel in another town", { flight: RETURN, hotel: { place: MIL } }, "MIL 06-06 06-13"],
  ["an open jaw", { flight: { slices: [out, home(MIL)] }, hotel: {} }, "ROM 06-06 06-13"],
  [
    "a stay in the second city",
    {
      flight: { slices: [out, { from: ROM, to: MIL, date: "2027-06-09" }, home(MIL)] },
      hotel: { place: MIL },
    },
    "MIL 06-06 06-09",
  ],
])("with %s, the stay and the car keep their place and days", async ([, request, expected]) => {
  const { hotel, car } = summarizeRequest(
    (await migrated({ request: { ...request, car: {} } })).plan,
  );

  const outlines = [
    [hotel.city, hotel.checkIn, hotel.checkOut],
    [car.city, car.pickUpDate, car.dropOffDate],
  ].map((each) => each.join(" ").replaceAll("2027-", ""));
  expect(outlines).toEqual([expected, expected]);
});

test("the landing day of a flight that is no longer chosen still sets the check-in", async () => {
  const { plan } = await migrated({ request: { flight: RETURN, hotel: {} }, landsOn: out.date });

  expect(summarizeRequest(plan).hotel.checkIn).toBe(out.date);
});

test("a car is still returned on the day of a flight that leaves just after midnight", async () => {
  const slices = [
    ["2027-06-05T18:00:00-04:00", "2027-06-06T08:00:00+02:00"],
    ["2027-06-13T00:30:00+02:00", "2027-06-13T04:00:00-04:00"],
  ].map((times) => {
    const [departure, arrival] = times.map((at) => ({ airport: "FCO", at }));
    return { segments: [{ departure, arrival }] };
  });
  const cards = [{ id: "chosen", offer: { slices } }];
  const aisles = { flight: { selectedId: "chosen", shelf: { cards } } };
  const row = await migratedRow({ request: { flight: RETURN, car: {} }, aisles });

  expect(summarizeRequest(JSON.parse(row.state).plan).car.dropOffDate).toBe("2027-06-13");
});

test("a time zone that the database does not know stops nothing", async () => {
  const flight = { slices: [{ ...out, to: { ...ROM, timeZone: "Europe/Atlantis" } }] };
  const { plan } = await migrated({ request: { flight, hotel: {} }, landsOn: "2027-06-06" });

  expect(plan.parts[1]).toEqual({ id: "hotel-1", kind: "hotel" });
});

test("text that jsonb refuses loses only those characters", async () => {
  const state = await migrated({ unknownHotel: "a\0\ud83d 😀 \\u0000 \\\0 \u0001" });

  expect(state.unknownHotel).toBe("a 😀 \\u0000 \\ \u0001");
});

test("questions and chips name their part and leg, and the party's name none", async () => {
  const slices = [out, { from: ROM, to: MIL }, { from: MIL, to: NYC }];
  const slots = [
    { field: "flight.departDate", partId: "flight-1", leg: 1 },
    { field: "flight.returnDate", partId: "flight-1", leg: 2 },
    { field: "party.childAges" },
  ];
  const state = await migrated({
    request: { flight: { slices }, hotel: {}, party: { childAges: [null] } },
    questions: slots.map(({ field }, at) => ({ type: "missing", field, slice: [1][at] })),
    asked: slots.map(({ field }) => field),
    changedChips: ["party", "cabin", "to", "stars"],
  });

  expect(state.asked).toEqual(slots);
  expect(state.questions).toEqual(slots.map((slot) => ({ type: "missing", ...slot })));
  expect(state.changedChips).toEqual([
    ...["//party", "flight-1//cabin"],
    ...["flight-1/0/to", "flight-1/1/to", "flight-1/2/to", "hotel-1//stars"],
  ]);
});

test("what was only renamed is kept", async () => {
  const stall = { mark: "nothing_found", turns: 2 };
  const state = await migrated({ isOverBudget: true, copilot: { stall }, isLoyaltyAsked: true });

  expect(state).toMatchObject({ isUnquotable: true, stall, isLoyaltyAsked: true });
});

test("a package is not shown as chosen beside a quote that lacks its saving", async () => {
  const prices = { total: usd(9), dueNow: usd(9), dueLater: usd(0), saving: usd(1) };
  const bundles = ["chosen", "other"].map((id) => {
    return { id, labels: ["cheapest"], parts: [{ optionId: id, discount: usd(1) }], ...prices };
  });
  const shelf = { queryKey: "", cards: [], withheld: [], failedSuppliers: [] };
  const hotel = {
    ...{ count: 6, stockedFor: "", selectedId: "chosen" },
    shelf: { ...shelf, hasMore: false, isOutOfSearches: false },
  };

  const chosen = { aisles: { hotel }, bundles };
  expect((await migrated(chosen)).bundles).toEqual(bundles);
  expect((await migrated({ ...chosen, quotedFor: "q" })).bundles).toEqual([bundles[1]]);
});

test("an agent's search is current only if it was so before", async () => {
  const request = { flight: RETURN, hotel: { name: 'Zoë\'s "Inn" 和平' } };
  const { plan, basis } = await migrated({ request }, digestOf(request));

  expect(basis).toBe(digestOf(plan));
  expect((await migrated({ request }, "outdated")).basis).toBe("outdated");
});
