import { judgeTripBudget, type TripOverBudget } from "@/lib/booking/trip/budget";
import { overTripBudget } from "@/lib/policy/trip-budget";
import { say } from "@/lib/replies/statement";
import type { Money } from "@/lib/travel/money";
import { sum, times } from "@/lib/travel/money";
import { findPart } from "@/lib/travel/plan";
import { suggestGoingWithout } from "../search/explain-no-results";
import { suggestWaysRound } from "../search/policy-taps";
import { bookedPlanOf } from "../state/booked-plans";
import { chosenBundleOf } from "../state/bundles";
import { cardsOf, cheapestOf, openParts, selectedCards } from "../state/cards";
import { offerWithPicks } from "../state/extras";
import { isBooked, journeyInHand } from "../state/phase";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";

/** Whether what is chosen so far is more than the policy allows for one trip. */
export async function choiceOverBudget(turn: Turn): Promise<TripOverBudget | undefined> {
  const { scope, state, conversationId, policy } = turn;
  const parts = selectedCards(state).map(({ partId, offer }) => ({ partId, listing: offer }));
  if (parts.length === 0 || isBooked(state)) return undefined;
  const journeyId = journeyInHand(state);
  const booked = bookedPlanOf(state, journeyId)?.plan.parts ?? [];
  const replaces = booked
    .filter(({ id }) => !findPart(state.plan, id))
    .map(({ id }) => ({ partId: id }));
  const purchase = { conversationId, journeyId, replaces, parts, totals: chosenTotals(state) };
  return judgeTripBudget(scope, purchase, policy);
}

/** What the choices so far cost, with their seats and bags and less a package's saving. */
export function chosenTotals(state: State): Money[] {
  const bundle = chosenBundleOf(state);
  const totals = selectedCards(state).map((card) => offerWithPicks(state, card).price.total);
  return bundle?.saving ? [...totals, times(bundle.saving, -1)] : totals;
}

/** True, after saying so and what would help, when the choices may not be quoted. */
export async function refuseOverBudget(turn: Turn): Promise<boolean> {
  const over = await choiceOverBudget(turn);
  turn.update({ isUnquotable: over && true });
  if (!over) return false;
  const { total, budget, excess, booked } = over;
  const reasons = [excess ? "trip_budget" : "unknown_exchange_rate"];
  turn.audit({
    type: "node_verdict",
    data: { node: "policy_gate", verdict: "blocked", policyVersion: turn.policy.version, reasons },
  });
  turn.say(
    excess
      ? say("policy.overBudget", { total, budget, excess })
      : say("policy.budgetUnknown", { budget }),
    excess &&
      booked.length > 0 &&
      say("policy.countsBooked", { amount: sum(booked, budget.currency) }),
    say("policy.helpBudget"),
  );
  suggestCheapest(turn, over);
  suggestWaysRound(turn, "trip");
  for (const part of openParts(turn.state).slice(1)) suggestGoingWithout(turn, part);
  return true;
}

function suggestCheapest(turn: Turn, { booked, budget }: TripOverBudget): void {
  const cheapest = openParts(turn.state).flatMap(
    ({ id }) => cheapestOf(cardsOf(turn.state, id)) ?? [],
  );
  const totals = cheapest.map(({ offer }) => offer.price.total);
  if (overTripBudget([...totals, ...booked], turn.policy)) return;
  const label = say("policy.tapCheapest", { total: sum(totals, budget.currency) });
  turn.suggest(label, { type: "select", optionIds: cheapest.map(({ id }) => id) });
}
