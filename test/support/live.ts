// Nothing listens there, so these are for tests that call no supplier.
const NOWHERE = "http://127.0.0.1:9";

/** The least that starts live mode, besides a database. */
export const LIVE = {
  HOLDFAST_MODE: "live",
  STRIPE_BASE_URL: NOWHERE,
  STRIPE_SECRET_KEY: "key",
  STRIPE_WEBHOOK_SECRET: "secret",
  DUFFEL_BASE_URL: NOWHERE,
  DUFFEL_ACCESS_TOKEN: "token",
};
