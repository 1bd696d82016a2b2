import { expect, test } from "vitest";
import { carOffer, flightOffer, hotelOffer } from "@/test/support/offers";
import { planOf } from "./plan";

const can = { hold: true, void: true, cancel: true, readBack: true, findByReference: true };
const flight = (undo, more = {}) => ({ offer: flightOffer(400, ["UA"], more), can, undo });
const hotel = (undo) => ({ offer: hotelOffer(300), can, undo });
const car = { offer: carOffer("compact"), can, undo: "free" };

const purchases = (items) =>
  planOf(items, true)
    .flatMap(({ op, item }) => (item ? `${op} ${item.offer.kind}` : []))
    .join(", ");

test.for(
  [
    [[flight("void"), hotel("free")], "hold flight, book hotel, ticket flight"],
    [[hotel("none"), flight("void"), car], "hold flight, book car, ticket flight, book hotel"],
    [[flight("none"), hotel("none")], "hold flight, book hotel, ticket flight"],
    [[flight("void", { canHold: false }), hotel("free")], "book hotel, book flight"],
    [[hotel("none"), flight("void", { canHold: false })], "book flight, book hotel"],
    [[{ ...hotel("none"), kept: {} }, flight("none")], "hold flight, ticket flight"],
  ].map(([items, order]) => [order, items]),
)("what is hardest to undo comes last: %s", ([order, items]) => {
  expect(purchases(items)).toBe(order);
});

test("the card is authorized first and captured last, and not at all with nothing due", () => {
  const ops = (isPaid) => planOf([hotel("free")], isPaid).map(({ op }) => op);
  expect(ops(true)).toEqual(["reprice", "authorize", "book", "read_back", "capture"]);
  expect(ops(false)).toEqual(["reprice", "book", "read_back"]);
});
