import type { CommandOf } from "@/lib/commands/command";
import { unknownPart } from "@/lib/commands/planning";
import { refuse } from "@/lib/commands/refusal";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import type { Variants } from "@/lib/shopping/variants";
import { hasLaterLeg, variantsOf } from "@/lib/shopping/variants";
import { findPart } from "@/lib/travel/plan";
import { refreshResults } from "../search/refresh-results";
import { report } from "../search/report";
import { numbered } from "../state/card-words";
import { cardsOf, openParts } from "../state/cards";
import { cardsMeant, partInFocus, partMeant } from "../state/references";
import type { PartCard, State } from "../state/state";
import type { Next, Turn } from "../turn/turn";
import type { Handler, Outcome } from "./outcome";
import { aside } from "./outcome";

// Outbound and then return, a flight's fares, a hotel's rooms. None costs a new search.

const MAX_TAPS = 3;

type Asked = CommandOf<"show_variants">;

export const showVariants: Handler<"show_variants"> = (state, asked, { isEdited }) => {
  const { optionIds, ref } = asked;
  if (ref?.partId && !findPart(state.plan, ref.partId)) return unknownPart(ref.partId);
  const card = cardsOf(state).find(({ id }) => optionIds?.includes(id));
  if (optionIds && (!card || card.offer.kind !== (kindFor(asked) ?? card.offer.kind)))
    return refuse("unknown_option", `optionIds: No option on show has that id and ${asked.of}s.`);
  // Beside edits, it is of the cards that they bring.
  if (isEdited) return { closing: async (turn) => void (await answer(turn, asked)) };
  return cardsOf(state).length === 0
    ? aside(say("answer.noOptions"))
    : { effect: (turn) => answer(turn, asked) };
};

/** Words that take an outbound flight lead on to its returns. Undefined for any other card. */
export function nextLegOf(state: State, card: PartCard): Outcome | undefined {
  const { variants } = state.searches[card.partId]?.results ?? {};
  if (!variants || !hasLaterLeg(variants, card.offer)) return undefined;
  const next = variantsOf(card.offer, variants.fixed.length + 1);
  return { effect: (turn) => open(turn, card.partId, next) };
}

function kindFor({ of }: Asked): "flight" | "hotel" | undefined {
  if (of === "none") return undefined;
  return of === "room" ? "hotel" : "flight";
}

function cardsAsked(state: State, asked: Asked): PartCard[] {
  const { optionIds, of } = asked;
  if (optionIds) return cardsOf(state).filter(({ id }) => optionIds.includes(id));
  const withVariants = openParts(state).find(({ id }) => state.searches[id]?.results.variants);
  const ref = { ...asked.ref, kind: kindFor(asked) ?? asked.ref?.kind ?? withVariants?.kind };
  const isOfList = of === "none" || of === "outbound";
  const cards = isOfList
    ? cardsOf(state, partMeant(state, ref, partInFocus) ?? "none")
    : cardsMeant(state, ref, partInFocus);
  return cards.filter(({ offer }) => offer.kind === (ref.kind ?? offer.kind));
}

async function answer(turn: Turn, asked: Asked): Promise<Next> {
  const { of } = asked;
  const cards = cardsAsked(turn.state, asked);
  const [card] = cards;
  if (!card) return tell(turn, "answer.noSuchOption");
  const { partId, offer } = card;
  if (of === "none") return open(turn, partId, null);
  const legs = offer.kind === "flight" ? offer.slices.length : 0;
  const isByLeg = of === "outbound" || of === "return";
  if (isByLeg && legs < 2) return tell(turn, "variants.oneWay");

  const current = turn.state.searches[partId]?.results.variants;
  const nextLeg = current?.of === "leg" ? Math.min(current.fixed.length + 1, legs - 1) : 1;
  const leg = { outbound: 0, return: nextLeg, fare: undefined, room: undefined }[of];
  const meant = new Set(cards.map((it) => digestOf(variantsOf(it.offer, leg).fixed)));
  if (meant.size === 1) return open(turn, partId, variantsOf(offer, leg));
  // Which returns there are depends on the way out.
  if (isByLeg) return open(turn, partId, variantsOf(offer, 0));
  turn.say(say("ask.whichOption"));
  for (const each of cards.slice(0, MAX_TAPS)) {
    const label = say("variants.tapOpen", { of, name: numbered(turn.state, each) });
    turn.suggest(label, { type: "show_variants", of, optionIds: [each.id] });
  }
  return "done";
}

function tell(turn: Turn, key: "answer.noSuchOption" | "variants.oneWay"): Next {
  turn.say(say(key));
  return "resume";
}

async function open(turn: Turn, partId: string, variants: Variants | null): Promise<Next> {
  const refreshed = await refreshResults(turn, { [partId]: { variants } });
  report(turn, refreshed);
  turn.update({ reopenedPartId: partId, isSettled: false, focusIds: [] });
  const isChoiceLost = refreshed.some(({ choice }) => choice && choice.now?.id !== choice.was.id);
  return isChoiceLost || !variants ? "review" : "done";
}
