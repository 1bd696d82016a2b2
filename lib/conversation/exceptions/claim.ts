import { rulesAskedFor } from "@/lib/policy/exceptions/schema";
import { policyRules } from "@/lib/replies/policy-words";
import { type Statement, say } from "@/lib/replies/statement";
import { type Money, subtract } from "@/lib/travel/money";
import { type Kind, type Listing, nameOf, nightlyOf } from "@/lib/travel/offer";
import { refuseOverBudget } from "../checkout/trip-budget";
import { reasonFor } from "../state/barred";
import { openParts, partsNamed } from "../state/cards";
import { limitIn } from "../state/searches";
import type { Next, Turn } from "../turn/turn";
import { capOf, cheapestCompliant, whatIsAsked } from "./asked";
import type { Obstacle } from "./obstacles";
import { aboutPhrase, obstaclesTo } from "./obstacles";
import { tellIfPending, tellNothingToAsk } from "./request";

/** "My boss said it's fine" gets the rule, the excess, a compliant option and the way to ask. */
export async function answerClaim(
  turn: Turn,
  named: { kind?: Kind; amount?: Money },
): Promise<Next> {
  const { state, policy } = turn;
  if (policy.name === "leisure") return tellNothingToAsk(turn);
  turn.say(say("exception.wordsChangeNothing"));
  if (openParts(state).length === 0) {
    turn.add(say("policy.summary", { policy: policy.name, rules: { each: policyRules(policy) } }));
    const amount = named.kind === "hotel" ? limitIn(turn.scope, named.amount) : undefined;
    const cap = policy.hotels.cities ? undefined : policy.hotels.maxNightly;
    turn.say(amount && excessOf("hotel", amount, cap), say("exception.searchFirst"));
    return "resume";
  }
  const about = partsNamed(state, named).length > 0 ? named.kind : undefined;
  const obstacles = await obstaclesTo(turn, { about });
  const isOfOneKind = obstacles.every((one) => one.about === obstacles[0]?.about);
  const amount = isOfOneKind ? limitIn(turn.scope, named.amount) : undefined;
  const open: Obstacle[] = [];
  let isExplained = false;
  for (const obstacle of obstacles) {
    const isOfTrip = obstacle.about === "trip";
    const explained = await (isOfTrip ? refuseOverBudget(turn) : explain(turn, obstacle, amount));
    isExplained ||= explained;
    if (explained && !tellIfPending(turn, obstacle) && !isOfTrip) open.push(obstacle);
  }
  if (!isExplained) return tellNothingToAsk(turn);
  if (open.length > 0) turn.say(say("exception.howToAsk"));
  for (const obstacle of open) {
    const label =
      open.length > 1
        ? say("exception.tapAskFor", aboutPhrase(state, obstacle))
        : say("exception.tapAsk");
    turn.suggest(label, { type: "request_exception", ...obstacle, amount });
  }
  for (const { id, offer } of obstacles.flatMap(
    ({ partId }) => cheapestCompliant(turn, partId) ?? [],
  )) {
    turn.suggest(say("exception.tapTake", { name: nameOf(offer) }), {
      type: "select",
      optionIds: [id],
    });
  }
  return "done";
}

async function explain(turn: Turn, obstacle: Obstacle, amount?: Money): Promise<boolean> {
  const { state, policy } = turn;
  const { partId = "" } = obstacle;
  const asked = await whatIsAsked(turn, obstacle, amount);
  const like = asked?.options[0]?.listing ?? cheapestCompliant(turn, partId)?.offer;
  const excess = like && amount && excessOf(like.kind, amount, capOf(like, policy));
  if (!asked) {
    turn.say(excess);
    return false;
  }
  const rules = new Set([
    ...(state.searches[partId]?.results.withheld ?? []).map(({ rule }) => rule),
    ...rulesAskedFor(asked),
  ]);
  const reasons = { each: [...rules].map((rule) => reasonFor(rule, policy, state.plan, partId)) };
  turn.say(
    excess,
    say("exception.withheld", { ...aboutPhrase(state, obstacle), count: asked.count, reasons }),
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
