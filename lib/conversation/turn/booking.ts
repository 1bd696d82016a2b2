import type { AuditEntry } from "@/lib/audit/entry";
import { currentBooking } from "@/lib/booking/trip/current-booking";
import type { Policy } from "@/lib/policy/policies";
import { isInProgress } from "../state/phase";
import type { Turn } from "./turn";

// What a turn reads of the conversation's bookings.

export async function isBookingUnderWay({ scope, conversationId }: Turn): Promise<boolean> {
  return isInProgress(await currentBooking(scope.db, conversationId));
}

export function policyEntry({ name, version }: Policy): AuditEntry {
  return { type: "policy_applied", data: { policy: name, version } };
}
