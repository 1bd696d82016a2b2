import type { Instant } from "@/lib/travel/time";
import corporate from "./files/corporate.json";
import { policySchema } from "./format";
import type { PolicyName } from "./name";
import { type Rulebook, versionOf } from "./rulebook";

export type { PolicyName };

/** The rules as they bear on one conversation at one moment. */
export type Policy = Rulebook & {
  name: PolicyName;
  version: string;
  /** The moment from which advance purchase is counted. */
  at: Instant;
};

/** What each position of the Business and Personal switch puts in force. */
export type Policies = Record<PolicyName, Policy>;

const { flights, hotels, cars } = policySchema.parse(corporate);

/** In force until an organization saves rules of its own. */
export const DEFAULT_RULES: Rulebook = { flights, hotels, cars, personalTrips: true };

const NO_RULES: Rulebook = { flights: {}, hotels: {}, cars: {}, personalTrips: true };

/** Where personal trips are not allowed, asking for one gets the business rules all the same. */
export function policiesOf(rules: Rulebook, now: Date): Policies {
  const at = now.toISOString();
  const business: Policy = { ...rules, name: "corporate", version: versionOf(rules), at };
  const personal: Policy = { ...NO_RULES, name: "leisure", version: versionOf(NO_RULES), at };
  return { corporate: business, leisure: rules.personalTrips ? personal : business };
}

/** The default rules, for code that has no organization at hand. */
export function policyNamed(name: PolicyName): Policy {
  return policiesOf(DEFAULT_RULES, new Date())[name];
}
