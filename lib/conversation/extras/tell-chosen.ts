import { digestOf } from "@/lib/platform/digest";
import { pricedExtrasPhrase } from "@/lib/replies/extras-statements";
import { type Statement, say } from "@/lib/replies/statement";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { bagsToBuy, dealBags } from "@/lib/travel/extras/bags";
import { seatsOn } from "@/lib/travel/extras/menu";
import { nameOf, routesOf } from "@/lib/travel/offer";
import { chosenFlights, type FlightCard, menuOf, offerWithPicks } from "../state/extras";
import type { PartMenu, State } from "../state/state";
import type { Turn } from "../turn/turn";

/** What a chosen flight comes to, with its seats and bags. */
export function chosenStatement(state: State, card: FlightCard): Statement {
  const offer = offerWithPicks(state, card);
  const { total } = offer.price;
  if (!offer.extras) return say("extras.noneChosen", { name: nameOf(offer), total });
  const extras = pricedExtrasPhrase(offer.extras, routesOf(offer), total.currency);
  return say("extras.chosen", { name: nameOf(offer), extras, total });
}

/** Says what this turn's change of bags did to a part's chosen flight. False if it has none. */
export function tellOfBags(turn: Turn, partId: string): boolean {
  const { state, conversation } = turn;
  const { bags } = state.plan;
  const card = chosenFlights(state).find((it) => it.partId === partId);
  if (!card || digestOf([bags]) === digestOf([conversation.state.plan.bags])) return false;
  const { offer } = card;
  if (!bags || bagsToBuy(offer, bags) > 0) {
    turn.say(chosenStatement(state, card));
    return true;
  }
  turn.say(say("extras.included", { name: nameOf(offer), count: offer.checkedBags ?? 0 }));
  const [bag] = dealBags(menuOf(state, card)?.bags ?? [], 1) ?? [];
  const oneMore = { type: "set_bags", count: 1, isExtra: true } as const;
  if (bag) turn.suggest(say("extras.tapOneMore", { amount: bag.total }), oneMore);
  return true;
}

export function tellWhyNoSeats(turn: Turn, { partId, offer }: FlightCard, menu: PartMenu): void {
  const supplier = SUPPLIER_NAMES[offer.supplier];
  if (menu.isPartial && menu.seatMaps.length === 0) {
    turn.say(say("extras.unanswered", { supplier }));
    turn.suggest(say("extras.tapShow"), { type: "show_extras" });
    return;
  }
  const { barred = "none" } = menu.seatMaps.flatMap(seatsOn).find((seat) => seat.barred) ?? {};
  turn.say(say("extras.noSeats", { why: barred, supplier }));
  if (barred === "none" || offer.fareFamily !== "basic") return;
  // The next fare up on the same flights mostly has free seats, and a filter carries the choice to it.
  const filter = { attribute: "fareFamily", op: "at_least", value: "standard" } as const;
  turn.suggest(say("extras.tapFareUp"), { type: "filter", partId, ...filter });
}
