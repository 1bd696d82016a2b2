import type { Catalog } from "../../statement";

export const exception: Catalog["exception"] = {};
