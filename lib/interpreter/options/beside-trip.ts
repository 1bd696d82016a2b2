import type { Clause } from "./clauses";
import type { Heard } from "./heard";
import { limitsIn, type Setting } from "./limits";
import { cued, has, type Term } from "./terms";
import { hasField, isWaiver, narrowingsOf, waiversIn } from "./wishes";

/**
 * In a clause about the trip, takes out the conditions that only a filter can hold. That is what
 * keeps the town in "via Denver" from being read as a place to go.
 */
export function hearBesideTrip({ terms, isQuestion }: Clause, setting: Setting): Heard {
  if (isQuestion || has(terms, "past")) return { rest: terms };
  if (isWaiver(terms) || has(terms, "fine")) {
    const inForce = setting.context.plan.parts.flatMap(({ filters = [] }) => filters);
    const narrowings = waiversIn(terms, setting).filter((it) =>
      inForce.some(({ attribute }) => attribute === it.attribute),
    );
    return narrowings.length > 0 ? { narrowings } : { rest: terms };
  }
  const all = limitsIn(terms, setting);
  // A stop of some days is a visit.
  const isVisit = has(terms, "foreign") && has(terms, "of:stops") && !has(terms, "not", "avoid");
  const limits = all.filter((limit) => {
    const isImplied = all.some((other) => other.attribute === limit.attribute && hasField(other));
    return !isImplied && !(isVisit && limit.attribute === "via");
  });
  const gone = limits.flatMap(({ term }) => phraseAround(terms, term));
  return {
    narrowings: narrowingsOf(limits, terms, setting),
    rest: terms.filter((term) => !gone.includes(term)),
  };
}

function isOfCondition(term: Term | undefined): boolean {
  const isNoun =
    !!term?.cues.has("of:") && !cued(term, "of:departure", "of:arrival") && !term.money;
  const isBound = cued(term, "atMost", "below", "atLeast", "above", "too", "bothWays");
  return (
    isNoun || isBound || cued(term, "not", "avoid", "bad", "with", "a", "or", "airport", "center")
  );
}

/** A condition's own term, with the operators, negations and nouns that touch it. */
function phraseAround(terms: Term[], core: Term): Term[] {
  const isLink = (at: number, step: number): boolean => {
    const beyond = cued(terms[at + step], "the") ? terms[at + 2 * step] : terms[at + step];
    return cued(terms[at], "toward", "the", "filler") && isOfCondition(beyond);
  };
  const isTrailing = (at: number): boolean => {
    const isListed = cued(terms[at - 1], "or") && !!(terms[at]?.place ?? terms[at]?.airline);
    return (
      isListed ||
      isLink(at, 1) ||
      (isOfCondition(terms[at]) && !cued(terms[at], "not", "with", "a"))
    );
  };
  let [first, last] = [terms.indexOf(core), terms.indexOf(core)];
  while (isOfCondition(terms[first - 1]) || isLink(first - 1, -1)) first--;
  while (isTrailing(last + 1)) last++;
  return terms.slice(first, last + 1);
}
