import { digestOf } from "@/lib/platform/digest";
import type { Instant } from "@/lib/travel/time";
import { DEFAULT_RULES } from "./default-rules";
import type { Waiver } from "./exceptions/schema";
import type { ExceptionSummary } from "./exceptions/summary";
import type { PolicyName } from "./name";
import { type Rulebook, versionOf } from "./schema/rulebook";

export type { PolicyName };

/** The rules as they bear on one conversation at one moment. */
export type Policy = Rulebook & {
  name: PolicyName;
  /** False for the public, who get neither the organization's rules nor its negotiated rates. */
  isMember: boolean;
  /** That of the rules, then after a plus sign that of any exceptions in force. */
  version: string;
  /** The moment from which advance purchase is counted. */
  at: Instant;
  /** The exceptions in force. */
  waivers: Waiver[];
  /** Every exception that the conversation has asked for, oldest first. */
  requests: ExceptionSummary[];
};

/** What each position of the Business and Personal switch puts in force. */
export type Policies = Record<PolicyName, Policy>;

type Exceptions = Pick<Policy, "waivers" | "requests">;

const NO_RULES: Rulebook = { flights: {}, hotels: {}, cars: {}, personalTrips: true };
const NO_EXCEPTIONS: Exceptions = { waivers: [], requests: [] };

/** Where personal trips are not allowed, asking for one gets the business rules all the same. */
export function policiesOf(
  rules: Rulebook,
  now: Date,
  { waivers, requests }: Exceptions = NO_EXCEPTIONS,
): Policies {
  const at = now.toISOString();
  const version = versionOf(rules) + (waivers[0] ? `+${digestOf(waivers).slice(0, 4)}` : "");
  const corporate: Policy = {
    ...rules,
    name: "corporate",
    isMember: true,
    version,
    at,
    waivers,
    requests,
  };
  if (!rules.personalTrips) return { corporate, leisure: corporate };
  return { corporate, leisure: { ...publicPolicies(now).leisure, isMember: true, requests } };
}

/** Every trip of someone who is no member is a personal one. */
export function publicPolicies(now: Date): Policies {
  const leisure: Policy = {
    ...NO_RULES,
    ...NO_EXCEPTIONS,
    name: "leisure",
    isMember: false,
    version: versionOf(NO_RULES),
    at: now.toISOString(),
  };
  return { corporate: leisure, leisure };
}

/** The default rules, for code that has no organization at hand. */
export function policyNamed(name: PolicyName): Policy {
  return policiesOf(DEFAULT_RULES, new Date())[name];
}
