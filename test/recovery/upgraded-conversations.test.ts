import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { verifyAuditFile } from "@/lib/audit/verify";
import { queryKeyOf } from "@/lib/conversation/state/searches";
import { loadConversation } from "@/lib/conversation/state/store";
import { loadWorkbench } from "@/lib/desk/workbench";
import { digestOf } from "@/lib/platform/digest";
import { findPart } from "@/lib/travel/plan";
import { launch } from "@/testing/process";
import { Conversation } from "@/testing/visitor";
import { RELEASES, returnToTimeOf, startOn } from "../fixtures/releases";
import { shownIn } from "../fixtures/shown";
import type { TestApp } from "../support/app";
import { hasPostgres, startPostgres } from "../support/services";
import { enterAs } from "../support/staff";

// If one of these fails, mend the code and never the fixture: someone has such a conversation.

/** Restores a release's conversations for the tests of one `describe`. */
function restored(fixture, startDatabase?: typeof startPostgres) {
  let app: TestApp;
  beforeAll(async () => {
    const cwd = mkdtempSync(join(tmpdir(), "holdfast-"));
    const database = await startDatabase?.();
    const endings = [() => database?.stop(), () => rmSync(cwd, { recursive: true })];
    const onEnd = (ending) => void endings.unshift(ending);
    const env = { DATABASE_URL: database?.url ?? "", ...returnToTimeOf(fixture, onEnd) };
    const restoring = launch(["restore", fixture.backup, "--data", "."], { cwd, env });
    expect(await restoring.ended).toMatchObject({ code: 0 });
    app = await startOn(cwd, env, onEnd);
    // A restore expires every open quote, which an upgrade in place does not.
    await app.db
      .$executeRaw`UPDATE "Quote" SET "expiresAt" = ("content"->>'expiresAt')::timestamptz`;
    return async () => {
      for (const ending of endings) await ending();
    };
  });

  return {
    app: () => app,
    scope: () => app.runtime.scopeFor(fixture.worldId),
    ledger: () => app.visitor().json(`/api/v1/sandbox/worlds/${fixture.worldId}/ledger`),
    open(name: string) {
      const { id, cookies } = fixture.conversations[name];
      const visitor = app.visitor();
      for (const [key, value] of cookies) visitor.cookies.set(key, value);
      return new Conversation(visitor, id);
    },
  };
}

function testWhatIsShown(fixture, { open, scope }: ReturnType<typeof restored>) {
  test.for(Object.keys(fixture.conversations))("%s is as the release left it", async (name) => {
    const chat = open(name);
    expect(shownIn(await chat.view())).toEqual(fixture.conversations[name].shown);

    const { state } = await loadConversation(await scope(), chat.id);
    for (const { plan, searches } of [state, ...state.bookedPlans]) {
      for (const [partId, { results }] of Object.entries(searches)) {
        const queryKey = queryKeyOf({ ...state, plan }, findPart(plan, partId), await scope());
        expect(queryKey, partId).toBe(results.queryKey);
      }
    }

    expect(verifyAuditFile(Buffer.from(JSON.stringify(await chat.audit()))).kind).toBe("whole");
    const { conversations } = await chat.visitor.json("/api/v1/account/export");
    expect(conversations).toMatchObject([{ request: fixture.conversations[name].shown.request }]);
  });
}

describe.for(RELEASES)("the conversations of release $name", ({ inManyStates: fixture }) => {
  describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
    testWhatIsShown(fixture, restored(fixture, startPostgres));
  });

  describe("on the embedded database", () => {
    const upgraded = restored(fixture);
    const { app, scope, ledger, open } = upgraded;
    testWhatIsShown(fixture, upgraded);

    /** Chooses the first option of each open part, names the travelers and presses Confirm. */
    async function book(chat: Conversation) {
      let view = await chat.view();
      for (const { id } of view.parts) {
        const options = view.options.filter(({ partId }) => partId === id);
        if (options.some((option) => view.selected.includes(option.id))) continue;
        view = await chat.act({ type: "select", optionIds: [options[0].id] });
      }
      if (!view.quote) view = await chat.act({ type: "travelers", ...view.sandbox.sampleManifest });
      expect(view.quote, view.reply).not.toBeNull();
      return chat.act({ type: "confirm", quoteId: view.quote.id, paymentMethod: "pm_card_visa" });
    }

    /** The orders that the suppliers made or changed meanwhile, and what they were searched for. */
    async function ledgerAfter(work: () => Promise<unknown>) {
      const before = await ledger();
      await work();
      const { orders, calls } = await ledger();
      const searches = calls.slice(before.calls.length).filter(({ billed }) => billed);
      return {
        orders: orders
          .filter(({ state }, at) => state !== before.orders[at]?.state)
          .map(({ kind, state }) => `${kind} ${state}`)
          .sort(),
        searched: [...new Set(searches.map(({ op }) => op))].sort(),
      };
    }

    test.for([
      ["package", ["flight ticketed", "hotel confirmed"]],
      ["fittedCar", ["car confirmed", "flight ticketed"]],
      ["groupRate", Array(6).fill("hotel confirmed")],
      ["changing", ["hotel cancelled", "hotel confirmed"]],
      ["cancelling", ["hotel cancelled"]],
      ["survivors", ["flight ticketed"]],
      ["disrupted", ["flight ticketed", "flight voided"]],
    ])("%s is carried out with no new search", async ([name, orders]) => {
      expect(await ledgerAfter(() => book(open(name)))).toEqual({ orders, searched: [] });
    });

    test("a quote that the trip check warns of is booked once the warning has been shown", async () => {
      const chat = open("smallHours");
      expect(await book(chat)).toMatchObject({ trip: null, quote: null });
      const { quote } = await chat.act({ type: "review" });
      expect(quote.warnings.map(({ partIds }) => partIds)).toEqual([
        expect.arrayContaining(["hotel-1"]),
      ]);

      expect(await ledgerAfter(() => book(chat))).toEqual({
        orders: ["flight ticketed", "hotel confirmed"],
        searched: [],
      });
    });

    test("a named hotel is booked with its flight and its car", async () => {
      const chat = open("namedHotelAndCar");
      const { propertyId } = (await chat.view()).options.find(({ kind }) => kind === "hotel");

      const { orders } = await ledgerAfter(() => book(chat));

      expect(orders).toEqual(["car confirmed", "flight ticketed", "hotel confirmed"]);
      const hotels = (await ledger()).orders.filter(({ kind }) => kind === "hotel");
      expect(hotels.at(-1).propertyId).toBe(propertyId);
    });

    test.for(["booked", "carAtHotel", "rebooked"])("%s is not shopped for again", async (name) => {
      const chat = open(name);
      const changes = await ledgerAfter(async () => {
        await chat.send({ action: { type: "retry_search" } });
        await chat.send({ action: { type: "review" } });
      });

      expect(changes).toEqual({ orders: [], searched: [] });
      expect(await chat.view()).toMatchObject({ stage: "settled", quote: null });
    });

    test("changing a booked hotel leaves the flight and the car that followed it", async () => {
      const chat = open("carAtHotel");
      const changes = await ledgerAfter(async () => {
        await chat.act({ type: "change_trip", kind: "hotel" });
        await book(chat);
      });

      expect(changes).toEqual({
        orders: ["hotel cancelled", "hotel confirmed"],
        searched: ["hotel.search"],
      });
    });

    test.for([
      ["doubtfulDay", 1, ["2027-04-09"]],
      ["doubtfulReturn", 1, ["2027-04-06", "2027-04-12"]],
      ["missingLegDay", "April 9", ["2027-04-06", "2027-04-09"]],
    ])("the answer to %s goes to the leg that was asked about", async ([name, answer, days]) => {
      const chat = open(name);
      const tapped = (await chat.view()).suggestions[answer]?.send;
      const { options } = await (await chat.send(tapped ?? { text: answer })).json();

      const departures = options[0].listing.slices.map(({ segments }) => segments[0].departure.at);
      expect(departures.map((at) => at.slice(0, 10))).toEqual(days);
    });

    test("the next words are still an exception's reason", async () => {
      const chat = open("exceptionReason");
      await chat.say("The client is there");

      const where = { conversationId: chat.id };
      expect(await app().db.policyException.findMany({ where })).toMatchObject([
        { partId: "hotel-1", reason: "The client is there" },
      ]);
    });

    test("a yes still takes up the offer of a person", async () => {
      expect((await open("personOffered").say("yes")).stage).toBe("with_agent");
    });

    test("an agent's search carries on, and can be proposed", async () => {
      const chat = open("workbench");
      const { id } = await app().db.case.findFirst({ where: { conversationId: chat.id } });
      const { basis, state } = await loadWorkbench(await scope(), id);
      expect(basis).toBe(digestOf((await loadConversation(await scope(), chat.id)).state.plan));

      const agent = await enterAs(app().visitor(), { id: fixture.worldId }, "admin");
      const optionIds = [state.searches["hotel-1"].results.cards[0].id];
      for (const body of [
        { type: "claim", takeOver: true },
        { type: "propose", optionIds },
      ])
        await agent.json(`/api/v1/desk/cases/${id}/acts`, { body });

      const { request, options } = await chat.view();
      expect([request.hotel.stars, options.map((option) => option.id)]).toEqual([4, optionIds]);
    });
  });
});
