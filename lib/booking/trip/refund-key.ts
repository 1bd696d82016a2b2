import type { Trip } from "./trip";

/** One refund for each cause: a cancellation's quote, or an agent's own key. */
export function refundKeyOf({ id }: Pick<Trip, "id">, cause: string): string {
  return `${id}:refund:${cause}`;
}
