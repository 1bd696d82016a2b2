import type { Catalog } from "../../statement";

export const disruption: Catalog["disruption"] = {};
