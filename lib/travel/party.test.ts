import fc from "fast-check";
import { expect, test } from "vitest";
import { headCount, manifestSchema, shareRooms } from "./party";

test("sharing out rooms leaves nobody out and no room without an adult", () => {
  const party = fc.record({
    adults: fc.integer({ min: 1, max: 9 }),
    childAges: fc.array(fc.nat(17), { maxLength: 6 }),
    lapInfants: fc.nat(2),
  });
  const housesEveryone = fc.property(party, fc.integer({ min: 1, max: 9 }), (people, wanted) => {
    const rooms = shareRooms(people, wanted);
    const housed = rooms.reduce((sum, room) => sum + room.adults + room.childAges.length, 0);
    expect(housed).toBe(headCount(people));
    expect(rooms.every(({ adults }) => adults >= 1)).toBe(true);
  });
  fc.assert(housesEveryone, { seed: 1 });
});

test("details are read as people type them", () => {
  const typed = { givenName: " Zoë ", familyName: "O’Neil-García", bornOn: "1990-02-01" };
  const manifest = manifestSchema.parse({
    contact: { email: " zoe@example.com ", phone: "+1 (312) 555-0142" },
    travelers: [{ ...typed, gender: "female" }],
  });
  expect(manifest.contact).toEqual({ email: "zoe@example.com", phone: "+13125550142" });
  expect(manifest.travelers[0]).toMatchObject({ givenName: "Zoë", familyName: "O'Neil-García" });
});
