/** Each city that a drawn trip may touch, with its main airport. */
// biome-ignore format: a table
export const AIRPORTS = {
  Chicago: "ORD", "New York": "JFK", "San Francisco": "SFO", Denver: "DEN", Atlanta: "ATL",
  Seattle: "SEA", Miami: "MIA", Orlando: "MCO", Dallas: "DFW", Houston: "IAH", Boston: "BOS",
  "Los Angeles": "LAX", Toronto: "YYZ", "Mexico City": "MEX", London: "LHR", Paris: "CDG",
  Madrid: "MAD", Barcelona: "BCN", Rome: "FCO", Milan: "MXP", Frankfurt: "FRA", Tokyo: "HND",
  Singapore: "SIN", Dubai: "DXB", Sydney: "SYD",
} as const;
export type City = keyof typeof AIRPORTS;

// biome-ignore format: a table
export const US_HUBS: City[] = [
  "Chicago", "New York", "San Francisco", "Denver", "Atlanta", "Seattle", "Dallas", "Boston",
];

/** A flight from the US to any of these lands on the next day. */
export const EUROPEAN_HUBS: City[] = ["London", "Paris", "Madrid"];

export const WESTERN_CITIES: City[] = [
  ...US_HUBS,
  "Miami",
  "Los Angeles",
  "Toronto",
  ...EUROPEAN_HUBS,
];

// biome-ignore format: a table
export const WORLD_CITIES: City[] = [
  ...WESTERN_CITIES, "Mexico City", "Frankfurt", "Tokyo", "Singapore", "Dubai", "Sydney",
];

/** A day's drive apart. */
export const NEIGHBOURS: [City, City][] = [
  ["Los Angeles", "San Francisco"],
  ["Boston", "New York"],
  ["Dallas", "Houston"],
  ["Miami", "Orlando"],
  ["Rome", "Milan"],
  ["Madrid", "Barcelona"],
];
