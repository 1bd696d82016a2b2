import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { TurnInput } from "../action";
import { isBookingUnderWay } from "../checkout/booked-trip";
import { withdrawQuote } from "../checkout/withdraw";
import { advance } from "../planning/advance";
import { policyEntry } from "../start-conversation";
import { cardsOf, isBooked } from "../state";
import type { Turn } from "../turn/turn";
import { aislesWithout, type Barred, barredCards, reasonFor } from "./barred";
import { choiceOverBudget } from "./budget";

type TakenDown = { barred: Barred[]; isQuoteStopped: boolean };

/** Removes whatever the policy in force no longer allows, and says so. Nothing, if all is well. */
export async function takeDown(turn: Turn): Promise<TakenDown | undefined> {
  const { state, policy } = turn;
  const barred = barredCards(state, policy);
  const isPersonalBarred = state.policy !== policy.name;
  const isOverBudget = !!state.quotedFor && !!(await choiceOverBudget(turn));
  if (barred.length === 0 && !isPersonalBarred && !isOverBudget) return undefined;
  // A confirmed quote is the booking's to judge, which it does before any money moves.
  if (await isBookingUnderWay(turn)) return undefined;

  state.policy = policy.name;
  turn.audit(policyEntry(policy));
  if (isPersonalBarred && !isBooked(state)) turn.add(say("policy.personalBarred"));
  const isQuoteStopped = isOverBudget || (!!state.quotedFor && barred.some((it) => it.isChosen));
  tell(turn, barred, isQuoteStopped);
  state.aisles = aislesWithout(state, barred);
  state.isOverBudget = isOverBudget || undefined;
  if (isQuoteStopped) withdrawQuote(turn);
  return { barred, isQuoteStopped };
}

function tell(turn: Turn, barred: Barred[], isQuoteStopped: boolean): void {
  const { state, policy } = turn;
  const others = barred.filter(({ isChosen }) => !isChosen);
  const rules = [...new Set(others.map(({ rule }) => rule))];
  const reasons = { each: rules.map((rule) => reasonFor(rule, policy, state)) };
  turn.add(
    ...barred
      .filter(({ isChosen }) => isChosen)
      .map(({ card, rule }) =>
        say("policy.choiceLost", {
          name: nameOf(card.offer),
          reason: reasonFor(rule, policy, state),
        }),
      ),
    isQuoteStopped && say("policy.quoteStopped"),
    others.length > 0 && say("policy.takenDown", { count: others.length, reasons }),
  );
  if (barred.length === 0) return;
  turn.audit({
    type: "node_verdict",
    data: {
      node: "policy_gate",
      verdict: "blocked",
      policyVersion: policy.version,
      counts: { withheld: barred.length },
      reasons: [...new Set(barred.map(({ rule }) => rule))],
    },
  });
}

/**
 * Opens every turn, since nothing else guarantees that the conversation has heard of a change.
 * True when the turn is thereby answered: it chose or confirmed what is no longer allowed.
 */
export async function catchUpWithPolicy(turn: Turn, input: TurnInput): Promise<boolean> {
  const action = "action" in input ? input.action : undefined;
  if (action) turn.state.awaitsReasonFor = undefined;
  const { barred = [], isQuoteStopped } = (await takeDown(turn)) ?? {};
  const isOvertaken =
    (action?.type === "confirm" && isQuoteStopped) ||
    (action?.type === "select" && barred.some(({ card }) => action.optionIds.includes(card.id)));
  if (isOvertaken) await advance(turn);
  else if (barred.some(({ card }) => cardsOf(turn.state, card.offer.kind).length === 0)) {
    turn.suggest(say("policy.tapShowAllowed"), { type: "retry_search" });
  }
  return !!isOvertaken;
}
