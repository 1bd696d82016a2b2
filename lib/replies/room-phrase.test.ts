import { expect, test } from "vitest";
import { formatterOfLocale } from "./formatter";
import { roomPhrase } from "./vocabulary";

test.each([
  ["Standard King Room", "en", "Standard King Room"],
  ["Superior Room, Two Queen Beds", "en", "Superior Room, Two Queen Beds"],
  ["Standard King Room", "es", "Habitación estándar con cama king"],
  ["SUPERIOR ROOM - 2 QUEEN BEDS", "es", "Habitación superior con 2 camas queen"],
  ["Family Suite", "zh-CN", "家庭套房"],
  ["Deluxe Room with 1 King Bed", "zh-TW", "豪華客房（1 張特大床）"],
  ["Deluxe King Room, Sea View", "es", "Deluxe King Room, Sea View"],
  ["Two Room Suite", "es", "Two Room Suite"],
  ["King or Twin", "es", "King or Twin"],
])("the room %s reads in %s as %s", (name, locale, written) => {
  expect(formatterOfLocale(locale).write(roomPhrase(name))).toBe(written);
});
