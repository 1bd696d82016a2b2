import { nightlyCapAt } from "@/lib/policy/limits";
import type { Rule } from "@/lib/policy/rules";
import type { LongFlight, Rulebook } from "@/lib/policy/schema/rulebook";
import type { Coordinates } from "@/lib/travel/geo";
import { type Cabin, type CarClass, carClassSchema } from "@/lib/travel/offer";
import { type Formatter, formatterOfLocale } from "./formatter";
import { type Statement, say, type Value } from "./statement";

export function policyRules(rules: Rulebook): Statement[] {
  const { flights, hotels, cars, tripBudget, personalTrips } = rules;
  const { cabins, fareFamilies, maxPerSegment, preferredCarriers, blockedCarriers } = flights;
  const statements = [
    cabins && say("policy.cabins", { cabins: allowedCabins(cabins) }),
    maxPerSegment && say("policy.maxPerSegment", { cap: maxPerSegment }),
    ...(flights.longFlights ?? []).flatMap(longFlightRules),
    hotels.maxNightly && say("policy.maxNightly", { cap: hotels.maxNightly }),
    ...(hotels.cities ?? []).map(({ label, place, maxNightly: cap }) =>
      say("policy.cityCap", { city: label === place.name ? place : label, cap }),
    ),
    cars.classes && carRule(cars.classes),
    preferredCarriers && say("policy.preferredCarriers", { carriers: { any: preferredCarriers } }),
    blockedCarriers && say("policy.blockedCarriers", { carriers: { any: blockedCarriers } }),
    fareFamilies &&
      say("policy.fareFamilies", { families: { any: fareFamilies.map((f) => say(`word.${f}`)) } }),
    flights.advanceDays && say("policy.advanceDays", { days: flights.advanceDays }),
    flights.maxSeatFee &&
      say(flights.maxSeatFee.minor > 0 ? "policy.maxSeatFee" : "policy.freeSeats", {
        cap: flights.maxSeatFee,
      }),
    flights.maxPaidBags !== undefined && say("policy.maxPaidBags", { count: flights.maxPaidBags }),
    tripBudget && say("policy.tripBudget", { cap: tripBudget }),
    !personalTrips && say("policy.noPersonalTrips"),
  ].filter((statement) => typeof statement === "object");
  return statements.length > 0 ? statements : [say("policy.noCaps")];
}

function longFlightRules(rule: LongFlight): (Statement | undefined)[] {
  const { cabins, maxPerSegment: cap } = rule;
  const hours = Number((rule.fromMinutes / 60).toFixed(2));
  return [
    cabins && say("policy.longCabins", { hours, cabins: allowedCabins(cabins) }),
    cap && say("policy.longCap", { hours, cap }),
  ];
}

/** By the shorter list: the classes allowed, or those that are not. */
function carRule(allowed: CarClass[]): Statement {
  const barred = carClassSchema.options.filter((carClass) => !allowed.includes(carClass));
  const listed = barred.length > 0 && barred.length < allowed.length ? barred : allowed;
  const classes = { any: listed.map((carClass) => say(`carClass.${carClass}`)) };
  return say(listed === barred ? "policy.carsBarred" : "policy.carsAllowed", { classes });
}

export function allowedCabins(cabins: Cabin[] = []): Value {
  return { any: cabins.map((cabin) => say(`word.${cabin}`)) };
}

/** `stayAt` is where hotels were sought, since a city may have a cap of its own. */
export function withheldReason(rule: Rule, rules: Rulebook, stayAt?: Coordinates): Statement {
  const { cabins, maxPerSegment: fareCap, longFlights = [], advanceDays = 0 } = rules.flights;
  const nightlyCap = nightlyCapAt(stayAt, rules);
  if (rule === "cabin" && (!cabins || longFlights.some((it) => it.cabins))) {
    return say("withheld.cabinForLength");
  }
  if (rule === "fare_cap" && (!fareCap || longFlights.some((it) => it.maxPerSegment))) {
    return say("withheld.fareCapForLength");
  }
  if (rule === "nightly_cap" && !nightlyCap) return say("withheld.cityCap");
  return say(`withheld.${rule}`, {
    cabins: allowedCabins(cabins),
    fareCap: fareCap ?? "",
    nightlyCap: nightlyCap ?? "",
    days: advanceDays,
  });
}

/** A line a rule. */
export function describePolicy(
  rules: Rulebook,
  formatter: Formatter = formatterOfLocale("en-US"),
): string[] {
  return policyRules(rules).map((rule) => capitalized(formatter.write(rule)));
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
