import { expect, test } from "vitest";
import { shareRooms } from "@/lib/travel/party";
import { guestsOf } from "./guests";

test("each guest gets a bed, the first adult named leads, and children go where searched", () => {
  const born = { Baby: 2026, Lead: 1990, Teen: 2012, Elder: 1950, Third: 1985 };
  const travelers = Object.entries(born).map(([givenName, year]) => ({
    givenName,
    familyName: "Lee",
    bornOn: `${year}-01-01`,
    gender: "female" as const,
  }));
  const manifest = { contact: { email: "", phone: "" }, travelers };
  const rooms = shareRooms({ adults: 3, childAges: [15], lapInfants: 1 }, 2);

  const names = rooms.map((_, room) => guestsOf(manifest, rooms, room).map((g) => g.givenName));

  expect(names).toEqual([
    ["Lead", "Elder", "Baby"],
    ["Third", "Teen"],
  ]);
});
