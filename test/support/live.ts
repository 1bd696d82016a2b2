/** The least that starts live mode, besides a database. A test app aims these at its own sandbox. */
export const LIVE = {
  HOLDFAST_MODE: "live",
  STRIPE_SECRET_KEY: "key",
  STRIPE_WEBHOOK_SECRET: "secret",
  DUFFEL_ACCESS_TOKEN: "token",
};
