import type { Catalog } from "../../statement";

export const itinerary: Catalog["itinerary"] = {};
