import type { Policy } from "@/lib/policy/policies";
import { describePolicy } from "@/lib/replies/policy-words";
import type { Voice } from "@/lib/replies/voice";
import type { PolicyView } from "./schema";

export function policyView(policy: Policy, voice: Voice): PolicyView {
  return { name: policy.name, version: policy.version, rules: describePolicy(policy, voice) };
}
