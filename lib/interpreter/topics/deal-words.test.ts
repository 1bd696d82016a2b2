import { expect, test } from "vitest";
import { readBundleWords, readGroupWords } from "./deal-words";

test.each([
  ["the best value package", "choose best_value"],
  ["I'll take the CHEAPEST bundle, thanks", "choose cheapest"],
  ["can I have the most convenient package?", "choose most_convenient"],
  ["no, the cheapest package", "choose cheapest"],
  ["best value please", "choose best_value"],
  ["the 2nd package", "choose 1"],
  ["what's in the best value package?", "describe best_value"],
  ["any packages?", "describe"],
  ["I don’t want the bundle", "refuse"],
  ["quiero el paquete más barato", "choose cheapest"],
  ["el paquete con mejor relación calidad-precio", "choose best_value"],
  ["el paquete mas comodo", "choose most_convenient"],
  ["¿qué incluye el segundo paquete?", "describe 1"],
  ["sin paquete", "refuse"],
  ["我要最划算的套餐", "choose best_value"],
  ["最方便的套裝", "choose most_convenient"],
  ["第三个套餐", "choose 2"],
  ["最便宜的套餐多少钱", "describe cheapest"],
  ["不要套餐", "refuse"],
  ["book the package for 2", "choose"],
  ["package 2", "choose 1"],
  ["el paquete para 3 personas", "choose"],
  ["套餐2个人", "choose"],
  ["Not that one, the cheapest package", "choose cheapest"],
  ["not the most convenient package but the cheapest", "choose cheapest"],
  ["不要这个，要最便宜的套餐", "choose cheapest"],
  ["thanks, no package", "refuse"],
  ["not the cheapest package", "refuse cheapest"],
  ["the cheapest", ""],
  ["which hotel is best value", ""],
  ["what should I pack", ""],
])("%s", (text, expected) => {
  const { wants, label, position } = readBundleWords(text) ?? {};
  expect([wants, label ?? position].join(" ").trim()).toBe(expected);
});

test.each([
  ["can we get a group rate?", "ask"],
  ["take the group rate", "choose"],
  ["¿hay descuento para grupos?", "ask"],
  ["有團體價嗎", "ask"],
  ["no group rate", undefined],
  ["not that one, the group rate", "choose"],
  ["we are a group", undefined],
])("%s", (text, expected) => {
  expect(readGroupWords(text)).toBe(expected);
});
