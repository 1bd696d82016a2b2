import type { PolicyName } from "@/lib/policy/name";

/** The law treats a package bought for work differently from one bought for a holiday. */
export function purposeOf(policy: PolicyName): "business" | "leisure" {
  return policy === "corporate" ? "business" : "leisure";
}
