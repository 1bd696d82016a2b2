import { expect, test } from "vitest";
import { readSettings } from "@/lib/platform/settings";

function liveWith(duffel: string, secret: string, publishable: string) {
  return readSettings({
    HOLDFAST_MODE: "live",
    DATABASE_URL: "postgresql://localhost/holdfast",
    DUFFEL_ACCESS_TOKEN: `duffel_${duffel}_a1`,
    STRIPE_SECRET_KEY: `${secret}_a1`,
    STRIPE_PUBLISHABLE_KEY: `${publishable}_a1`,
    STRIPE_WEBHOOK_SECRET: "whsec_a1",
  });
}

test.each([
  ["test", "sk_test", "pk_test"],
  ["live", "sk_live", "pk_live"],
])("keys that are all %s are taken", (...keys) => {
  expect(liveWith(...keys).kind).toBe("ok");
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
