import corporate from "./files/corporate.json";
import leisure from "./files/leisure.json";
import { type Policy, policySchema } from "./format";

import type { PolicyName } from "./name";

export type { Policy, PolicyName };

const POLICIES: Record<PolicyName, Policy> = {
  corporate: policySchema.parse(corporate),
  leisure: policySchema.parse(leisure),
};

export function policyNamed(name: PolicyName): Policy {
  return POLICIES[name];
}
