import { type PolicyName, policyNamed } from "@/lib/policy/policies";
import { describePolicy } from "@/lib/replies/policy-words";
import type { Voice } from "@/lib/replies/voice";
import type { PolicyView } from "./schema";

export function policyView(name: PolicyName, voice: Voice): PolicyView {
  const policy = policyNamed(name);
  return { name, version: policy.version, rules: describePolicy(policy, voice) };
}
