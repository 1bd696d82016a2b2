import type { Rule } from "@/lib/policy/rules";
import { allowedCabins } from "@/lib/replies/policy-words";
import { type Statement, say } from "@/lib/replies/statement";
import { aboutKind, suppliersPhrase } from "@/lib/replies/vocabulary";
import type { SearchResults } from "@/lib/shopping/search-results";
import type { Kind } from "@/lib/travel/offer";
import { addDays } from "@/lib/travel/time";
import { reasonFor } from "../policy/barred";
import { suggestWaysRound } from "../policy/ways-round";
import type { Turn } from "../turn/turn";
import { chipFacts } from "./chips";
import { spanOf } from "./orders";

/** Says what emptied a shelf and what would help. An outage is never "there are none". */
export function explainNoResults(turn: Turn, kind: Kind, shelf: SearchResults): void {
  const { emptiness, failedSuppliers } = shelf;
  const suppliers = suppliersPhrase(failedSuppliers);
  const about = aboutKind(kind);
  switch (emptiness?.why) {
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
      suggestOtherDays(turn, kind);
      break;
    case "policy":
      explainPolicy(turn, kind, emptiness.rule, shelf);
      break;
    case "wish": {
      const chip = chipFacts(turn.state.request).find(({ id }) => id === emptiness.wish);
      const wish = chip?.value ?? say(`chip.${emptiness.wish}`);
      turn.say(say("shop.emptiedByWish", { ...about, wish, lowest: emptiness.lowest }));
      turn.suggest(say("tap.remove", { wish }), { type: "remove", chip: emptiness.wish });
    }
  }
  if (failedSuppliers.length > 0 && emptiness?.why !== "suppliers_failed") {
    turn.say(say("answer.lowestMissing", { suppliers }));
  }
  if (failedSuppliers.length > 0 || emptiness?.why === "unverified") {
    turn.suggest(say("tap.retry"), { type: "retry_search" });
  }
  if (Object.keys(turn.state.aisles).length > 1) {
    turn.suggest(say("tap.without", { kind }), { type: "remove", chip: kind });
  }
}

const START_CHIPS = { flight: "departDate", hotel: "checkIn", car: "pickUpDate" } as const;

function suggestOtherDays(turn: Turn, kind: Kind): void {
  const { start } = spanOf(turn.state.request, kind, turn.state.landsOn);
  const days = start ? [addDays(start, -1), addDays(start, 1)] : [];
  for (const day of days.filter((other) => other >= turn.today)) {
    const text = turn.formatter.write({ day, inFull: true });
    turn.suggest(text, { type: "edit", chip: START_CHIPS[kind], text });
  }
}

function explainPolicy(turn: Turn, kind: Kind, rule: Rule, { withheld }: SearchResults): void {
  const { policy, state } = turn;
  const count = withheld.reduce((total, group) => total + group.count, 0);
  const { cabin } = state.request.flight ?? {};
  const allowed = allowedCabins(policy.flights.cabins);
  const isCabinFixed =
    policy.flights.cabins && !policy.flights.longFlights?.some((it) => it.cabins);
  turn.say(
    rule === "cabin" && cabin && isCabinFixed
      ? say("shop.emptiedByCabin", { cabin: say(`word.${cabin}`), allowed, count })
      : say("shop.emptiedByPolicy", { kind, reason: reasonFor(rule, policy, state) }),
    helpWith(turn, rule),
    policy.personalTrips && say("policy.orPersonal"),
  );
  suggestWaysRound(turn, kind);
}

/** What would get past the rule within the policy, with a tap where one tap does it. */
function helpWith(turn: Turn, rule: Rule): Statement {
  const { cabins, advanceDays = 0 } = turn.policy.flights;
  const { cabin, airline } = turn.state.request.flight ?? {};
  if (rule === "cabin" && cabin && cabins?.includes("economy")) {
    const allowed = say("word.economy");
    turn.suggest(say("tap.showCabin", { cabin: allowed }), { type: "remove", chip: "cabin" });
    return say("policy.helpCabin", { allowed });
  }
  if ((rule === "preferred_carrier" || rule === "blocked_carrier") && airline) {
    turn.suggest(say("tap.anyAirline"), { type: "remove", chip: "airline" });
    return say("policy.helpCarrier");
  }
  if (rule === "advance_purchase") {
    const day = addDays(turn.today, advanceDays);
    const text = turn.formatter.write({ day, inFull: true });
    turn.suggest(text, { type: "edit", chip: "departDate", text });
    return say("policy.helpAdvance", { day: { day } });
  }
  const isPrice = rule === "fare_cap" || rule === "nightly_cap" || rule === "trip_budget";
  return say(isPrice ? "policy.helpCap" : "policy.helpOther");
}
