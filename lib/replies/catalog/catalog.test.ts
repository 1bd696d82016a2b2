import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { Converter } from "opencc-js/t2cn";
import { describe, expect, test } from "vitest";
import { formatterFor } from "../formatter";
import { english } from "./en";
import { spanish } from "./es";
import { simplifiedChinese } from "./zh-Hans";
import { traditionalChinese } from "./zh-Hant";

function messagesOf(catalog) {
  return Object.entries(catalog).flatMap(([section, messages]) =>
    Object.entries(messages).map(([name, message]) => [`${section}.${name}`, message]),
  );
}

/** `written` appear in the sentence; `all` adds those that only choose between its forms. */
function argumentsOf(message) {
  const found = { all: new Set(), written: new Set(), cases: new Set() };
  const visit = (elements, counted) => {
    for (const { type, value, options } of elements) {
      if (type === TYPE.literal) continue;
      found.all.add(value ?? counted);
      if (!options) found.written.add(value ?? counted);
      for (const [name, option] of Object.entries(options ?? {})) {
        if (type === TYPE.select && name !== "other") found.cases.add(`${value}=${name}`);
        visit(option.value, type === TYPE.plural ? value : counted);
      }
    }
  };
  visit(parse(message));
  return found;
}

const originals = new Map(messagesOf(english));

describe.each([
  ["Spanish", spanish],
  ["Simplified Chinese", simplifiedChinese],
  ["Traditional Chinese", traditionalChinese],
])("the %s catalogue", (_, catalog) => {
  const messages = messagesOf(catalog);

  test("has the keys of the English", () => {
    expect(messages.map(([key]) => key).sort()).toEqual([...originals.keys()].sort());
  });

  test("compiles, takes no argument that the English does not, and drops no fact", () => {
    for (const [key, message] of messages) {
      const [own, original] = [argumentsOf(message), argumentsOf(originals.get(key))];
      expect([...original.all], key).toEqual(expect.arrayContaining([...own.all]));
      expect([...own.written], key).toEqual(expect.arrayContaining([...original.written]));
    }
  });

  test("tells apart every status that the English does", () => {
    const statuses = (message) =>
      [...argumentsOf(message).cases].filter((it) => !/^kind=/.test(it));
    for (const [key, message] of messages) {
      expect(statuses(message).sort(), key).toEqual(statuses(originals.get(key)).sort());
    }
  });
});

test("the Simplified catalogue has no Traditional character", () => {
  const simplify = Converter({ from: "t", to: "cn" });
  expect(messagesOf(simplifiedChinese).filter(([, text]) => simplify(text) !== text)).toEqual([]);
});

test("a date is written in the script of the reply, whatever the browser's", () => {
  const listener = { locale: "zh-CN", timeZone: "UTC", today: "2027-03-10" };
  expect(formatterFor({ ...listener, language: "zh-Hant" }).write({ day: "2027-03-16" })).toContain(
    "週",
  );
});
