import { z } from "zod";
import type { Kind } from "./offer";

// What a traveler asks of an airline, a hotel or a rental firm. None of it is ever confirmed.

export const requestTypeSchema = z.enum([
  ...(["wheelchair", "low_vision", "hard_of_hearing", "service_animal", "pet"] as const),
  ...(["bassinet", "crib", "late_arrival", "early_check_in", "child_seat"] as const),
]);
export type RequestType = z.infer<typeof requestTypeSchema>;

export const specialRequestSchema = z.object({
  type: requestTypeSchema,
  /** Whom it is for, as a place in the party from 0. The first traveler if absent. */
  traveler: z.number().int().min(0).max(17).optional(),
});
export type SpecialRequest = z.infer<typeof specialRequestSchema>;

/** A request as one order carries it. A meal is the manifest's, which says whose and which. */
export const orderRequestSchema = specialRequestSchema.extend({
  type: z.enum([...requestTypeSchema.options, "meal"]),
  /** False where the supplier takes no such request, so that a person has to make it. */
  isSent: z.boolean(),
});
export type OrderRequest = z.infer<typeof orderRequestSchema>;

/** The kinds of part that each request is made of. */
export const REQUEST_KINDS: Record<RequestType, [Kind, ...Kind[]]> = {
  wheelchair: ["flight"],
  low_vision: ["flight"],
  hard_of_hearing: ["flight"],
  service_animal: ["flight", "hotel"],
  pet: ["flight", "hotel"],
  bassinet: ["flight"],
  crib: ["hotel"],
  late_arrival: ["hotel"],
  early_check_in: ["hotel"],
  child_seat: ["car"],
};

/** An airline meets one named traveler with these, so it matters whom they are for. */
export function isAssistance(type: OrderRequest["type"]): boolean {
  return type === "wheelchair" || type === "low_vision" || type === "hard_of_hearing";
}
