import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { afterAll, beforeAll, expect, test } from "vitest";
import { tripEventSchema } from "@/lib/booking/trip-events";
import { migrate } from "@/lib/platform/database/migrate";
import { type OpenDatabase, openDatabase } from "@/lib/platform/database/open";
import { packagePath } from "@/lib/platform/files/package-root";
import { flightOffer, hotelOffer, usd } from "../support/offers";

// The kinds of row that the released fixtures lack. test/recovery/releases.test.ts has the rest.

const flight = flightOffer(400, ["UA"], {
  handle: { sight: 1, key: "k", name: "n", supplier: "s", kind: "x" },
});
const hotel = hotelOffer(300);
const named = (kind) => ({ key: kind, kind, name: "Name", supplier: "sabre" });
const order = (kind) => ({ ...named(kind), total: usd(1), ticketNumbers: [] });
const line = { listing: hotel, way: "free", tripId: "t", position: 1 };
const card = { state: "released", amount: usd(700) };

const EVENTS = [
  {
    type: "needs_agent",
    failure: { cause: "sold_out", offer: named("hotel") },
    undone: [{ ...order("car"), voidedTickets: [] }],
    unfound: [],
    leftovers: [{ ...order("flight"), state: "booked" }],
    card,
    canKeep: true,
    caseReference: "C1",
  },
  {
    type: "repaired",
    agentName: "Sam",
    isOver: true,
    kinds: ["flight", "hotel"],
    undone: [],
    byHand: [],
    leftovers: [],
    canKeep: false,
    standing: 1,
  },
  { type: "cancelled", isChange: false, done: [], left: [], standing: [order("flight")] },
];

const now = new Date();
const ids = { organizationId: "o", conversationId: "c" };
const sight = { standing: "read_back", seenAt: 1 };
const ROWS = [
  ["Organization", { id: "o" }],
  ["User", { id: "u", name: "Ada", email: "ada@example.com", createdAt: now, updatedAt: now }],
  [
    "Conversation",
    { id: "c", organizationId: "o", userId: "u", locale: "en", timeZone: "UTC", state: "{}" },
  ],
  [
    "Quote",
    {
      id: "q",
      conversationId: "c",
      content: { cancels: [line] },
      termsDigest: "",
      expiresAt: now,
      createdAt: now,
    },
  ],
  [
    "Trip",
    {
      id: "t",
      ...ids,
      quoteId: "q",
      status: "booking",
      version: 1,
      createdAt: now,
      state: { pricing: sight, refunds: [{ sight }], cancellation: { lines: [line] } },
    },
  ],
  [
    "TripItem",
    { tripId: "t", position: 0, reference: "r", state: { sale: flight, offer: flight, sight } },
  ],
  ["Attempt", { tripId: "t", seq: 0, op: "surrender", key: "r", sentAt: now, inFlightUntil: now }],
  ...EVENTS.map((event, index) => [
    "TripEvent",
    { id: `e${index}`, tripId: "t", conversationId: "c", event, createdAt: now },
  ]),
  [
    "Message",
    {
      conversationId: "c",
      seq: 1,
      author: "assistant",
      text: "",
      createdAt: now,
      extras: {
        tone: "plain",
        trip: {
          items: [{ kind: "hotel", listing: hotel }],
          steps: [
            { op: "authorize", isUndo: false },
            { op: "cancel", kind: "car", isUndo: true },
          ],
        },
      },
    },
  ],
  [
    "Case",
    {
      id: "k",
      ...ids,
      reference: "C1",
      subjectId: "t",
      reason: "cancellation",
      isUrgent: false,
      openedAt: now,
      details: { lines: [line], flight: order("flight") },
    },
  ],
  ...["hotel", "trip"].map((about) => [
    "PolicyException",
    {
      id: about,
      ...ids,
      about,
      reason: "",
      request: {},
      status: "pending",
      toldStatus: "pending",
      requestedAt: now,
      decideBy: now,
    },
  ]),
];

let database: OpenDatabase;
const folder = mkdtempSync(join(tmpdir(), "holdfast-"));
const addMigration = (name) =>
  cpSync(packagePath("prisma/migrations", name), join(folder, name), { recursive: true });

beforeAll(async () => {
  database = await openDatabase({}, pino({ level: "silent" }));
  for (const name of ["0001_tables", "0002_append_only_audit"]) addMigration(name);
  await migrate(database.pool, folder);
  for (const [table, row] of ROWS) {
    const columns = Object.keys(row).map((column) => `"${column}"`);
    const places = columns.map((_, index) => `$${index + 1}`);
    await database.pool.query(
      `INSERT INTO "${table}" (${columns}) VALUES (${places})`,
      Object.values(row),
    );
  }
  addMigration("0003_trip_parts");
  await migrate(database.pool, folder);
});
afterAll(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

async function column(table, name, orderBy = name) {
  const { rows } = await database.pool.query(
    `SELECT "${name}" FROM "${table}" ORDER BY "${orderBy}"`,
  );
  return rows.map((row) => row[name]);
}

test("a trip gains its owner and its parts' ids, and its offers are left as they were", async () => {
  const reading = { status: "read_back", seenAt: 1 };
  const lines = [{ ...line, partId: "hotel-1" }];

  expect(await column("Trip", "ownerId")).toEqual(["u"]);
  expect(await column("Trip", "state")).toEqual([
    { pricing: reading, refunds: [{ reading }], cancellation: { lines } },
  ]);
  expect(await column("TripItem", "state")).toEqual([
    { partId: "flight-1", sale: flight, offer: flight, reading },
  ]);
  expect(await column("Quote", "content")).toEqual([{ cancels: lines }]);
  expect(await column("Attempt", "op")).toEqual(["refund_ticket"]);
});

test("every order that an event names gains its part's id", async () => {
  const events = await column("TripEvent", "event", "id");

  expect(events.map((event) => tripEventSchema.parse(event))).toMatchObject([
    {
      failure: { offer: { partId: "hotel-1" } },
      undone: [{ partId: "car-1" }],
      leftovers: [{ partId: "flight-1" }],
    },
    { partIds: ["flight-1", "hotel-1"], standing: 1 },
    { standing: [{ partId: "flight-1" }] },
  ]);
});

test("so do messages, cases and exceptions", async () => {
  const [{ trip }] = await column("Message", "extras");

  expect([...trip.items, ...trip.steps].map(({ partId }) => partId)).toEqual([
    "hotel-1",
    undefined,
    "car-1",
  ]);
  expect(await column("Case", "details")).toMatchObject([
    { lines: [{ partId: "hotel-1" }], flight: { partId: "flight-1" } },
  ]);
  expect(await column("PolicyException", "partId", "id")).toEqual(["hotel-1", null]);
});
