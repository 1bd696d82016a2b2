import { applyPolicy } from "@/lib/policy/gate";
import type { Policy } from "@/lib/policy/policies";
import type { Rule } from "@/lib/policy/rules";
import { withheldReason } from "@/lib/replies/policy-words";
import type { Statement } from "@/lib/replies/statement";
import type { Card } from "@/lib/shopping/search-results";
import { anchorOf } from "../planning/orders";
import { cardsOf, isBooked, openKinds, type PartSearch, type State } from "../state";

// Pure: cards passed the gate when they were made, but rules change and exceptions expire.

export type Barred = { card: Card; rule: Rule; isChosen: boolean };

export function barredCards(state: State, policy: Policy): Barred[] {
  if (isBooked(state)) return [];
  return openKinds(state).flatMap((kind) => {
    const cards = cardsOf(state, kind);
    const { withheld } = applyPolicy(
      cards.map(({ offer }) => offer),
      policy,
    );
    return cards.flatMap((card) => {
      const rule = withheld.find(({ offer }) => offer === card.offer)?.rule;
      return rule ? { card, rule, isChosen: state.aisles[kind]?.selectedId === card.id } : [];
    });
  });
}

/** The aisles with those cards counted among the withheld, and due to be stocked again. */
export function aislesWithout({ aisles }: State, barred: Barred[]): State["aisles"] {
  const left = { ...aisles };
  for (const { card, rule, isChosen } of barred) {
    const aisle = left[card.offer.kind];
    if (aisle)
      left[card.offer.kind] = {
        ...aisle,
        stockedFor: "",
        selectedId: isChosen ? undefined : aisle.selectedId,
        shelf: shelfWithout(aisle, card, rule),
      };
  }
  return left;
}

function shelfWithout({ shelf }: PartSearch, card: Card, rule: Rule): PartSearch["shelf"] {
  const count = (shelf.withheld.find((group) => group.rule === rule)?.count ?? 0) + 1;
  return {
    ...shelf,
    cards: shelf.cards.filter(({ id }) => id !== card.id),
    withheld: [{ rule, count }, ...shelf.withheld.filter((group) => group.rule !== rule)],
  };
}

/** Why an offer was withheld, with the cap of the city that the traveler is looking in. */
export function reasonFor(rule: Rule, policy: Policy, state: State): Statement {
  return withheldReason(rule, policy, anchorOf(state)?.location);
}
