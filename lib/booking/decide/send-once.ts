import type { Attempt } from "../trip/trip";

/**
 * Whether a create may be sent, given the earlier attempts at it. Suppliers take a duplicate
 * without a word, so only if none of them reached the supplier. No outcome means that the process
 * died while sending, which is no proof that nothing arrived.
 */
export function mayCreate(earlier: Attempt[]): boolean {
  return earlier.every(({ outcome }) => outcome?.kind === "not_sent");
}
