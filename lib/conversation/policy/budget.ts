import { judgeTripBudget, type TripOverBudget } from "@/lib/booking/trip-budget";
import { overTripBudget } from "@/lib/policy/trip-budget";
import { say } from "@/lib/replies/statement";
import { sortBy } from "@/lib/shopping/ranking";
import { sum } from "@/lib/travel/money";
import { chosenBundleOf } from "../bundles/on-show";
import { cardsOf, isBooked, openKinds, selectedCards } from "../state";
import type { Turn } from "../turn/turn";
import { suggestWaysRound } from "./ways-round";

/** Whether what is chosen so far is more than the policy allows for one trip. */
export async function choiceOverBudget(turn: Turn): Promise<TripOverBudget | undefined> {
  const { scope, state, conversationId, policy } = turn;
  const listings = selectedCards(state).map(({ offer }) => offer);
  if (listings.length === 0 || isBooked(state)) return undefined;
  const bundle = chosenBundleOf(state);
  const totals = bundle ? [bundle.total] : listings.map(({ price }) => price.total);
  const parts = listings.map((listing) => ({ partId: `${listing.kind}-1`, listing }));
  return judgeTripBudget(scope, { conversationId, parts, totals }, policy);
}

/** True, after saying so and what would help, when the choices may not be quoted. */
export async function refuseOverBudget(turn: Turn): Promise<boolean> {
  const over = await choiceOverBudget(turn);
  turn.state.isOverBudget = over && true;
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
  for (const kind of openKinds(turn.state).slice(1)) {
    turn.suggest(say("tap.without", { kind }), { type: "remove", chip: kind });
  }
  return true;
}

function suggestCheapest(turn: Turn, { booked, budget }: TripOverBudget): void {
  const cheapest = openKinds(turn.state).flatMap(
    (kind) => sortBy(cardsOf(turn.state, kind), ({ offer }) => offer.price.total.minor)[0] ?? [],
  );
  const totals = cheapest.map(({ offer }) => offer.price.total);
  if (overTripBudget([...totals, ...booked], turn.policy)) return;
  const label = say("policy.tapCheapest", { total: sum(totals, budget.currency) });
  turn.suggest(label, { type: "select", optionIds: cheapest.map(({ id }) => id) });
}
