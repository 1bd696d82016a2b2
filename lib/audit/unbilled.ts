/** A search that ends in one of these was turned away, so its supplier does not bill it. */
export const UNBILLED_OUTCOMES = ["rate_limited", "unauthorized", "server_error"];
