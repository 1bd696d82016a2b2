import { airlineName } from "@/lib/travel/airlines";
import { formatMoney, type Money } from "@/lib/travel/money";
import type { Change } from "./schema/admin";
import type { Rulebook } from "./schema/rulebook";

/** What differs between two policies, a line a rule, in the words of the admin's form. */
export function changesBetween(before: Rulebook, after: Rulebook): Change[] {
  const [was, now] = [linesOf(before), linesOf(after)];
  return [...new Set([...now.keys(), ...was.keys()])]
    .map((rule) => ({ rule, was: was.get(rule) ?? null, now: now.get(rule) ?? null }))
    .filter((change) => change.was !== change.now);
}

type Line = [rule: string, value: string | undefined];

function linesOf(rules: Rulebook): Map<string, string | undefined> {
  const { flights, hotels, cars, tripBudget, personalTrips } = rules;
  const money = (amount?: Money): string | undefined => amount && formatMoney(amount, "en-US");
  const words = (list?: string[]): string | undefined => list?.join(", ").replaceAll("_", " ");
  return new Map<string, string | undefined>([
    ["Cabins", words(flights.cabins)],
    ["Fare cap a flight", money(flights.maxPerSegment)],
    ...(flights.longFlights ?? []).flatMap(({ fromMinutes, cabins, maxPerSegment }): Line[] => {
      const length = `from ${Number((fromMinutes / 60).toFixed(2))} hours`;
      return [
        [`Cabins ${length}`, words(cabins)],
        [`Fare cap ${length}`, money(maxPerSegment)],
      ];
    }),
    ["Fare families", words(flights.fareFamilies)],
    ["Preferred airlines", words(flights.preferredCarriers?.map(airlineName))],
    ["Blocked airlines", words(flights.blockedCarriers?.map(airlineName))],
    ["Days booked ahead", flights.advanceDays?.toString()],
    ["Seat fee cap", money(flights.maxSeatFee)],
    ["Paid bags a traveler", flights.maxPaidBags?.toString()],
    ["Nightly cap", money(hotels.maxNightly)],
    ...(hotels.cities ?? []).map(
      (city): Line => [`Nightly cap in ${city.label}`, money(city.maxNightly)],
    ),
    ["Car classes", words(cars.classes)],
    ["Trip budget", money(tripBudget)],
    ["Personal trips", personalTrips ? "allowed" : "not allowed"],
  ]);
}
