import { z } from "zod";
import type { Day } from "./time";
import { daySchema, daysBetween } from "./time";

// The days on which a traveler is willing to fly.

const nightCount = z.number().int().min(0).max(365);
export const nightsSchema = z.strictObject({ least: nightCount, most: nightCount });
export type Nights = z.infer<typeof nightsSchema>;

export const flexibleDaysSchema = z.object({
  departDays: z.array(daySchema).min(1),
  /** Absent for a one-way flight. */
  returnDays: z.array(daySchema).min(1).optional(),
  nights: nightsSchema.optional(),
  /** The next search moves the trip to the cheapest of them. Until then it needs no dates. */
  seeksLowest: z.boolean().optional(),
});
export type FlexibleDays = z.infer<typeof flexibleDaysSchema>;

export const travelDaysSchema = z.object({
  departDate: daySchema,
  returnDate: daySchema.optional(),
});
export type TravelDays = z.infer<typeof travelDaysSchema>;

/** Every choice of days that the traveler would take, the earliest first. */
export function choicesOf({ departDays, returnDays, nights }: FlexibleDays): TravelDays[] {
  const { least, most } = nights ?? { least: 0, most: Infinity };
  return departDays.flatMap((departDate): TravelDays[] => {
    if (!returnDays) return [{ departDate }];
    return returnDays.flatMap((returnDate) => {
      const stay = daysBetween(departDate, returnDate);
      return stay >= least && stay <= most ? { departDate, returnDate } : [];
    });
  });
}

export function isSameDays(a: Partial<TravelDays>, b: Partial<TravelDays>): boolean {
  return a.departDate === b.departDate && a.returnDate === b.returnDate;
}

export function daysOfLegs([out, back]: { date?: Day }[]): Partial<TravelDays> {
  return { departDate: out?.date, returnDate: back?.date };
}

/** How far some days lie from others, at both ends together. */
export function daysApart(a: TravelDays, b: Partial<TravelDays>): number {
  const gap = (one?: Day, other?: Day): number =>
    one && other ? Math.abs(daysBetween(one, other)) : 0;
  return gap(a.departDate, b.departDate) + gap(a.returnDate, b.returnDate);
}
