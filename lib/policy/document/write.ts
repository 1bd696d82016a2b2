import { stringify } from "yaml";
import { type Money, toDecimal } from "@/lib/travel/money";
import type { PolicyDocument } from "../schema/admin";
import type { Rulebook } from "../schema/rulebook";
import { writeCarrier } from "./carrier";

/** The rules as a person would write them. Read again, it gives the same rules. */
export function documentOf(rules: Rulebook, currency: string): PolicyDocument {
  const { flights, hotels, cars, tripBudget, personalTrips } = rules;
  const amount = (money: Money): number => Number(toDecimal(money));
  const cap = (money?: Money): number | undefined => money && amount(money);
  const cities = hotels.cities?.map(({ label, maxNightly }) => [label, amount(maxNightly)]);
  return {
    currency,
    flights: {
      cabins: flights.cabins,
      fareFamilies: flights.fareFamilies,
      maxPerSegment: cap(flights.maxPerSegment),
      longFlights: flights.longFlights?.map(({ fromMinutes, cabins, maxPerSegment }) => ({
        fromHours: Number((fromMinutes / 60).toFixed(2)),
        cabins,
        maxPerSegment: cap(maxPerSegment),
      })),
      preferredCarriers: flights.preferredCarriers?.map(writeCarrier),
      blockedCarriers: flights.blockedCarriers?.map(writeCarrier),
      advanceDays: flights.advanceDays,
      maxSeatFee: cap(flights.maxSeatFee),
      maxPaidBags: flights.maxPaidBags,
    },
    hotels: { maxNightly: cap(hotels.maxNightly), cities: cities && Object.fromEntries(cities) },
    cars,
    tripBudget: cap(tripBudget),
    personalTrips,
  };
}

export function writePolicyFile(document: PolicyDocument, format: "yaml" | "json"): string {
  return format === "json"
    ? `${JSON.stringify(document, null, 2)}\n`
    : stringify(document, { aliasDuplicateObjects: false });
}
