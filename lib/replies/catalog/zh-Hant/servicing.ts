import type { Catalog } from "../../statement";

export const servicing: Catalog["servicing"] = {};
