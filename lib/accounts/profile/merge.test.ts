import { expect, test } from "vitest";
import { loyaltyFor, withLoyalty } from "./loyalty";
import { mergeProfiles } from "./merge";
import { profileSchema } from "./schema";

const ANN = { givenName: "Ann", familyName: "Lee", bornOn: "1980-01-01", gender: "female" };
const BOB = { givenName: "Bob", familyName: "Ray", bornOn: "1975-02-02", gender: "male" };
const WISHES = { seat: "aisle", meal: "VGML", loyalty: [{ id: "1", number: "AB123456" }] };

test("a guest's wishes and numbers go to the account only if they are the same person", () => {
  const own = profileSchema.parse({ self: ANN });
  const merged = (self) => mergeProfiles(own, profileSchema.parse({ self, ...WISHES }));
  expect(merged(BOB)).toEqual({ ...own, companions: [BOB] });
  expect(merged(ANN)).toMatchObject({ self: ANN, companions: [], ...WISHES });
});

test("two loyalty numbers with no airline are both kept, and neither is guessed at", () => {
  const one = withLoyalty([], { number: "AB1234" });
  const two = withLoyalty(one, { number: "CD5678" });

  expect(loyaltyFor(one, "UA")?.number).toBe("AB1234");
  expect(two.map(({ number }) => number)).toEqual(["AB1234", "CD5678"]);
  expect(loyaltyFor(two, "UA")).toBeUndefined();
});
