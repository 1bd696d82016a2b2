import type { Catalog } from "../../statement";

export const bundle: Catalog["bundle"] = {};
