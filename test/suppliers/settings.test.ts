import { expect, test } from "vitest";
import { readSettings } from "@/lib/platform/settings";

function liveWith(duffel: string, secret: string, publishable: string, more = {}) {
  return readSettings({
    HOLDFAST_MODE: "live",
    DATABASE_URL: "postgresql://localhost/holdfast",
    DUFFEL_ACCESS_TOKEN: `duffel_${duffel}_a1`,
    STRIPE_SECRET_KEY: `${secret}_a1`,
    STRIPE_PUBLISHABLE_KEY: `${publishable}_a1`,
    STRIPE_WEBHOOK_SECRET: "whsec_a1",
    ...more,
  });
}

test.each([
  ["test", "sk_test", "pk_test"],
  ["live", "sk_live", "pk_live"],
])("keys that are all %s are taken", (...keys) => {
  expect(liveWith(...keys).settings.bookings).toBe(keys[0] === "test" ? "test" : "real");
});

test.each([
  ["test", "sk_live", "pk_live", "DUFFEL_ACCESS_TOKEN"],
  ["live", "rk_test", "pk_live", "STRIPE_SECRET_KEY"],
  ["live", "sk_live", "pk_test", "STRIPE_PUBLISHABLE_KEY"],
])(
  "a %s Duffel token with %s and %s is refused, naming %s",
  (duffel, secret, publishable, name) => {
    expect(liveWith(duffel, secret, publishable)).toEqual({
      kind: "invalid",
      problem: expect.stringContaining(`Test keys (${name})`),
    });
  },
);

test.each([
  ["https://test.travel.api.amadeus.com", "ok"],
  ["https://travel.api.amadeus.com", "invalid"],
])("test keys beside Amadeus at %s are %s", (AMADEUS_BASE_URL, kind) => {
  const amadeus = {
    AMADEUS_BASE_URL,
    AMADEUS_CLIENT_ID: "id",
    AMADEUS_CLIENT_SECRET: "secret",
    AGENCY_NAME: "Acme",
    AGENCY_EMAIL: "desk@example.com",
    AGENCY_IATA_NUMBER: "12345678",
    AGENCY_TIME_ZONE: "Europe/Madrid",
    AGENCY_ADDRESS: "1 Mayor; Madrid; ; 28013; ES",
  };
  expect(liveWith("test", "sk_test", "pk_test", amadeus).kind).toBe(kind);
});

test("a secret key is never taken for the one that browsers are sent", () => {
  expect(liveWith("test", "sk_test", "sk_test").problem).toContain("STRIPE_PUBLISHABLE_KEY must");
});

test("a currency in which no card could be charged is refused at the start", () => {
  const { problem } = liveWith("test", "sk_test", "pk_test", { HOLDFAST_CURRENCY: "ISK" });
  expect(problem).toContain("HOLDFAST_CURRENCY cannot be ISK");
});
