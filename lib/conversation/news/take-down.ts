import type { TurnInput } from "@/lib/commands/action";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import { choiceOverBudget } from "../checkout/trip-budget";
import type { Barred } from "../state/barred";
import { barredCards, reasonFor, searchesWithout } from "../state/barred";
import { cardsOf } from "../state/cards";
import { isBooked } from "../state/phase";
import { takeStep } from "../steps/next-step";
import { isBookingUnderWay, policyEntry } from "../turn/booking";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";

type TakenDown = { barred: Barred[]; isQuoteStopped: boolean };

/** Removes whatever the policy in force no longer allows, and says so. Nothing, if all is well. */
export async function takeDown(turn: Turn): Promise<TakenDown | undefined> {
  const { state, policy } = turn;
  const barred = barredCards(state, policy);
  const isSwitched = state.policy !== policy.name;
  const isOverBudget = !!state.quotedFor && !!(await choiceOverBudget(turn));
  if (barred.length === 0 && !isSwitched && !isOverBudget) return undefined;
  // A confirmed quote is the booking's to judge, which it does before any money moves.
  if (await isBookingUnderWay(turn)) return undefined;

  turn.audit(policyEntry(policy));
  if (isSwitched && !isBooked(state)) {
    turn.add(say(policy.isMember ? "policy.personalBarred" : "policy.membersOnly"));
  }
  const isQuoteStopped = isOverBudget || (!!state.quotedFor && barred.some((it) => it.isChosen));
  tell(turn, barred, isQuoteStopped);
  turn.update({
    policy: policy.name,
    searches: searchesWithout(state, barred),
    isUnquotable: isOverBudget || undefined,
  });
  if (isQuoteStopped) withdrawQuote(turn);
  return { barred, isQuoteStopped };
}

function tell(turn: Turn, barred: Barred[], isQuoteStopped: boolean): void {
  const { state, policy } = turn;
  const others = barred.filter(({ isChosen }) => !isChosen);
  const reasonOf = ({ card, rule }: Barred): Statement =>
    reasonFor(rule, policy, state.plan, card.partId);
  const reasons = { each: [...new Set(others.map((it) => turn.formatter.write(reasonOf(it))))] };
  turn.add(
    ...barred
      .filter(({ isChosen }) => isChosen)
      .map((it) => say("policy.choiceLost", { name: nameOf(it.card.offer), reason: reasonOf(it) })),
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
  const { barred = [], isQuoteStopped } = (await takeDown(turn)) ?? {};
  const sent = action?.type === "commands" ? action.commands : [action];
  const chosenIds = sent.flatMap(
    (command) => (command?.type === "select" && command.optionIds) || [],
  );
  const isOvertaken =
    (action?.type === "confirm" && isQuoteStopped) ||
    barred.some(({ card }) => chosenIds.includes(card.id));
  if (isOvertaken) await takeStep(turn, "search");
  else if (barred.some(({ card }) => cardsOf(turn.state, card.partId).length === 0)) {
    turn.suggest(say("policy.tapShowAllowed"), { type: "retry_search" });
  }
  return !!isOvertaken;
}
