import { segmentsOf } from "@/lib/travel/offer";
import { SOLO } from "../suppliers/trips";

export const ORDER = { orderId: "ABCDEF", locator: "ABCDEF" };
export const partyOf = (adults, childAges = [], lapInfants = 0) => ({
  adults,
  childAges,
  lapInfants,
});
export const purchaseOf = (offer) => ({ offer, manifest: SOLO, reference: "HF-1" });
export const wallTimes = (offer) =>
  segmentsOf(offer).flatMap(({ departure, arrival }) =>
    [departure.at, arrival.at].map((at) => at.slice(0, 19)),
  );
export const minutesOf = ({ departure, arrival }) =>
  (Date.parse(arrival.at) - Date.parse(departure.at)) / 60_000;

export function minutesIn(duration: string): number {
  const part = (unit) => Number(new RegExp(`(\\d+)${unit}`).exec(duration)?.[1] ?? 0);
  return part("D") * 1440 + part("H") * 60 + part("M");
}
