export const policy = {
  summary: "The {policy, select, corporate {business} other {personal}} policy says: {rules}.",
  noCaps: "no caps and no limits on cabin or airline",
  cabins: "{cabins} only",
  fareFamilies: "only fares known to be {families}",
  maxPerSegment: "up to {cap} a flight for each traveler",
  preferredCarriers: "{carriers} whenever one of them fits the other rules",
  carsAllowed: "{classes} cars only",
  carsBarred: "no {classes} cars",
  maxNightly: "hotels up to {cap} a night, all-in",
};

// Why an offer was withheld: one entry a rule.
export const withheld = {
  cabin: "cabin not allowed ({cabins} only)",
  unknown_cabin: "unknown cabin",
  fare_family: "fare family not allowed",
  unknown_fare_family: "unknown fare family",
  fare_cap: "over the cap of {fareCap} a segment",
  nightly_cap: "over the cap of {nightlyCap} a night",
  car_class: "car class not allowed",
  unknown_car_class: "unknown car class",
  unknown_fees: "mandatory fees of unknown amount",
  unknown_exchange_rate: "priced in a currency with no exchange rate",
  preferred_carrier: "not a preferred carrier",
};
