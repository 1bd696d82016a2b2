import type { ReactNode } from "react";
import { type Role, roleSchema } from "@/lib/accounts/account-schema";

export const ROLE_NAMES: Record<Role, string> = {
  traveler: "Traveler",
  agent: "Agent",
  admin: "Admin",
};

export function RoleOptions(): ReactNode {
  return roleSchema.options.map((role) => (
    <option key={role} value={role}>
      {ROLE_NAMES[role]}
    </option>
  ));
}
