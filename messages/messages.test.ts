import { readdirSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { Converter } from "opencc-js/t2cn";
import { describe, expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";
import { readMessages } from "@/lib/platform/messages";
import { formatterFor } from "@/lib/replies/formatter";
import { languageSchema } from "@/lib/travel/language";
import * as pages from "./pages";
import * as replies from "./replies";

const NAMESPACES = Object.keys({ ...pages, ...replies });

function flatten(node, path) {
  if (typeof node === "string") return [[path, node]];
  return Object.entries(node).flatMap(([name, inner]) => flatten(inner, `${path}.${name}`));
}

function messagesOf(language, namespaces = NAMESPACES) {
  return namespaces.flatMap((namespace) => flatten(readMessages(language, namespace), namespace));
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

const originals = new Map(messagesOf("en"));

test.each(languageSchema.options)("each file of %s is one listed namespace", (language) => {
  expect(readdirSync(packagePath("messages", language)).sort()).toEqual(
    NAMESPACES.map((namespace) => `${namespace}.json`).sort(),
  );
});

describe.each(languageSchema.options.filter((language) => language !== "en"))("%s", (language) => {
  const messages = messagesOf(language);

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

test("Simplified Chinese has no Traditional character", () => {
  const simplify = Converter({ from: "t", to: "cn" });
  expect(messagesOf("zh-Hans").filter(([, text]) => simplify(text) !== text)).toEqual([]);
});

test("a date is written in the script of the reply, whatever the browser's", () => {
  const listener = { locale: "zh-CN", timeZone: "UTC", today: "2027-03-10" };
  expect(formatterFor({ ...listener, language: "zh-Hant" }).write({ day: "2027-03-16" })).toContain(
    "週",
  );
});

test('only a confirmed trip is told "confirmed", since a skimming reader would take it for one', () => {
  const saying = messagesOf("en", ["trip"]).filter(([, text]) => /\bconfirmed\b/i.test(text));
  expect(saying.map(([key]) => key)).toEqual(["trip.confirmed"]);
});
