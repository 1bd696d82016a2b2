import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandSchema } from "@/lib/commands/command";
import { read } from "./conversations";
import { briefly, optionsOnShow } from "./options-on-show";

const rows = readFileSync(new URL("options.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => line.split(" => "));

test.each(rows)("%s", (said, label) => {
  const context = optionsOnShow("en", said.startsWith("*") ? "flight-1-0" : undefined);

  const { commands } = read(said.replace(/^\*/, ""), context);

  expect(briefly(commands)).toBe(label);
  for (const command of commands) expect(commandSchema.safeParse(command).error).toBeUndefined();
});
