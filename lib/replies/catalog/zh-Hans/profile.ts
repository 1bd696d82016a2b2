import type { Catalog } from "../../statement";

export const profile: Catalog["profile"] = {};
