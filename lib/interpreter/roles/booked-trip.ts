import type { Command } from "@/lib/commands/command";
import type { Intent } from "../intent/intent";
import { type Message, says } from "./message";

/** Asking for a trip's papers, or reporting what an airline has done to it. */
export function bookedTripCommand(message: Message, { places }: Intent): Command | undefined {
  if (says(message, "act:handoff")) return undefined;
  // "A hotel in Rome, with an invoice" is a new trip too.
  const isPlanning = places.length >= 2 || (places.length > 0 && says(message, "product"));
  if (says(message, "act:documents") && !isPlanning) return { type: "ask_documents" };
  const isReport = says(message, "act:disrupted") && says(message, "product", "act:trip_status");
  // "I want my flight cancelled" is a wish, and a whole route is a new trip.
  const wantsMore = says(message, "want", "act:cancel_trip") || places.length >= 2;
  return isReport && !wantsMore ? { type: "ask_booking", isReport: true } : undefined;
}
