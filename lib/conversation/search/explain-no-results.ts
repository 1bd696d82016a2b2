import type { Action } from "@/lib/commands/action";
import type { Wishes } from "@/lib/commands/plan-commands";
import type { Rule } from "@/lib/policy/schema/rule";
import { filterPhrase } from "@/lib/replies/attribute-words";
import { allowedCabins } from "@/lib/replies/policy-words";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { suppliersPhrase } from "@/lib/replies/vocabulary";
import type { Emptiness, SearchResults } from "@/lib/shopping/search-results";
import { filterKey } from "@/lib/travel/attribute";
import { spanOf } from "@/lib/travel/itinerary";
import type { Part } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { addDays, daysBetween } from "@/lib/travel/time";
import { reasonFor } from "../state/barred";
import { chipFacts } from "../state/chips";
import { aboutPart, qualified } from "../state/part-names";
import type { Turn } from "../turn/turn";
import { suggestWaysRound } from "./policy-taps";

/** Says why a part has nothing on show and what would help. An outage is never "there are none". */
export function explainNoResults(turn: Turn, part: Part): void {
  const { plan, searches } = turn.state;
  const results = searches[part.id]?.results;
  if (!results?.emptiness) return;
  const { emptiness, failedSuppliers, withheld } = results;
  const suppliers = suppliersPhrase(failedSuppliers);
  const about = aboutPart(plan, part);
  switch (emptiness.why) {
    case "suppliers_failed":
      turn.say(say("shop.suppliersFailed", { ...about, suppliers }));
      break;
    case "unverified":
      turn.say(say("shop.unverified", about));
      break;
    case "none_on_sale":
    case "all_ruled_out":
      turn.say(
        say(emptiness.why === "none_on_sale" ? "shop.noneOnSale" : "shop.allRuledOut", about),
      );
      suggestOtherDays(turn, part);
      break;
    case "policy":
      explainPolicy(turn, part, emptiness.rule, withheld);
      break;
    case "wish":
      explainWish(turn, part, emptiness);
  }
  if (failedSuppliers.length > 0 && emptiness.why !== "suppliers_failed") {
    turn.say(say("answer.lowestMissing", { suppliers }));
  }
  if (failedSuppliers.length > 0 || emptiness.why === "unverified") {
    turn.suggest(say("tap.retry"), { type: "retry_search" });
  }
  if (Object.keys(searches).length > 1) suggestGoingWithout(turn, part);
}

function explainWish(
  turn: Turn,
  part: Part,
  { wish: chip, filter, nearest, lowest }: Extract<Emptiness, { why: "wish" }>,
): void {
  const { plan } = turn.state;
  const key = chip === "filter" && filter ? filterKey(filter) : undefined;
  const fact = chipFacts(plan).find(
    ({ id, partId = part.id, filter }) => id === chip && partId === part.id && filter === key,
  );
  const wish = fact?.value ?? say(`chip.${chip}`);
  // The lowest price is itself the nearest to a ceiling on it.
  const isOfPrice = chip === "maxFare" || chip === "maxNightly";
  turn.say(
    say("shop.emptiedByWish", { ...aboutPart(plan, part), wish, lowest }),
    nearest && !isOfPrice && say("shop.nearest", { wish: filterPhrase(nearest) }),
  );
  turn.suggest(say("tap.remove", { wish }), {
    type: "remove",
    chip,
    partId: fact?.partId,
    filter: key,
  });
  if (nearest) turn.suggest(filterPhrase(nearest), { type: "filter", partId: part.id, ...nearest });
}

export function suggestGoingWithout(turn: Turn, part: Part): void {
  const label = qualified(say("tap.without", { kind: part.kind }), turn.state.plan, part);
  turn.suggest(label, { type: "remove_part", partId: part.id });
}

function suggestOtherDays(turn: Turn, part: Part): void {
  const { start } = spanOf(turn.state.plan, part);
  const days = start ? [addDays(start, -1), addDays(start, 1)] : [];
  for (const day of days.filter((other) => other >= turn.today)) suggestStart(turn, part, day);
}

/** A start that would reach the end takes the end with it. */
function suggestStart(turn: Turn, part: Part, day: Day): void {
  const { start = day, end } = spanOf(turn.state.plan, part);
  const keepsEnd = !end || day < end;
  const shift = {
    days: daysBetween(start, day),
    partId: part.id,
    end: keepsEnd ? "start" : undefined,
  } as const;
  turn.suggest({ day, inFull: true }, { type: "shift", ...shift });
}

function explainPolicy(
  turn: Turn,
  part: Part,
  rule: Rule,
  withheld: SearchResults["withheld"],
): void {
  const { policy, state } = turn;
  const count = withheld.reduce((total, group) => total + group.count, 0);
  const cabin = part.kind === "flight" ? part.cabin : undefined;
  const allowed = allowedCabins(policy.flights.cabins);
  const isCabinFixed =
    policy.flights.cabins && !policy.flights.longFlights?.some((it) => it.cabins);
  const reason = reasonFor(rule, policy, state.plan, part.id);
  turn.say(
    rule === "cabin" && cabin && isCabinFixed
      ? say("shop.emptiedByCabin", { cabin: say(`word.${cabin}`), allowed, count })
      : say("shop.emptiedByPolicy", { kind: part.kind, reason }),
    helpWith(turn, part, rule),
    policy.personalTrips && say("policy.orPersonal"),
  );
  suggestWaysRound(turn, part.kind, part.id);
}

/** What would get past the rule within the policy, with a tap where one tap does it. */
function helpWith(turn: Turn, part: Part, rule: Rule): Statement {
  const { cabins, advanceDays = 0 } = turn.policy.flights;
  const flight = part.kind === "flight" ? part : undefined;
  const clearing = (wishes: Wishes): Action => ({ type: "update_part", partId: part.id, wishes });
  if (rule === "cabin" && flight?.cabin && cabins?.includes("economy")) {
    const allowed = say("word.economy");
    turn.suggest(say("tap.showCabin", { cabin: allowed }), clearing({ cabin: null }));
    return say("policy.helpCabin", { allowed });
  }
  if ((rule === "preferred_carrier" || rule === "blocked_carrier") && flight?.airline) {
    turn.suggest(say("tap.anyAirline"), clearing({ airline: null }));
    return say("policy.helpCarrier");
  }
  if (rule === "advance_purchase") {
    const day = addDays(turn.today, advanceDays);
    suggestStart(turn, part, day);
    return say("policy.helpAdvance", { day: { day } });
  }
  const isPrice = rule === "fare_cap" || rule === "nightly_cap" || rule === "trip_budget";
  return say(isPrice ? "policy.helpCap" : "policy.helpOther");
}
