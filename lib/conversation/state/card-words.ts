import type { Action } from "@/lib/commands/action";
import { digestOf } from "@/lib/platform/digest";
import { factPhrase, NOT_SAID } from "@/lib/replies/attribute-words";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { Attribute, WhichLeg } from "@/lib/travel/attribute";
import { appliesTo } from "@/lib/travel/attributes/table";
import { nameOf } from "@/lib/travel/offer";
import type { Landmark } from "@/lib/travel/place";
import { findPart } from "@/lib/travel/plan";
import { cardsOf } from "./cards";
import { anchorOf } from "./searches";
import type { PartCard, State } from "./state";

/** "Harbor Pine Inn (no. 2)". */
export function numbered(state: State, { id, partId, offer }: PartCard): Statement {
  const position = cardsOf(state, partId).findIndex((card) => card.id === id) + 1;
  return say("answer.numbered", { position, name: nameOf(offer) });
}

/** What an answer is about: one leg, or the way to a landmark. */
export type Viewpoint = { leg?: WhichLeg; landmark?: Landmark };

/** Those facts of a card that its supplier gives, or else that it gives none. */
export function factsOf(
  state: State,
  card: PartCard,
  attributes: Attribute[],
  { leg, landmark }: Viewpoint = {},
): Value {
  const center = anchorOf(state.plan, findPart(state.plan, card.partId));
  const anchor =
    landmark ?? (center?.isLandmark ? center : say("word.center", { place: center ?? "" }));
  const known = attributes
    .filter((attribute) => appliesTo(attribute, card.offer.kind))
    .map((attribute) => factPhrase(card, attribute, { leg, anchor }))
    .filter((fact) => fact !== NOT_SAID);
  return known.length > 0 ? { each: known } : NOT_SAID;
}

/** Those of the attributes in which the cards are not all alike. */
export function differing(cards: PartCard[], attributes: Attribute[]): Attribute[] {
  return attributes.filter(
    (attribute) => new Set(cards.map((card) => digestOf(factPhrase(card, attribute)))).size > 1,
  );
}

/** A tap that chooses the card. */
export function choiceTap(state: State, card: PartCard): [label: Value, action: Action] {
  return [
    say("tap.choose", { name: numbered(state, card) }),
    { type: "select", optionIds: [card.id] },
  ];
}
