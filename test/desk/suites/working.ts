import { describe, expect, test } from "vitest";
import { measureOperations } from "@/lib/audit/operations/measure";
import { always } from "../../booking/bookings";
import { agentIn, chatIn, reviewed } from "../agents";

const HOTEL = "A hotel in San Francisco from March 16 to March 19";

describe("an agent", () => {
  test("is one to a case, and only the owner acts", async () => {
    const { world, chat } = await chatIn();
    await chat.say("agent");
    const agents = [await agentIn(world, "Maya"), await agentIn(world, "Sam")];
    const desks = await Promise.all(agents.map((agent) => agent.open(chat)));
    const claims = await Promise.all(desks.map((desk) => desk.send({ type: "claim" })));
    expect(claims.map(({ status }) => status).sort()).toEqual([200, 409]);

    const winner = claims.findIndex(({ ok }) => ok);
    const loser = desks[1 - winner];
    expect((await loser.refusal({ type: "message", text: "Hello" })).code).toBe("not_yours");
    expect((await loser.refusal({ type: "claim", takeOver: true })).code).toBe("not_yours");

    await agents[winner].setPresent(false);
    const unheard = await chat.say("hello?");
    expect(unheard.reply).toContain(`${agents[winner].staff.name} is away from the desk`);
    await loser.act({ type: "claim", takeOver: true });
    expect((await chat.view()).handoff.agentName).toBe(agents[1 - winner].staff.name);
    await loser.act({ type: "release" });
    expect((await chat.view()).handoff).toMatchObject({ status: "waiting", place: 1 });
  });

  test("who resends after a lost reply is heard once", async () => {
    const { world, chat } = await chatIn();
    const { options } = await chat.say(HOTEL);
    await chat.say("agent");
    const desk = await (await agentIn(world)).claim(chat);
    const hello = { type: "message", text: "Are you there?" };
    const proposal = { type: "propose", optionIds: [options[0].id] };
    const send = (act, key) => desk.send(act, { "idempotency-key": key });

    const answers = await Promise.all([send(hello, "a"), send(hello, "a")]);
    answers.push(await send(hello, "b"), await send(proposal, "c"), await send(proposal, "c"));
    expect(answers.every(({ ok }) => ok)).toBe(true);
    const { messages } = await chat.view();
    expect(messages.filter(({ author }) => author === "agent").map(({ text }) => text)).toEqual([
      hello.text,
      hello.text,
      expect.stringContaining(options[0].name),
    ]);
  });

  test("answers typed words, proposes through the gates, and leaves Confirm to the traveler", async () => {
    const { world, chat } = await chatIn({ policy: "corporate" });
    const first = await chat.say(HOTEL);
    await chat.say("I don't like the first one");
    const before = await chat.say("this is hopeless");
    const maya = await agentIn(world);
    const desk = await maya.claim(chat);

    const typed = await chat.say("make it Paris");
    expect(typed.messages.at(-1).author).toBe("traveler");
    expect(typed.request).toEqual(first.request);
    expect((await maya.queue()).open[0].isUnanswered).toBe(true);
    await desk.act({ type: "message", text: "Hi {there}, <b>one</b> moment. 4242 4242 4242 4242" });
    const { messages } = await chat.view();
    expect(messages.at(-1)).toMatchObject({ author: "agent", agentName: "Maya" });
    expect(messages.at(-1).text).toMatch(/^Hi \{there\}, <b>one<\/b> moment\. (?!.*4242 4242)/);

    await desk.act({ type: "search", text: "check out on March 20" });
    expect((await chat.view()).options).toEqual(before.options);
    const { workbench, history } = await desk.file();
    expect(history.shown.find(({ fate }) => fate === "rejected").id).toBe(first.options[0].id);
    expect(workbench.withheld).not.toEqual([]);
    expect((await desk.refusal({ type: "search", text: "book it" })).code).toBe("not_possible");
    expect((await desk.refusal({ type: "propose", optionIds: ["hotel_1"] })).code).toBe(
      "not_possible",
    );

    const optionIds = [workbench.options[1].id];
    await desk.act({ type: "propose", optionIds, note: "This one is quiet." });
    const proposed = await chat.view();
    expect(proposed.options.map(({ id }) => id)).toEqual(optionIds);
    expect(proposed.request.hotel.checkOut).toBe("2027-03-20");

    const chosen = await chat.act({ type: "select", optionIds });
    const { quote } = await chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest });
    const confirm = { type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" };
    expect((await desk.send(confirm)).status).toBe(400);
    expect((await world.ledger()).orders).toEqual([]);
    expect((await chat.act(confirm)).trip.status).toBe("confirmed");

    await desk.act({ type: "hand_back" });
    expect(await chat.say("am I booked?")).toMatchObject({ stage: "settled", handoff: null });
    const acts = (await chat.audit()).events.filter(({ type }) => type === "desk_act");
    expect(acts.map(({ data, personal }) => [data.act, data.by, personal.name])).toEqual(
      ["claim", "message", "search", "propose", "hand_back"].map((act) => [
        act,
        maya.staff.userId,
        "Maya",
      ]),
    );
  });

  test("adds a second stay by command, and the traveler books both", async () => {
    const { world, chat } = await chatIn();
    await chat.say(HOTEL);
    await chat.say("agent");
    const desk = await (await agentIn(world)).claim(chat);
    const wishes = { place: "SJC", checkIn: "2027-03-19", checkOut: "2027-03-21" };
    await desk.act({ type: "search", commands: [{ type: "add_part", kind: "hotel", wishes }] });
    const stray = { type: "search", commands: [{ type: "remove_part", partId: "car-1" }] };
    expect((await desk.refusal(stray)).detail).toContain("car-1");

    const { options } = (await desk.file()).workbench;
    const optionIds = ["hotel-1", "hotel-2"].map((id) => options.find((o) => o.partId === id).id);
    await desk.act({ type: "propose", optionIds });
    const chosen = await chat.act({ type: "select", optionIds });
    const { quote } = await chat.act({ type: "travelers", ...chosen.sandbox.sampleManifest });
    await chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });
    expect((await world.ledger()).orders).toHaveLength(2);
  });

  test("proposes a change on a booked trip, and never a second one", async () => {
    const { world, chat, confirm } = await reviewed({ hotel: null });
    await confirm();
    await chat.say("agent");
    const desk = await (await agentIn(world)).claim(chat);
    await desk.act({ type: "search", text: "a day later" });
    const optionIds = [(await desk.file()).workbench.options[0].id];
    await desk.act({ type: "propose", optionIds });

    const { quote } = await chat.act({ type: "select", optionIds });
    expect(quote.purpose).toBe("change");
    await chat.act({ type: "confirm", quoteId: quote.id, paymentMethod: "pm_card_visa" });
    expect((await world.ledger()).orders.map(({ state }) => state)).toEqual(["voided", "ticketed"]);
  });

  test("mails a traveler who has gone, once, and keeps a closing note from them", async () => {
    const { world, chat } = await chatIn();
    const { sandbox } = await chat.say(HOTEL);
    await chat.act({ type: "travelers", ...sandbox.sampleManifest });
    await chat.say("agent");
    await world.advanceClock(30);
    const desk = await (await agentIn(world)).claim(chat);
    await desk.act({ type: "message", text: "Are you there?" });
    await desk.act({ type: "message", text: "Write when you are." });
    const mail = await world.scope.db.mail.findMany({ where: { organizationId: world.id } });
    expect(mail.map(({ subject }) => subject)).toEqual(["Maya has written to you about your trip"]);

    await desk.act({ type: "resolve", note: "Never answered" });
    expect((await desk.file()).case.closed).toMatchObject({
      outcome: "resolved",
      note: "Never answered",
    });
    expect(JSON.stringify([await chat.view(), await chat.audit()])).not.toContain("Never answered");
    expect((await desk.refusal({ type: "message", text: "Hello" })).code).toBe("closed");
  });
});

test("operations count no search that a supplier turned away", async () => {
  const { world, chat } = await chatIn();
  await world.faults([always("hotel.search", "http_500")]);
  await chat.say("Chicago to San Francisco next Tuesday, back Friday, with a hotel");

  const { searches } = await measureOperations(world.scope, 1);
  const counted = searches.reduce((total, { count }) => total + count, 0);
  expect(counted).toBe((await world.billedSearches()).length);
});
