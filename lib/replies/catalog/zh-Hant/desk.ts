import type { Catalog } from "../../statement";

export const desk: Catalog["desk"] = {};
