import { beforeAll, expect, test } from "vitest";
import { trailSchema } from "@/components/audit/events";
import { explain } from "@/components/audit/explain";
import { appendAudit } from "@/lib/audit/append";
import { verifyAuditFile } from "@/lib/audit/verify";
import type { View } from "@/lib/conversation/view/schema";
import type { Conversation, Visitor } from "@/testing/visitor";
import { confirm, ofKind, quoteFirst, TRIP } from "../../conversation/chats";
import type { TestWorld } from "../../support/app";
import { enterAs } from "../../support/staff";
import { CONTACT, signUp, ZOE } from "../people";

const FORMULA = '=HYPERLINK("http://example.com","x")';

export function compliance(open) {
  let world: TestWorld;
  let admin: Visitor;
  let zoes: Conversation, declined: Conversation, idle: Conversation;
  let shown: View;
  let trip: View["trip"];

  beforeAll(async () => {
    const opened = await open();
    ({ world, chat: zoes } = opened);
    admin = await enterAs(opened.app.visitor(), world, "admin");
    shown = await zoes.say(TRIP);
    await zoes.act({
      type: "select",
      optionIds: shown.wanted.map((kind) => ofKind(shown, kind)[0].id),
    });
    ({ trip } = await confirm(
      zoes,
      await zoes.act({ type: "travelers", contact: CONTACT, travelers: [ZOE] }),
    ));

    declined = await opened.converse();
    const quoted = await quoteFirst(declined, await declined.say("Boston to Denver on May 12"));
    await world.faults([{ on: "payment.authorize", do: "declined" }]);
    await confirm(declined, quoted);

    await world.advanceClock(24 * 60);
    idle = await opened.converse();
    await signUp(idle.visitor, world, "王小明");
    await idle.say(FORMULA);
    await idle.act({ type: "handoff" });
    await opened.converse();
  });

  const find = async (query) =>
    (await admin.json(`/api/v1/admin/audit?${new URLSearchParams(query)}`)).trails.map(
      ({ id }) => id,
    );

  test("a trail is found by locator, ticket, traveler or day, as people type them", async () => {
    const { locator, ticketNumbers } = trip.items.find(({ kind }) => kind === "flight");
    for (const q of [
      ` ${locator.toLowerCase()} `,
      ticketNumbers[0],
      "garcia, zoe",
      "O’Neil",
      "ZOE@example.com",
    ]) {
      expect(await find({ q }), q).toEqual([zoes.id]);
    }
    expect(await find({ q: "小明" })).toEqual([idle.id]);
    for (const q of ["%", "\0", "zoe sample", "arcia"]) expect(await find({ q }), q).toEqual([]);
    expect(await find({ to: "2027-03-10", q: "sample" })).toEqual([declined.id]);
    expect(await find({ to: "2027-03-10", q: "小明" })).toEqual([]);
    expect(await find({ from: "2027-03-11", to: "2027-03-11" })).toContain(idle.id);
    expect(await find({ from: "2027-03-12" })).toEqual([]);

    const reversed = await admin.request("/api/v1/admin/audit?from=2027-03-11&to=2027-03-10");
    expect((await reversed.json()).detail).toBe("to: The last day is before the first");
  });

  test("the export verifies, and the spreadsheet holds typed words as text", async () => {
    const file = await (await admin.request(`/api/v1/admin/audit/${zoes.id}`)).arrayBuffer();
    expect(verifyAuditFile(new Uint8Array(file)).kind).toBe("whole");

    const csv = await (await admin.request("/api/v1/admin/audit-events?q=王小明")).text();
    expect(csv).toContain(`,"'${FORMULA.replaceAll('"', '""')}",`);
    expect(csv.match(/^"sandbox",/gm)).toHaveLength((await idle.audit()).length);
  });

  test("the figures agree with what happened, and with the suppliers' own count", async () => {
    const figures = await admin.json("/api/v1/admin/operations");
    expect(figures).toMatchObject({
      mode: "sandbox",
      conversion: { asked: 3, sawOptions: 2, quoted: 2, consented: 2, booked: 1 },
      bookings: 1,
      rollbacks: [{ key: "declined", count: 1 }],
      handoffs: [{ key: "requested", count: 1 }],
    });
    const billed = (await world.ledger()).calls.filter((call) => call.billed);
    const counted = figures.searches.flatMap(({ supplier, count }) => Array(count).fill(supplier));
    expect(counted.sort()).toEqual(billed.map(({ supplier }) => supplier).sort());
    expect(figures.withheld.byRule.map(({ key }) => key)).toEqual(
      expect.arrayContaining(shown.withheld.map(({ rule }) => rule)),
    );
    expect((await admin.json("/api/v1/admin/operations?days=1")).conversion.asked).toBe(1);
  });

  test("the wording check's verdicts are counted, and flaws only where it blocked", async () => {
    const { scope } = world;
    const entries = [
      ["passed", []],
      ["failed", ["timeout"]],
      ["blocked", ["new_number"]],
      ["blocked", ["new_number", "markup"]],
    ].map(([verdict, reasons]) => ({
      type: "node_verdict",
      data: { node: "wording", verdict, reasons },
    }));
    const chain = { organizationId: world.id, chainId: declined.id, at: scope.clock.now() };
    await scope.db.$transaction((tx) => appendAudit(tx, chain, entries));

    const { wording } = await admin.json("/api/v1/admin/operations");
    const written = (tally) => tally.map(({ key, count }) => `${key} ${count}`);
    expect(written(wording.byVerdict)).toEqual(["blocked 2", "failed 1", "passed 1"]);
    expect(written(wording.blockedFor)).toEqual(["new_number 2", "markup 1"]);
  });

  test("a reply is explained by its own turn, from a trail with no withheld hotel and no margin", async () => {
    const exported = await zoes.audit();
    const { events } = trailSchema.parse(exported);
    const options = explain(events, shown.messages.at(-1).seq);
    expect(options.prompt.personal.text).toBe(TRIP);
    expect(options.understood.personal.request.flight.to).toBe("SFO");
    expect(options.work.map(({ event }) => event.data.op)).toContain("hotel.search");
    expect(options.withheldBy).toContain("nightly_cap");

    const outcome = explain(events, (await zoes.view()).messages.at(-1).seq);
    const ops = outcome.work.map(({ event }) => event.data.op);
    expect(ops).toContain("flight.ticket");
    expect(ops).not.toContain("hotel.search");

    const hotels = (await world.offers()).filter(({ kind }) => kind === "hotel");
    const isOverCap = ({ total }) => total.minor > 3 * 300_00;
    const withheld = hotels.filter(({ name }) =>
      hotels.filter((it) => it.name === name).every(isOverCap),
    );
    expect(withheld.length).toBeGreaterThan(0);
    const text = JSON.stringify(exported);
    expect(withheld.filter(({ name }) => text.includes(name))).toEqual([]);
    expect(text).not.toMatch(/margin|commission|"net"/i);
  });
}
