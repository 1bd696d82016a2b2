/** Things that real suppliers do, and that a world does only when it is asked to. */
export const QUIRKS = [
  "ticketless_airlines",
  "stepped_refunds",
  "slow_orders",
  "large_searches",
  "stays_without_rates",
  "codeshares",
  "stops_on_the_way",
  "airline_credits",
  "instant_ticketing",
  "married_segments",
  "late_airline_locators",
  "no_printer_profile",
  "passports",
  "closed_cars",
] as const;
export type Quirk = (typeof QUIRKS)[number];
