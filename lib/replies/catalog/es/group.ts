import type { Catalog } from "../../statement";

export const group: Catalog["group"] = {};
