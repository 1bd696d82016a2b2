import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/platform/files/package-root";
import * as pages from "./pages";
import * as replies from "./replies";

const sources = ["app", "cli", "components", "lab", "lib"].flatMap((folder) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|generated/.test(path))
    .map((path) => packagePath(folder, path))
    .map((path) => ({ folder: dirname(path), text: readFileSync(path, "utf8") })),
);
const textOf = (files) => files.map(({ text }) => text).join("\n");
const words = new Set(textOf(sources).match(/\w+/g));

function keysOf(messages) {
  return Object.entries(messages).flatMap(([name, inner]) =>
    typeof inner === "string" ? [name] : keysOf(inner).map((key) => `${name}.${key}`),
  );
}

/** Code names a key in quotes, or by a template whose gaps are filled with words that it has. */
function namedIn(code) {
  const quoted = new Set(code.match(/(?<=")[\w.]+(?=")/g));
  const templates = (code.match(/(?<=`)\w+\.(?:[\w.]|\$\{[^}]+\})+(?=`)/g) ?? []).map(
    (template) =>
      new RegExp(`^${template.replace(/\$\{[^}]+\}/g, "(\\w+)").replaceAll(".", "\\.")}$`),
  );
  const fills = (template, key) =>
    template
      .exec(key)
      ?.slice(1)
      .every((word) => words.has(word));
  return (key) => quoted.has(key) || templates.some((template) => fills(template, key));
}

test("the code names every message", () => {
  const isNamed = namedIn(textOf(sources));
  const unused = Object.entries({ ...pages, ...replies }).flatMap(([namespace, messages]) => {
    // A translator for one namespace takes short keys, and may be passed to a neighboring file.
    const folders = sources
      .filter(({ text }) => text.includes(`useTranslator("${namespace}")`))
      .map(({ folder }) => folder);
    const isNamedShort = namedIn(textOf(sources.filter(({ folder }) => folders.includes(folder))));
    return keysOf(messages)
      .filter((key) => !isNamed(`${namespace}.${key}`) && !isNamedShort(key))
      .map((key) => `${namespace}.${key}`);
  });
  expect(unused).toEqual([]);
});
