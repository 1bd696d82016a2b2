import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "./files/package-root";
import { readSettings, SETTING_NAMES } from "./settings";

const settingsOf = (environment) => readSettings(environment).settings;
const problemOf = (environment) => readSettings(environment).problem;

test("with nothing set, it is the sandbox with no model", () => {
  expect(settingsOf({})).toMatchObject({
    mode: "sandbox",
    supplierWriteTimeoutMs: 130_000,
    searchCost: { minor: 325, currency: "USD" },
    model: undefined,
    databaseUrl: undefined,
  });
});

test("an empty or blank setting is unset", () => {
  for (const blank of ["", "  "]) {
    const environment = Object.fromEntries(SETTING_NAMES.map((name) => [name, blank]));
    expect(JSON.stringify(readSettings(environment))).toBe(JSON.stringify(readSettings({})));
  }
});

test("capitals, spaces and a closing slash make no difference", () => {
  const settings = settingsOf({ HOLDFAST_MODE: " Sandbox\r", SANDBOX_URL: "http://127.0.0.1:9/" });
  expect(settings).toMatchObject({ mode: "sandbox", sandboxUrl: "http://127.0.0.1:9" });
});

test("either a key or an address turns the model on", () => {
  expect(settingsOf({ OPENAI_API_KEY: "key" }).model.apiKey).toBe("key");
  expect(settingsOf({ OPENAI_BASE_URL: "http://127.0.0.1:9/v1" }).model.baseUrl).toMatch(/9\/v1$/);
  expect(settingsOf({ HOLDFAST_MODEL: "some-model" }).model).toBeUndefined();
});

test.each([
  ["HOLDFAST_MODE", "production"],
  ["SUPPLIER_WRITE_TIMEOUT_MS", "-5"],
  ["SUPPLIER_WRITE_TIMEOUT_MS", "30s"],
  ["SUPPLIER_WRITE_TIMEOUT_MS", "99999999999"],
  ["SUPPLIER_SEARCH_COST_USD", "1.005"],
  ["SANDBOX_URL", "localhost:4000"],
  ["DATABASE_URL", "mysql://user:hunter2@127.0.0.1/db"],
  ["DATABASE_URL", "postgresql://user:hun/ter#2@127.0.0.1:port/db"],
])("%s=%s is refused in one line that does not repeat the value", (name, value) => {
  const problem = problemOf({ [name]: value });
  expect(problem).toMatch(new RegExp(`^${name} must [^\n]+$`));
  expect(problem).not.toContain(value);
});

test("live mode names all that it lacks, a database server included", () => {
  const problem = problemOf({ HOLDFAST_MODE: "live", AMADEUS_CLIENT_ID: "id" });
  for (const name of ["DATABASE_URL", "STRIPE_SECRET_KEY", "AMADEUS_CLIENT_SECRET"]) {
    expect(problem).toContain(name);
  }
  expect(problem).not.toContain("SABRE_PCC");
});

test("the sandbox never picks up live credentials", () => {
  const stripe = { STRIPE_SECRET_KEY: "key", STRIPE_WEBHOOK_SECRET: "secret" };
  expect(settingsOf(stripe).liveCredentials).toBeUndefined();
});

test("every setting is in the manual", () => {
  const manual = readFileSync(packagePath("docs/settings.md"), "utf8");
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
