import { expect, test } from "vitest";
import { readEnvFile } from "./env-file";

const read = (text: string) => readEnvFile(Buffer.from(text));

test.each([
  "  # an indented comment",
  "   ",
  "Holdfast settings",
  "Production:",
  "[holdfast]",
  "# HOLDFAST_MODE=sandbox",
  'OTHER_PROGRAM="an unclosed quote',
  "DATABASE_URL2=for another program",
])("the setting after %j is kept", (line) => {
  const { variables } = read(`${line}\r\nHOLDFAST_MODE=live\r\nAGENCY_NAME="A #1 agency"`);
  expect(variables).toMatchObject({ HOLDFAST_MODE: "live", AGENCY_NAME: "A #1 agency" });
});

test.each([
  "HOLDFAST_MODE = live",
  "\texport HOLDFAST_MODE='live'  ",
  "HOLDFAST_MODE=live # since May, see #12",
  "\ufeffHOLDFAST_MODE=live",
])("%j is live mode", (line) => {
  expect(read(line).variables).toEqual({ HOLDFAST_MODE: "live" });
});

test.each([
  ["set HOLDFAST_MODE=live", "write it as HOLDFAST_MODE=value"],
  ["HOLDFAST_MODE live", "write it as HOLDFAST_MODE=value"],
  ["holdfast_mode=live", "but HOLDFAST_MODE is"],
  ["HOLDFAST_MOD=live", "but HOLDFAST_MODE is"],
  ["SABRE_PASSWORD=“hunter2”", "two straight quotes"],
  ['SABRE_PASSWORD="hunter2', "two straight quotes"],
  ["SABRE_PASSWORD=hunter2#3", "in quotes"],
  ["HOLDFAST_BRAND_COLOR=#1a56db", "in quotes"],
])("%j is refused by its line, without its value", (line, cause) => {
  const { problem } = read(`# Holdfast\n${line}`);
  expect(problem).toMatch(new RegExp(`^.env, line 2: .*${cause}`));
  expect(problem).not.toContain("hunter2");
});

test("an encoding that no byte order mark names is refused, not guessed", () => {
  for (const encoding of ["latin1", "utf16le"]) {
    expect(readEnvFile(Buffer.from("AGENCY_NAME=Peña", encoding)).problem).toContain("as UTF-8");
  }
});
