import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "@/lib/travel/time";
import { chatsIn, quoteFirst } from "./chats";

const open = chatsIn();

// Few towns and few days, so that many plans trip over themselves.
const town = fc.constantFrom("BOS", "DEN", "SFO", "LHR");
const day = fc.integer({ min: 0, max: 3 }).map((days) => addDays("2027-04-05", days));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const legs = fc
  .tuple(
    fc.shuffledSubarray(["BOS", "DEN", "SFO", "LHR"], { minLength: 2, maxLength: 3 }),
    day,
    fc.nat(1),
  )
  .map(([towns, date, gap]) =>
    towns.slice(1).map((to, at) => ({ from: towns[at], to, date: addDays(date, at * gap) })),
  );
const flight = legs.map((legs) => ({ type: "add_part", kind: "flight", legs }));
const stay = fc
  .record({ place: town, checkIn: maybe(day), nights: fc.integer({ min: 1, max: 2 }) })
  .map((wishes) => ({ type: "add_part", kind: "hotel", wishes }));
const plan = fc.tuple(
  fc.array(flight, { minLength: 1, maxLength: 2 }),
  fc.array(stay, { maxLength: 2 }),
);

/** Judged from the quoted listings alone, with none of the engine's code. */
function flawsOf({ items, warnings }) {
  const listings = items.map(({ listing }) => listing);
  const flown = listings
    .flatMap(({ slices = [] }) => slices)
    .map(({ segments }) => [
      Date.parse(segments[0].departure.at),
      Date.parse(segments.at(-1).arrival.at),
    ])
    .sort(([a], [b]) => a - b);
  const stays = listings.filter(({ kind }) => kind === "hotel");
  const sharesNight = (a) =>
    stays.some((b) => a !== b && a.checkIn < b.checkOut && b.checkIn < a.checkOut);
  return [
    flown.some(([leaves], at) => at > 0 && leaves <= flown[at - 1][1]) && "in the air twice",
    stays.some(({ checkIn, checkOut }) => checkOut <= checkIn) && "a stay of no nights",
    stays.some(sharesNight) && warnings.length === 0 && "two beds, unwarned",
  ].filter(Boolean);
}

test("no random plan that cannot be traveled is ever quoted", async () => {
  const { converse } = await open({ policy: "leisure", suppliers: ["sabre"] });
  const outcomes = { quoted: 0, blocked: 0 };
  await fc.assert(
    fc.asyncProperty(plan, async (parts) => {
      const chat = await converse();
      const shown = await chat.act({ type: "commands", commands: parts.flat() });
      expect(shown.reply).not.toContain("went wrong");
      if (!shown.parts.every(({ id }) => shown.options.some(({ partId }) => partId === id))) return;
      const { quote } = await quoteFirst(chat, shown);
      outcomes[quote ? "quoted" : "blocked"] += 1;
      if (quote) expect(flawsOf(quote)).toEqual([]);
    }),
    { seed: 13, numRuns: process.env.HOLDFAST_TEST_FULL ? 300 : 40, endOnFailure: true },
  );
  expect(Math.min(outcomes.quoted, outcomes.blocked)).toBeGreaterThan(4);
});
