import type { OptionRef } from "@/lib/commands/command";
import { unknownPart } from "@/lib/commands/planning";
import { superlative } from "@/lib/replies/attribute-words";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { WEIGHED } from "@/lib/shopping/ranking";
import { orderFor } from "@/lib/travel/attributes/facts";
import { subtract, sum } from "@/lib/travel/money";
import { findPart } from "@/lib/travel/plan";
import { choiceTap, differing, factsOf, numbered } from "../state/card-words";
import { cardsOf, cheapestOf } from "../state/cards";
import { cardsMeant, forEachPart, partInFocus } from "../state/references";
import type { PartCard, State } from "../state/state";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";
import { doing } from "./outcome";

/** Names the card that the ranking put first, and says what the ranking weighed. */
export const recommend: Handler<"recommend"> = (state, { kind, partId }, { isEdited }) => {
  if (partId && !findPart(state.plan, partId)) return unknownPart(partId);
  const work = (turn: Turn): undefined => void tellPicks(turn, { kind, partId, isPick: true });
  return isEdited ? { closing: work } : doing("resume", work);
};

function tellPicks(turn: Turn, ref: OptionRef): void {
  const { state } = turn;
  const picks = forEachPart(state, ref).flatMap((each) => cardsMeant(state, each, partInFocus));
  const [first] = picks;
  if (!first) turn.say(say("answer.noOptions"));
  for (const pick of picks) turn.say(...reasonsFor(state, pick));
  turn.update({ focusIds: picks.map(({ id }) => id) });
  if (first && picks.length === 1) turn.suggest(...choiceTap(state, first));
  if (!first || picks.length === 1) return;
  const totals = picks.map(({ offer }) => offer.price.total);
  turn.say(say("answer.picksTotal", { total: sum(totals, first.offer.price.total.currency) }));
  turn.suggest(say("tap.takePicks"), { type: "select", refs: [ref] });
}

function reasonsFor(state: State, pick: PartCard): Statement[] {
  const { kind, price } = pick.offer;
  const order = orderFor(state.searches[pick.partId]?.preference, kind);
  const named = { name: numbered(state, pick), price: price.total };
  if (order) return [say("answer.pickSorted", { ...named, superlative: superlative(order) })];

  const cheapest = cheapestOf(cardsOf(state, pick.partId)) ?? pick;
  const amount = subtract(price.total, cheapest.offer.price.total);
  const said = say("answer.pick", { ...named, kind });
  const own = factsOf(
    state,
    pick,
    WEIGHED[kind].filter((it) => it !== "redEye"),
  );
  const gains = differing([pick, cheapest], WEIGHED[kind]);
  if (amount.minor === 0) return [said, say("answer.pickIsCheapest", { facts: own })];
  const [facts, others] = [factsOf(state, pick, gains), factsOf(state, cheapest, gains)];
  return gains.length > 0 ? [said, say("answer.pickGains", { amount, facts, others })] : [said];
}
