import type { Policy } from "@/lib/policy/policies";
import type { Rule } from "@/lib/policy/rules";
import { type CarClass, carClassSchema } from "@/lib/travel/offer";
import { type Statement, say, type Value } from "./statement";
import { type Voice, voiceOfLocale } from "./voice";

export function policyRules({
  flights,
  hotels,
  cars,
}: Pick<Policy, "flights" | "hotels" | "cars">): Statement[] {
  const { cabins, fareFamilies, maxPerSegment, preferredCarriers } = flights;
  const rules = [
    cabins && say("policy.cabins", { cabins: allowedCabins({ flights }) }),
    maxPerSegment && say("policy.maxPerSegment", { cap: maxPerSegment }),
    hotels.maxNightly && say("policy.maxNightly", { cap: hotels.maxNightly }),
    cars.classes && carRule(cars.classes),
    preferredCarriers && say("policy.preferredCarriers", { carriers: { any: preferredCarriers } }),
    fareFamilies &&
      say("policy.fareFamilies", { families: { any: fareFamilies.map((f) => say(`word.${f}`)) } }),
  ].filter((rule) => rule !== undefined);
  return rules.length > 0 ? rules : [say("policy.noCaps")];
}

/** By the shorter list: the classes allowed, or those that are not. */
function carRule(allowed: CarClass[]): Statement {
  const barred = carClassSchema.options.filter((carClass) => !allowed.includes(carClass));
  const listed = barred.length > 0 && barred.length < allowed.length ? barred : allowed;
  const classes = { any: listed.map((carClass) => say(`carClass.${carClass}`)) };
  return say(listed === barred ? "policy.carsBarred" : "policy.carsAllowed", { classes });
}

export function allowedCabins({ flights }: Pick<Policy, "flights">): Value {
  return { any: (flights.cabins ?? []).map((cabin) => say(`word.${cabin}`)) };
}

export function withheldReason(rule: Rule, policy: Policy): Statement {
  return say(`withheld.${rule}`, {
    cabins: allowedCabins(policy),
    fareCap: policy.flights.maxPerSegment ?? "",
    nightlyCap: policy.hotels.maxNightly ?? "",
  });
}

/** A line a rule. */
export function describePolicy(
  policy: Pick<Policy, "flights" | "hotels" | "cars">,
  voice: Voice = voiceOfLocale("en-US"),
): string[] {
  return policyRules(policy).map((rule) => capitalized(voice.write(rule)));
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
