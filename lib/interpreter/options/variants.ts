import type { OptionRef } from "@/lib/commands/command";
import type { Clause } from "./clauses";
import type { Heard } from "./heard";
import { limitsIn, type Setting } from "./limits";
import { adjectivesIn } from "./orders";
import { pointersIn } from "./pointers";
import { cued, has, type Term, valuesOf } from "./terms";

const VARIANTS = ["none", "outbound", "return", "fare", "room"] as const;

/** In "any other options coming home?", what there should be more of. */
function moreOf(term: Term): (typeof VARIANTS)[number][] {
  if (cued(term, "back")) return ["return"];
  if (cued(term, "of:room")) return ["room"];
  return cued(term, "of:fareFamily") ? ["fare"] : [];
}

/** "What other fares does the second one have?", "let me pick the return separately". */
export function variantsIn(
  { terms, isRemark }: Clause,
  setting: Setting,
  earlier: OptionRef[],
): Heard | undefined {
  const isAsking = has(
    terms,
    "seek",
    "other",
    "which",
    "asks",
    "asking",
    "tell",
    "compare",
    "more",
  );
  const askedBy = (term: Term): (typeof VARIANTS)[number][] => [
    ...valuesOf(term, "variants", VARIANTS),
    ...(isAsking ? valuesOf(term, "some", VARIANTS) : []),
    ...(has(terms, "more") ? moreOf(term) : []),
  ];
  const named = terms.flatMap(askedBy);
  const of = VARIANTS.find((it) => named.includes(it));
  if (!of || isRemark || has(terms, "not", "avoid", "bad")) return undefined;
  const kind = of === "room" ? "hotel" : "flight";
  if (of !== "none" && setting.context.shown.every(({ listing }) => listing.kind !== kind))
    return undefined;

  const rest = terms.filter((term) => askedBy(term).length === 0 && !cued(term, "other"));
  const [pointed] = pointersIn(rest, setting, false);
  // "Later returns" and "fares with a bag" are wishes, and "the fares on Friday" another search.
  const wishes = limitsIn(rest, setting).length + adjectivesIn(rest).length;
  const isOfTrip = rest.some((term) => term.weekday ?? cued(term, "foreign"));
  const isOfFact = rest.some(
    (term) => term.cues.has("of:") && !cued(term, "of:price", "of:departure"),
  );
  if (isOfTrip || (!pointed && (wishes > 0 || isOfFact))) return undefined;
  // "The rooms at Harbor Pine" names one hotel, where "rooms in Denver" asks for hotels.
  if (!pointed?.partId && rest.some(({ place }) => place) && !pointed?.where) return undefined;
  const ref = pointed ?? earlier[0];
  return { others: [{ type: "show_variants", of, ...(ref && { ref }) }] };
}
