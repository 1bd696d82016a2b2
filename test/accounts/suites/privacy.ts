import { beforeAll, expect, test } from "vitest";
import { trailSchema } from "@/components/audit/events";
import { headingOf } from "@/components/audit/sentences";
import { STAFF_READER } from "@/components/audit/staff-reader";
import { mailLink } from "@/lib/accounts/links";
import { verifyAuditFile } from "@/lib/audit/verify";
import { digestOf } from "@/lib/platform/digest";
import type { Visitor } from "@/testing/visitor";
import { confirm, ofKind, quoteFirst } from "../../conversation/chats";
import { setPricing } from "../../packages/suites/support";
import { enterAs } from "../../support/staff";
import { findEverywhere, tablesOf } from "../everywhere";
import { giveRole, PASSWORD, saveProfile, signUp } from "../people";

const ERASURE = "/api/v1/account/erasure";
const EXPORT = "/api/v1/account/export";
const FLIGHT = "Boston to Denver on March 12";
const DAY_MINUTES = 24 * 60;

const QUILLA = {
  givenName: "Quilla",
  familyName: "Vexmoor",
  bornOn: "1971-02-03",
  gender: "female",
};
const CONTACT = { email: "quilla@wyrdmail.example", phone: "+13125550177" };
const LOYALTY_NUMBER = "QX7719024";
/** No other test of this file goes there or has her world's seed, so places and locators are hers. */
const HER_TRIP = "Stockholm to Helsinki on March 12";
const TYPED = {
  reason: "my zorblax injury",
  chat: "snorkelwick",
  note: "frumious",
  agent: "glimmerfax",
};

const erase = (visitor: Visitor, password?: string) =>
  visitor.request(ERASURE, { body: { confirm: true, password } });
const causesOf = async (visitor: Visitor) =>
  (await visitor.json(ERASURE)).obstacles.map(({ cause }) => cause);
const verify = (trail) => verifyAuditFile(Buffer.from(JSON.stringify(trail)));

/** An account that has left a mark in every table that can hold one, and has nothing left open. */
async function wellTraveled(open) {
  const { app, world, chat, converse } = await open({ seed: 7741 });
  const admin = await enterAs(app.visitor(), world, "admin");
  const quilla = await signUp(chat.visitor, world, "Quilla Vexmoor");
  const companions = [{ ...QUILLA, givenName: "Tarquil" }];
  const loyalty = [{ number: LOYALTY_NUMBER }];
  await saveProfile(quilla, { self: QUILLA, contact: CONTACT, companions, loyalty });
  for (const role of ["agent", "traveler"]) await giveRole(admin, quilla, role);
  await mailLink(app.runtime, { purpose: "reset", email: quilla.email }, (text) => ({
    subject: "Reset",
    text,
  }));

  const shown = await chat.say(HER_TRIP);
  await chat.act({ type: "select", optionIds: [ofKind(shown, "flight")[0].id] });
  const { trip } = await confirm(
    chat,
    await chat.act({ type: "travelers", contact: CONTACT, travelers: [QUILLA] }),
  );
  await quilla.request(`/api/v1/trips/${trip.id}/calendar`);
  await world.raise({ type: "flight_cancelled", locator: trip.items[0].locator });
  await world.advanceClock(60);
  const whenDisrupted = await causesOf(quilla);
  await confirm(chat, await chat.act({ type: "cancel_trip" }));

  const plea = await quilla.converse({ world });
  await plea.say(`business class from ${HER_TRIP}`);
  await plea.act({ type: "request_exception", about: "flight", reason: TYPED.reason });
  const [{ id, asked }] = (await admin.json("/api/v1/admin/exceptions")).exceptions;
  await admin.json(`/api/v1/admin/exceptions/${id}`, {
    body: {
      decision: "grant",
      maxTotal: "20000",
      optionKeys: [asked.options[0].key],
      note: TYPED.note,
    },
  });
  await plea.act({ type: "handoff" });
  await plea.say(`It is about ${TYPED.chat}`);

  await setPricing({ app, world }, { group: { byEmail: true, hotels: 1 } });
  const party = await quilla.converse({ world });
  await party.say("6 rooms in Helsinki from May 3 to May 5");
  await party.act({ type: "ask_group_rate" });

  let hotel = "";
  for (const one of await app.db.case.findMany({
    where: { organizationId: world.id, closedAt: null },
  })) {
    const path = `/api/v1/desk/cases/${one.id}`;
    const act = (body) => admin.json(`${path}/acts`, { body });
    await act({ type: "claim" });
    if (one.reason === "group_quote") {
      const [{ stay }] = (await admin.json(`${path}/group`)).hotels;
      hotel = stay.property.name;
      const address = { propertyId: stay.property.id, email: "sales@example.com" };
      await admin.json(`${path}/group`, { body: { type: "address", ...address } });
    }
    if (one.reason === "handoff") {
      await act({ type: "message", text: TYPED.agent });
      await act({ type: "search", text: "March 13 instead" });
    }
    await act({ type: "resolve", note: `Vexmoor rang about ${TYPED.note}` });
  }
  await world.advanceClock(60);
  return {
    app,
    world,
    admin,
    quilla,
    chat,
    trip,
    hotel,
    whenDisrupted,
    stranger: await converse(),
  };
}

export function privacy(open) {
  let story: Awaited<ReturnType<typeof wellTraveled>>;
  beforeAll(async () => {
    story = await wellTraveled(open);
  });

  test("the export holds what she gave and was told, and no secret or margin", async () => {
    const { app, quilla, trip, stranger } = story;
    const response = await quilla.request(EXPORT);
    const text = await response.text();
    const { account, profile, conversations } = JSON.parse(text);
    const [booked, plea] = conversations;

    expect(response.headers.get("content-disposition")).toMatch(/^attachment; .*\.json"$/);
    expect(account).toMatchObject({
      name: "Quilla Vexmoor",
      email: quilla.email,
      role: "traveler",
    });
    expect(profile.companions).toMatchObject([{ givenName: "Tarquil" }]);
    expect(booked.trips).toMatchObject([
      {
        status: "cancelled",
        items: [{ locator: trip.items[0].locator }],
        manifest: { contact: CONTACT, travelers: [{ ...QUILLA, loyalty: { number: "••••9024" } }] },
      },
    ]);
    expect(booked.disruptions[0].holds).toMatchObject([{ status: "released" }]);
    expect(booked.mail[0].to).toBe(CONTACT.email);
    expect(plea.policyExceptions).toMatchObject([{ reason: TYPED.reason, status: "granted" }]);
    expect(plea.messages).toContainEqual(
      expect.objectContaining({ author: "agent", text: TYPED.agent }),
    );
    expect(verify(booked.auditTrail)).toMatchObject({ kind: "whole", erased: 0 });

    const { token } = await app.db.session.findFirst({ where: { user: { email: quilla.email } } });
    for (const secret of [token, LOYALTY_NUMBER, "reset-password#", "Vexmoor rang", stranger.id]) {
      expect(text).not.toContain(secret);
    }
    expect(text).not.toMatch(/margin|commission|"net"|walkAway|clientSecret/i);
    expect(await app.visitor().json(EXPORT)).toMatchObject({ account: null, conversations: [] });
  });

  test("erasing an account leaves no word of her in any column, and all else as it was", async () => {
    const { app, world, admin, quilla, chat, trip, hotel, stranger } = story;
    await stranger.say("My name is Wendeline");
    const { orders, payments } = await world.ledger();
    const marks = [
      ...["Quilla", "Vexmoor", "Tarquil", QUILLA.bornOn, quilla.email, digestOf(quilla.email)],
      ...["wyrdmail", "3125550177", LOYALTY_NUMBER, ...Object.values(TYPED)],
      ...["Stockholm", "Helsinki", '"HEL"', hotel],
      ...orders.flatMap(({ locator, ticketNumbers = [] }) => [`"${locator}"`, ...ticketNumbers]),
      (await app.db.policyException.findFirst({ where: { reason: TYPED.reason } })).waiver
        .offerKeys[0],
    ];
    const figures = await admin.json("/api/v1/admin/operations");

    expect((await (await erase(quilla)).json()).code).toBe("password_needed");
    expect((await (await erase(quilla, "not hers")).json()).code).toBe("wrong_password");
    expect((await quilla.request(ERASURE, { body: { password: PASSWORD } })).status).toBe(400);
    const before = await findEverywhere(app.db, marks);
    const isFound = (mark) => before.some((hit) => hit.startsWith(`${mark.toLowerCase()} in `));
    expect(marks.filter((mark) => !isFound(mark))).toEqual([]);
    expect(tablesOf(before)).toEqual(
      `AuditPersonal Case Conversation Disruption GroupRequest Mail Message PolicyException Profile
      Quote Search SeatHold SignInAttempts Trip TripEvent TripItem User`.split(/\s+/),
    );

    const cookies = new Map(quilla.cookies);
    const { chainIds } = await (await erase(quilla, PASSWORD)).json();

    expect(await findEverywhere(app.db, marks)).toEqual([]);
    // What is left of her conversations is their trails and their accounts, and nothing else.
    expect(tablesOf(await findEverywhere(app.db, chainIds))).toEqual([
      "AuditChain",
      "AuditEvent",
      "ErasedTrip",
    ]);
    expect([...quilla.cookies.values()].filter(Boolean)).toEqual([]);
    const otherTab = Object.assign(app.visitor(), { cookies });
    expect((await otherTab.request(chat.path)).status).toBe(404);
    expect((await erase(otherTab, PASSWORD)).status).toBe(401);

    expect(chainIds).toHaveLength(3);
    for (const id of [...chainIds, world.id]) {
      const trail = await admin.json(`/api/v1/admin/audit/${id}`);
      expect(verify(trail).kind).toBe("whole");
      expect(verify(trail).erased).toBeGreaterThan(0);
      expect(trail.events.at(-1).type).toBe("personal_data_erased");
    }
    const { events } = trailSchema.parse(await admin.json(`/api/v1/admin/audit/${chat.id}`));
    const typed = events.find(({ type }) => type === "message_received");
    expect(headingOf(typed, STAFF_READER)).toBe("The traveler wrote a message, since erased");
    const [{ reference, captured, refunded }] = payments;
    const { trails } = await admin.json(`/api/v1/admin/audit?q=${reference}`);
    expect(trails).toMatchObject([
      {
        id: chat.id,
        erasedTrips: [{ captured, refunds: [{ amount: refunded }], charged: { minor: 0 } }],
      },
    ]);
    expect(captured).toEqual(trip.charged);
    expect(await admin.json("/api/v1/admin/operations")).toEqual(figures);
    expect(verify(await stranger.audit())).toMatchObject({ kind: "whole", erased: 0 });

    await world.advanceClock(3 * DAY_MINUTES);
    expect(await admin.json("/api/v1/desk/queue")).toMatchObject({ open: [], closed: [] });
    expect((await admin.json("/api/v1/admin/exceptions")).exceptions).toEqual([]);
    for (const page of ["people", "audit", "audit-events"]) {
      expect((await admin.request(`/api/v1/admin/${page}`)).status).toBe(200);
    }
    expect((await world.ledger()).orders).toEqual(orders);
  });

  test("a refund that the airline owes stands in the way", () => {
    expect(story.whenDisrupted).toEqual(["refund_owed"]);
  });

  test("a guest is refused, with the cause, until their trip is over and their case closed", async () => {
    const { world, chat } = await open();
    const guest = chat.visitor;
    const quoted = await quoteFirst(chat, await chat.say(FLIGHT));
    await world.faults([{ on: "flight.hold", do: "pending", minutes: 5 }]);
    await confirm(chat, quoted);

    const refusal = await erase(guest);
    expect(refusal.status).toBe(409);
    expect(await refusal.json()).toMatchObject({
      code: "erasure_blocked",
      detail: expect.stringMatching(/^Nothing was erased\. A booking .* Wait/),
      obstacles: [{ cause: "trip_under_way", conversation: { id: chat.id } }],
    });
    await world.advanceClock(30);
    expect(await causesOf(guest)).toEqual(["trip_upcoming"]);
    await world.advanceClock(4 * DAY_MINUTES);
    await chat.act({ type: "handoff" });
    expect(await causesOf(guest)).toEqual(["case_open"]);
    await chat.act({ type: "end_handoff" });

    expect((await erase(guest)).status).toBe(200);
    expect(await world.states()).toEqual(["flight ticketed", "payment captured"]);
    expect((await guest.json("/api/v1/trips")).trips).toEqual([]);
  });

  test("an undone trip stands in the way only while an order of it may yet turn up", async () => {
    const { world, chat, converse } = await open();
    const declined = await converse();
    for (const [one, fault] of [
      [declined, { on: "payment.authorize", do: "declined" }],
      [chat, { on: "flight.ticket", do: "sold_out" }],
    ]) {
      const quoted = await quoteFirst(one, await one.say(FLIGHT));
      await world.faults([fault]);
      expect((await confirm(one, quoted)).trip.status).toBe("rolled_back");
    }
    expect(await causesOf(declined.visitor)).toEqual([]);
    expect(await causesOf(chat.visitor)).toEqual(["order_in_doubt"]);
    await world.advanceClock(2 * DAY_MINUTES);
    expect(await causesOf(chat.visitor)).toEqual([]);
  });

  test("of an erasure and a Confirm at once, either the trip is booked and kept or nothing is bought", async () => {
    const { app, world, chat } = await open();
    const { quote } = await quoteFirst(chat, await chat.say(FLIGHT));
    const action = { type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" };

    const [turn, erasure] = await Promise.all([chat.send({ action }), erase(chat.visitor)]);

    const trips = await app.db.trip.count({ where: { conversationId: chat.id } });
    expect([
      [404, 200, 0, []],
      [200, 409, 1, ["flight ticketed", "payment captured"]],
    ]).toContainEqual([turn.status, erasure.status, trips, await world.states()]);
  });

  test("staff give up their role first", async () => {
    const { app, world } = await open();
    const agent = await signUp(app.visitor(), world);
    await giveRole(await enterAs(app.visitor(), world, "admin"), agent, "agent");
    expect((await (await erase(agent, PASSWORD)).json()).obstacles).toEqual([
      { cause: "staff_role", conversation: null },
    ]);
  });
}
