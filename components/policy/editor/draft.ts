import type { PolicyDocument } from "@/lib/policy/schema/admin";
import { airlineName } from "@/lib/travel/airlines";

// The form holds text as it was typed. The server reads it, exactly as it reads a file.

/** Null is no rule, which also lets through what a supplier leaves unknown. */
export type Choices = string[] | null;

export type LongFlightRow = { fromHours: string; cabins: Choices; maxPerSegment: string };
export type CityRow = { city: string; maxNightly: string };

export type PolicyDraft = {
  cabins: Choices;
  maxPerSegment: string;
  longFlights: LongFlightRow[];
  fareFamilies: Choices;
  preferredCarriers: string;
  blockedCarriers: string;
  advanceDays: string;
  maxSeatFee: string;
  maxPaidBags: string;
  maxNightly: string;
  cities: CityRow[];
  classes: Choices;
  tripBudget: string;
  personalTrips: boolean;
};

export function draftOf({ flights, hotels, cars, ...trip }: PolicyDocument): PolicyDraft {
  const text = (value?: number): string => String(value ?? "");
  const amount = (value?: number): string => text(value).replace(/\.\d$/, "$&0");
  const names = (codes: string[] = []): string => codes.map(airlineName).join(", ");
  return {
    cabins: flights.cabins ?? null,
    maxPerSegment: amount(flights.maxPerSegment),
    longFlights: (flights.longFlights ?? []).map((row) => ({
      fromHours: text(row.fromHours),
      cabins: row.cabins ?? null,
      maxPerSegment: amount(row.maxPerSegment),
    })),
    fareFamilies: flights.fareFamilies ?? null,
    preferredCarriers: names(flights.preferredCarriers),
    blockedCarriers: names(flights.blockedCarriers),
    advanceDays: text(flights.advanceDays),
    maxSeatFee: amount(flights.maxSeatFee),
    maxPaidBags: text(flights.maxPaidBags),
    maxNightly: amount(hotels.maxNightly),
    cities: Object.entries(hotels.cities ?? {}).map(([city, cap]) => ({
      city,
      maxNightly: amount(cap),
    })),
    classes: cars.classes ?? null,
    tripBudget: amount(trip.tripBudget),
    personalTrips: trip.personalTrips,
  };
}

/** A field left blank is no rule. */
export function documentOf(draft: PolicyDraft): object {
  const text = (value: string): string | undefined => value.trim() || undefined;
  const rows = <Row>(list: Row[]): Row[] | undefined => (list.length > 0 ? list : undefined);
  return {
    flights: {
      cabins: draft.cabins ?? undefined,
      maxPerSegment: text(draft.maxPerSegment),
      longFlights: rows(draft.longFlights)?.map(({ fromHours, cabins, maxPerSegment }) => ({
        fromHours,
        cabins: cabins ?? undefined,
        maxPerSegment: text(maxPerSegment),
      })),
      fareFamilies: draft.fareFamilies ?? undefined,
      preferredCarriers: text(draft.preferredCarriers),
      blockedCarriers: text(draft.blockedCarriers),
      advanceDays: text(draft.advanceDays),
      maxSeatFee: text(draft.maxSeatFee),
      maxPaidBags: text(draft.maxPaidBags),
    },
    hotels: { maxNightly: text(draft.maxNightly), cities: rows(draft.cities) },
    cars: { classes: draft.classes ?? undefined },
    tripBudget: text(draft.tripBudget),
    personalTrips: draft.personalTrips,
  };
}

/** The fields that differ from `base`, to be laid over a version that someone else has saved. */
export function editsIn(draft: PolicyDraft, base: PolicyDraft): Partial<PolicyDraft> {
  const before = new Map(Object.entries(base));
  return Object.fromEntries(
    Object.entries(draft).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)),
    ),
  );
}
