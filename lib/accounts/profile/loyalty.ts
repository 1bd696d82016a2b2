import { newId } from "@/lib/platform/ids";
import { type Loyalty, MAX_LOYALTY_NUMBERS } from "./schema";

/** Shows the last four characters, and never more than half. */
export function maskLoyaltyNumber(number: string): string {
  return `••••${number.slice(-Math.min(4, Math.floor(number.length / 2)))}`;
}

/** An airline has one number, and a number one airline. */
export function withLoyalty(saved: Loyalty[], added: Omit<Loyalty, "id">): Loyalty[] {
  const { number } = added;
  const airline = added.airline ?? saved.find((it) => it.number === number)?.airline;
  const others = saved.filter((it) => it.number !== number && (!airline || it.airline !== airline));
  return [...others, { id: newId("loyalty"), ...added, airline }].slice(-MAX_LOYALTY_NUMBERS);
}

/** A number with no airline goes to any, unless there are two and the choice would be a guess. */
export function loyaltyFor(saved: Loyalty[], airline: string): Loyalty | undefined {
  const [loose, another] = saved.filter((it) => !it.airline);
  return saved.find((it) => it.airline === airline) ?? (another ? undefined : loose);
}
