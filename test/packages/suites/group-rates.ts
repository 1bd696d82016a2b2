import { expect, test } from "vitest";
import { groupSalesByHttp } from "@/lib/suppliers/group-sales/by-http";
import { type chatsIn, confirm } from "../../conversation/chats";
import { enterAs } from "../../support/staff";
import { entriesOf, giveNames, minorOf, setPricing } from "./support";

const ROOMS = "6 rooms in Chicago from May 3 to May 5";
const SABRE = { suppliers: ["sabre"] };
const TWO_DAYS = 48 * 60;

const groupRateIn = (view) =>
  view.options.find(({ listing }) => listing.privateRate?.kind === "group");
const choose = async (chat, { id }) =>
  giveNames(chat, await chat.act({ type: "select", optionIds: [id] }));

/** A request by email, and an agent who has claimed its case. */
async function askedByEmail(open, hotels: number) {
  const context = await open(SABRE);
  const { app, world, chat } = context;
  await setPricing(context, { group: { byEmail: true, hotels } });
  const offered = await chat.say(ROOMS);
  const where = { organizationId: world.id };
  expect([groupRateIn(offered), await app.db.case.count({ where })]).toEqual([undefined, 0]);
  await chat.act(offered.suggestions[0].send.action);

  const { id } = await app.db.case.findFirst({ where });
  const agent = await enterAs(app.visitor(), world, "agent", "Sam");
  await agent.json(`/api/v1/desk/cases/${id}/acts`, { body: { type: "claim" } });
  const path = `/api/v1/desk/cases/${id}/group`;
  const isCaseOpen = async () => (await app.db.case.findFirst({ where })).closedAt === null;
  const mail = () => app.db.mail.findMany({ where, orderBy: { serial: "asc" } });
  return { ...context, agent, path, isCaseOpen, mail };
}

export function groupRates(open: ReturnType<typeof chatsIn>) {
  test("the best written quote is shown beside its public rate, and booked as the ledger has it", async () => {
    const { chat, world, billed } = await open();
    const shown = await chat.say(ROOMS);
    const [rate, beside] = shown.options;
    const talks = (await entriesOf(chat, "group_talks")).map(({ data }) => data);
    const agreed = talks.filter(({ ending }) => ending === "agreed");

    expect(agreed.length).toBeGreaterThan(1);
    expect(talks.some(({ rounds }) => rounds.length === 3)).toBe(true);
    expect(shown.progress.filter((line) => line.startsWith("Negotiating"))).toHaveLength(
      talks.length,
    );
    expect(rate.total.minor).toBe(
      Math.min(...agreed.flatMap(({ rounds }) => rounds.map(({ quoted }) => quoted.minor))),
    );
    expect(rate.listing.privateRate).toMatchObject({ kind: "group", publicTotal: beside.total });
    expect(beside.propertyId).toBe(rate.propertyId);
    expect(await billed()).toEqual(
      ["amadeus", "duffel", "sabre"].map((name) => `${name} hotel.search`),
    );

    const { trip } = await confirm(chat, await choose(chat, rate));
    const { orders } = await world.ledger();
    expect(trip.status).toBe("confirmed");
    expect(orders.map(({ state, propertyId }) => [state, propertyId])).toEqual(
      Array(6).fill(["confirmed", rate.propertyId]),
    );
    expect(minorOf(orders.map(({ total }) => total))).toBe(rate.total.minor);
    expect(await world.capturedMinor()).toBe(rate.listing.price.dueNow.minor);
  });

  test("four rooms are not negotiated, and twelve are searched only where they can be sold", async () => {
    const { chat } = await open();
    await chat.say("4 rooms in Chicago from May 3 to May 5");
    expect((await chat.say("can we get a group rate?")).reply).toContain("5 rooms or more");
    expect(await entriesOf(chat, "group_talks")).toEqual([]);
    const twelve = await chat.say("make it 12 rooms");
    expect(groupRateIn(twelve).listing.rooms).toHaveLength(12);
    expect(twelve.progress.filter((line) => line.startsWith("Searching"))).toHaveLength(1);
  });

  test("no quote above the walk-away price is shown", async () => {
    const context = await open(SABRE);
    await setPricing(context, { group: { targetPercent: 50, leastPercent: 40 } });
    const shown = await context.chat.say(ROOMS);
    expect(groupRateIn(shown)).toBeUndefined();
    expect(shown.reply).toContain("No quote came in low enough");
  });

  test("a quote outlives the search, but not its own expiry", async () => {
    const { chat, world } = await open(SABRE);
    const rate = groupRateIn(await chat.say(ROOMS));
    await world.advanceClock(120);
    expect(groupRateIn(await chat.say("is there a group rate?")).total).toEqual(rate.total);

    await world.advanceClock(TWO_DAYS);
    const late = await choose(chat, rate);
    expect([late.quote, groupRateIn(late)]).toEqual([null, undefined]);
    const again = await chat.say("is there a group rate?");
    expect(again.reply).toContain("has expired");
    expect(
      groupRateIn(again).listing.privateRate.expiresAt > rate.listing.privateRate.expiresAt,
    ).toBe(true);
  });

  test("by email, an agent enters each answer, the rules counter, and the traveler hears once", async () => {
    const { chat, world, agent, path, isCaseOpen, mail } = await askedByEmail(open, 1);
    let [hotel] = (await agent.json(path)).hotels;
    const propertyId = hotel.stay.property.id;
    await agent.json(path, {
      body: { type: "address", propertyId, email: "groups@hotel.example" },
    });

    // The sandbox's hotel writes the replies, so that their codes are really loaded.
    const sales = groupSalesByHttp(world.scope);
    while (hotel.standing === "waiting") {
      const round = hotel.rounds.length;
      const answer = await sales.ask({
        reference: "mail",
        stay: hotel.stay,
        round,
        bid: hotel.rounds.at(-1).bid,
      });
      const body = { type: "answer", propertyId, round, answer };
      [hotel] = (await agent.json(path, { body })).hotels;
      expect((await agent.request(path, { body })).status).toBe(409);
    }

    const letters = await mail();
    expect(letters.map(({ to }) => to)).toEqual(Array(3).fill("groups@hotel.example"));
    expect(letters[1].text).toContain((hotel.target.minor / 100).toLocaleString("en"));
    expect(await isCaseOpen()).toBe(false);
    await world.advanceClock(TWO_DAYS - 10);
    const view = await chat.view();
    expect(view.messages.filter(({ text }) => text.includes("best written quote"))).toHaveLength(1);
    expect(groupRateIn(view).total).toEqual(hotel.rounds.at(-1).answer.total);
  });

  test("the letters to a hotel go when their traveler is erased", async () => {
    const { chat, world, agent, path, mail } = await askedByEmail(open, 1);
    const [{ stay }] = (await agent.json(path)).hotels;
    await agent.json(path, {
      body: { type: "address", propertyId: stay.property.id, email: "groups@hotel.example" },
    });
    await world.advanceClock(TWO_DAYS + 1);
    expect(await mail()).toHaveLength(1);

    await chat.visitor.json("/api/v1/account/erasure", { body: { confirm: true } });

    expect(await mail()).toEqual([]);
  });

  test("a quote that no supplier sells is never shown, and silent hotels are given up on", async () => {
    const { chat, world, agent, path, isCaseOpen } = await askedByEmail(open, 2);
    const [{ stay, target }] = (await agent.json(path)).hotels;
    const answer = {
      kind: "quoted",
      total: target,
      rateCode: "NOTLOADED",
      expiresAt: "2027-04-01T00:00:00Z",
    };
    await agent.json(path, {
      body: { type: "answer", propertyId: stay.property.id, round: 1, answer },
    });
    expect(await isCaseOpen()).toBe(true);

    await world.advanceClock(TWO_DAYS + 1);
    const view = await chat.view();
    expect(view.reply).toContain("could not verify");
    expect([groupRateIn(view), await isCaseOpen()]).toEqual([undefined, false]);
  });
}
