import { expect, test } from "vitest";
import { chatsIn, confirm, quoteFirst, TRIP } from "./chats";

const open = chatsIn();

test("questions and hesitation at the review are answered, and leave the quote standing", async () => {
  const { chat } = await open();
  const { quote } = await quoteFirst(chat, await chat.say(TRIP));

  for (const [said, answer] of [
    ["So what exactly hits my card today?", "goes on your card when you confirm"],
    ["If my wife gets sick, do we get our money back?", /refundable|free cancellation/],
    ["We come back on the 19th, correct?", "local times"],
    ["Hang on, let me check with my wife first", "Take your time"],
    ["Looks good, go ahead and charge it", "only the Confirm button"],
  ]) {
    const view = await chat.say(said);
    expect(view.reply, said).toMatch(answer);
    expect([view.quote?.id, view.trip], said).toEqual([quote.id, null]);
  }
});

test("a booked trip is asked about and called off in everyday words, and nothing is undone by them", async () => {
  const { chat } = await open();
  const { trip } = await confirm(chat, await quoteFirst(chat, await chat.say(TRIP)));
  const cancelled = async (said) =>
    (await chat.say(said)).quote?.cancels.map(({ listing }) => listing.kind);

  expect((await chat.say("which code do I show at the airline desk?")).reply).toContain(
    trip.items[0].locator,
  );
  expect(
    (await chat.say("forward the itinerary to my manager, cost center 4410")).quote,
  ).toBeNull();
  const oneLeg = await chat.say("Cancel only my return flight");
  expect([oneLeg.reply, oneLeg.quote]).toEqual([
    expect.stringContaining("one direction alone"),
    null,
  ]);
  expect(await cancelled("my dad is in the hospital and I can't go anymore")).toEqual([
    "flight",
    "hotel",
  ]);
  await chat.say("keep my booking");
  expect(await cancelled("I'm staying with my sister, so the hotel can go")).toEqual(["hotel"]);
  await chat.say("keep my booking");

  const view = await chat.say("my last name is spelled wrong");
  expect([view.stage, view.trip.status, view.trip.charged]).toEqual([
    "with_agent",
    "confirmed",
    trip.charged,
  ]);
});

test("details typed in the chat fill the form, and stay out of the transcript", async () => {
  const { chat } = await open();
  const { options, request } = await chat.say("Seattle to Austin April 19 to 22 for 2 adults");
  await chat.act({ type: "select", optionIds: [options[0].id] });

  const begun = await chat.say("John Smith, born March 3 1980, john@example.com");
  expect(begun.request).toEqual(request);
  expect(begun.travelerDraft.travelers[0]).toEqual({
    givenName: "John",
    familyName: "Smith",
    bornOn: "1980-03-03",
  });
  await chat.say("male, and my phone is +1 617 555 0100");
  await chat.say("My wife is Mary Ann Smith, 12/25/1982, female");
  const view = await chat.say("Sorry, Mary's birthday is 12/24/1982");

  expect(view.quote.purpose).toBe("book");
  expect(view.manifest.travelers[1]).toMatchObject({ givenName: "Mary Ann", bornOn: "1982-12-24" });
  expect(JSON.stringify(view.messages)).not.toMatch(/Smith|198\d|example\.com|555 0100/);
});
