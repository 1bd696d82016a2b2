import { z } from "zod";
import type { Allowed } from "@/lib/policy/gate";
import type { Found } from "@/lib/suppliers/outcomes";
import { type Offer, offerSchema } from "@/lib/travel/offer";
import { instantSchema } from "@/lib/travel/time";
import { callSupplier, type SearchContext } from "./search-context";

const [flight, hotel, car] = offerSchema.options;
const vouched = { verifiedAt: instantSchema };

/**
 * An offer that its supplier vouched for, and that passed policy at the price it then gave.
 * Only this gate makes one; the schema is exported to read back what the gate made.
 */
export const verifiedOfferSchema = z
  .discriminatedUnion("kind", [flight.extend(vouched), hotel.extend(vouched), car.extend(vouched)])
  .brand<"verified">();
export type VerifiedOffer = z.infer<typeof verifiedOfferSchema>;

/** An offer, and when its supplier last vouched for it, if ever. */
export type Candidate<O extends Offer> = O & { verifiedAt?: string };

type Verification<O extends Offer> =
  { kind: "vouched"; offers: Candidate<O>[] } | { kind: "unknown_property" | "failed" };

/** Asks the supplier what it sells, right now, in this offer's place. That may be nothing. */
export async function verify<O extends Offer>(
  context: SearchContext,
  offer: O,
  check: (offer: O) => Promise<Found<O[]>>,
): Promise<Verification<O>> {
  const about = { supplier: offer.supplier, op: `${offer.kind}.verify` };
  const found = await callSupplier(context, about, () => check(offer));
  if (found.kind !== "ok") return { kind: found.kind };
  const verifiedAt = context.scope.clock.now().toISOString();
  return { kind: "vouched", offers: found.value.map((fresh) => ({ ...fresh, verifiedAt })) };
}

/** The only way to a screen: through both gates. Null for an offer that nobody vouched for. */
export function admit(offer: Allowed<Candidate<Offer>>): VerifiedOffer | null {
  return offer.verifiedAt ? verifiedOfferSchema.parse(offer) : null;
}
