import { applyPolicy } from "@/lib/policy/gate";
import type { Policy } from "@/lib/policy/policies";
import type { Rule } from "@/lib/policy/schema/rule";
import { withheldReason } from "@/lib/replies/policy-words";
import type { Statement } from "@/lib/replies/statement";
import type { Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import { offerWithPicks } from "./extras";
import { isBooked } from "./phase";
import { anchorOf } from "./searches";
import type { PartCard, State } from "./state";

// Cards passed the policy gate when they were made, but rules change and exceptions expire.

export type Barred = { card: PartCard; rule: Rule; isChosen: boolean };

export function barredCards(state: State, policy: Policy): Barred[] {
  if (isBooked(state)) return [];
  return Object.values(state.searches).flatMap(({ results: { cards }, selectedId }) => {
    const offers = cards.map((card) => offerWithPicks(state, card));
    const { withheld } = applyPolicy(offers, policy);
    return cards.flatMap((card, at) => {
      const rule = withheld.find(({ offer }) => offer === offers[at])?.rule;
      return rule ? { card, rule, isChosen: selectedId === card.id } : [];
    });
  });
}

/** The searches with those cards counted among the withheld, and due to be refreshed. */
export function searchesWithout({ searches }: State, barred: Barred[]): State["searches"] {
  const left = { ...searches };
  for (const { card, rule, isChosen } of barred) {
    const search = left[card.partId];
    if (!search) continue;
    const { cards, withheld } = search.results;
    const count = (withheld.find((group) => group.rule === rule)?.count ?? 0) + 1;
    const results = {
      ...search.results,
      cards: cards.filter(({ id }) => id !== card.id),
      withheld: [{ rule, count }, ...withheld.filter((group) => group.rule !== rule)],
    };
    const selectedId = isChosen ? undefined : search.selectedId;
    left[card.partId] = { ...search, searchedFor: "", selectedId, results };
  }
  return left;
}

/** Why an offer for a part was withheld, with the cap of that part's own city. */
export function reasonFor(rule: Rule, policy: Policy, plan: Plan, partId: string): Statement {
  return withheldReason(rule, policy, anchorOf(plan, findPart(plan, partId))?.location);
}
