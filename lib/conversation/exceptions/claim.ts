import { rulesAskedFor } from "@/lib/policy/exceptions/schema";
import type { About } from "@/lib/policy/exceptions/summary";
import { policyRules } from "@/lib/replies/policy-words";
import { type Statement, say } from "@/lib/replies/statement";
import { type Money, subtract } from "@/lib/travel/money";
import { type Kind, type Listing, nameOf, nightlyOf } from "@/lib/travel/offer";
import { limitIn } from "../planning/orders";
import { reasonFor } from "../policy/barred";
import { refuseOverBudget } from "../policy/budget";
import { resume } from "../responding/moves";
import { openKinds } from "../state";
import type { Turn } from "../turn/turn";
import { capOf, cheapestCard, whatIsAsked } from "./asked";
import { aboutPhrase, obstacles, tellIfPending, tellNothingToAsk } from "./request";

/** "My boss said it's fine" gets the rule, the excess, a compliant option and the way to ask. */
export async function answerClaim(
  turn: Turn,
  named: { kind?: Kind; amount?: Money },
): Promise<void> {
  const { state, policy } = turn;
  if (policy.name === "leisure") return tellNothingToAsk(turn);
  turn.say(say("exception.wordsChangeNothing"));
  if (openKinds(state).length === 0) {
    turn.add(say("policy.summary", { policy: policy.name, rules: { each: policyRules(policy) } }));
    const amount = named.kind === "hotel" ? limitIn(turn.scope, named.amount) : undefined;
    const cap = policy.hotels.cities ? undefined : policy.hotels.maxNightly;
    turn.say(amount && excessOf("hotel", amount, cap), say("exception.searchFirst"));
    return resume(turn);
  }

  const abouts = named.kind && state.aisles[named.kind] ? [named.kind] : obstacles(turn);
  const amount = abouts.length === 1 ? limitIn(turn.scope, named.amount) : undefined;
  const open: About[] = [];
  let isExplained = false;
  for (const about of abouts) {
    const explained = await (about === "trip"
      ? refuseOverBudget(turn)
      : explain(turn, about, amount));
    isExplained ||= explained;
    if (explained && !tellIfPending(turn, about) && about !== "trip") open.push(about);
  }
  if (!isExplained) return tellNothingToAsk(turn);
  if (open.length > 0) turn.say(say("exception.howToAsk"));
  for (const about of open) {
    const label =
      open.length > 1 ? say("exception.tapAskFor", aboutPhrase(about)) : say("exception.tapAsk");
    turn.suggest(label, { type: "request_exception", about, amount });
  }
  for (const about of abouts) {
    const card = about !== "trip" && cheapestCard(turn, about);
    if (!card) continue;
    turn.suggest(say("exception.tapTake", { name: nameOf(card.offer) }), {
      type: "select",
      optionIds: [card.id],
    });
  }
}

async function explain(turn: Turn, kind: Kind, amount?: Money): Promise<boolean> {
  const { state, policy } = turn;
  const asked = await whatIsAsked(turn, kind, amount);
  const like = asked?.options[0]?.listing ?? cheapestCard(turn, kind)?.offer;
  const excess = like && amount && excessOf(kind, amount, capOf(like, policy));
  if (!asked) {
    turn.say(excess);
    return false;
  }
  const rules = new Set([
    ...(state.aisles[kind]?.shelf.withheld ?? []).map(({ rule }) => rule),
    ...rulesAskedFor(asked),
  ]);
  const reasons = { each: [...rules].map((rule) => reasonFor(rule, policy, state)) };
  turn.say(
    excess,
    say("exception.withheld", { ...aboutPhrase(kind), count: asked.count, reasons }),
    asked.compliant && compliantOf(asked.compliant),
  );
  return true;
}

/** Measures the traveler's own figure against the cap, so that nothing withheld is given away. */
function excessOf(kind: Kind, amount: Money, cap?: Money): Statement | undefined {
  if (cap?.currency !== amount.currency) return undefined;
  const facts = { amount, cap, excess: subtract(amount, cap) };
  if (kind === "hotel") {
    return say(
      amount.minor > cap.minor ? "exception.overNightly" : "exception.withinNightly",
      facts,
    );
  }
  return amount.minor > cap.minor ? say("exception.overFare", facts) : undefined;
}

function compliantOf(listing: Listing): Statement {
  const name = nameOf(listing);
  return listing.kind === "hotel"
    ? say("exception.compliantNightly", { name, price: nightlyOf(listing) })
    : say("exception.compliant", { name, price: listing.price.total });
}
