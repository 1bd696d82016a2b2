import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import { applyProducts } from "../../apply/products";
import { intentTo } from "../../intent/intent";
import { cued } from "../../options/terms";
import type { Aspect, Claim } from "./aspect";
import { by, grounds } from "./aspect";

// Whether a flight, a hotel or a car is added or dropped.

export function productClaim(kind: Kind, isAdded: boolean): Claim {
  const change = isAdded ? { products: [kind] } : { droppedProducts: [kind] };
  return {
    key: isAdded ? "add" : "drop",
    edit: (draft) => applyProducts(draft, { ...intentTo(), ...change }),
  };
}

export const products = kindSchema.options.map(
  (kind): Aspect => ({
    name: kind,
    family: "trip",
    claimOf({ before, after }) {
      const [had, has] = [!!firstPart(before, kind), !!firstPart(after, kind)];
      return had === has ? undefined : productClaim(kind, has);
    },
    candidates({ context, terms, whole, around }) {
      const { plan, phase } = context;
      const isAdded = !firstPart(plan, kind);
      // A booked part is not dropped but cancelled.
      if (!isAdded && (phase === "booked" || plan.parts.length === 1)) return [];
      const claim = productClaim(kind, isAdded);
      const worded = by(whole, `${claim.key} product`, `${claim.key} ${kind}`, `about ${kind}`);
      const named = terms.filter((term) => cued(term, `kind:${kind}`));
      return [
        worded,
        ...named.map((it) => grounds(worded, by(around(it), `${claim.key} named`))),
      ].map((why) => ({ ...claim, ...why }));
    },
  }),
);
