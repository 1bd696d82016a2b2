import { isRefusal, type Refusal, refuse } from "@/lib/commands/refusal";
import { type Statement, say } from "@/lib/replies/statement";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import { subjectOf } from "@/lib/shopping/identity";
import type { WhichLeg } from "@/lib/travel/attribute";
import { slicesOf } from "@/lib/travel/attributes/facts";
import { bagsAmong, type Extra, extraKey, extrasBeyond, seatsAmong } from "@/lib/travel/extra";
import { dealBags } from "@/lib/travel/extras/bags";
import { EMPTY_MENU, extrasOn } from "@/lib/travel/extras/menu";
import { extrasOf } from "@/lib/travel/extras/price";
import { nameOf, routesOf, segmentsOf } from "@/lib/travel/offer";
import { seatedCount } from "@/lib/travel/party";
import type { FlightPart, Part } from "@/lib/travel/plan";
import { followChoiceWithExtras } from "../extras/follow-choice";
import { loadMenu } from "../extras/load-menu";
import { chosenStatement, tellWhyNoSeats } from "../extras/tell-chosen";
import {
  chosenFlights,
  extraIdOf,
  type FlightCard,
  flightPartOf,
  menuOf,
  offerWithPicks,
  withPicks,
} from "../state/extras";
import { isBought } from "../state/phase";
import type { PartMenu, State } from "../state/state";
import type { Turn } from "../turn/turn";
import { doing, type Handler, type Outcome } from "./outcome";

// Seats and bags. Like any choice they lead to the review, and only Confirm buys them.

const TOO_LATE: Outcome = doing("done", (turn) => {
  turn.say(say("extras.afterBooking"));
  turn.suggest(say("tap.handoff"), { type: "handoff" });
});

export const setExtras: Handler<"extras"> = (state, { extraIds }, { isEdited }) => {
  if (isBought(state, ["flight"], isEdited)) return TOO_LATE;
  const cards = chosenFlights(state);
  const wanted = cards.map((card) => ({ card, extras: extrasNamed(state, card, extraIds) }));
  if (wanted.flatMap(({ extras }) => extras).length < new Set(extraIds).size) {
    return refuse(
      "unknown_option",
      "extraIds: That seat or bag is not on offer in this conversation.",
    );
  }
  let next = state;
  for (const { card, extras } of wanted) {
    const picked = withExtrasPicked(next, card, extras);
    if (isRefusal(picked)) return picked;
    next = picked;
  }
  const said = cards.map((card) => chosenStatement(next, card));
  // With fewer bags than they were priced with, the cards are out of date.
  if (next.plan.bags !== state.plan.bags) return { state: next, edit: {} };
  return { state: { ...next, isSettled: false }, say: [said], next: "review" };
};

function extrasNamed(state: State, card: FlightCard, ids: string[]): Extra[] {
  const onSale = extrasOn(menuOf(state, card) ?? EMPTY_MENU);
  const held = extrasBeyond(extrasOf(offerWithPicks(state, card)), onSale);
  const named = new Set(ids);
  return [...onSale, ...held].filter((extra) => named.has(extraIdOf(card, extra)));
}

function withExtrasPicked(state: State, card: FlightCard, named: Extra[]): State | Refusal {
  const seats = seatsAmong(named);
  const isRepeated = (keys: string[]): boolean => new Set(keys).size < keys.length;
  if (isRepeated(seats.map(({ segment, traveler }) => `${segment} ${traveler}`))) {
    return refuse("invalid_command", "extraIds: A traveler can have only one seat on a flight.");
  }
  if (isRepeated(seats.map(({ segment, seat }) => `${segment} ${seat}`))) {
    return refuse("invalid_command", "extraIds: Two travelers cannot have the same seat.");
  }
  // Whichever of a traveler's bags are named, one alone is the first.
  const onSale = menuOf(state, card)?.bags ?? [];
  const bags = bagsAmong(named).map((bag, _, all) => {
    const number = all.filter(
      (it) => it.traveler === bag.traveler && it.number <= bag.number,
    ).length;
    return onSale.find((it) => it.traveler === bag.traveler && it.number === number) ?? bag;
  });
  const next = withPicked(state, card, [...seats, ...bags]);
  const isShort = extrasBeyond(card.offer.extras, bags).length > 0;
  return isShort ? { ...next, plan: { ...next.plan, bags: undefined } } : next;
}

/** Seats that the traveler picks take the place of any wish for them. */
function withPicked(state: State, card: FlightCard, extras: Extra[]): State {
  const keysOf = (some: Extra[] = []): string => seatsAmong(some).map(extraKey).sort().join();
  const { offer } = card;
  const isReseated = keysOf(extras) !== keysOf(offerWithPicks(state, card).extras);
  const picks = {
    offerKey: offer.key,
    subject: subjectOf(offer),
    extras: extrasBeyond(extras, offer.extras),
  };
  if (isReseated) return withPicks(withoutSeatWishes(state), card, picks);
  return withPicks(state, card, { ...picks, seatWish: flightPartOf(state, card)?.picks?.seatWish });
}

/** The seats that were picked for those wishes stay, as the traveler's own. */
function withoutSeatWishes(state: State): State {
  return withFlightParts(
    { ...state, plan: { ...state.plan, seating: undefined } },
    ({ picks }) => ({
      seat: undefined,
      picks: picks && { ...picks, seatWish: undefined },
    }),
  );
}

function withFlightParts(state: State, change: (flight: FlightPart) => Partial<FlightPart>): State {
  const parts = state.plan.parts.map(
    (it): Part => (it.kind === "flight" ? { ...it, ...change(it) } : it),
  );
  return { ...state, plan: { ...state.plan, parts } };
}

function keepingPicks(state: State, keep: (extras: Extra[]) => Extra[]): State {
  return withFlightParts(state, ({ picks }) => ({
    picks: picks && { ...picks, extras: keep(picks.extras) },
  }));
}

export const setBags: Handler<"set_bags"> = (state, { count, isEach, isExtra }, { isEdited }) => {
  if (isBought(state, ["flight"], isEdited)) return TOO_LATE;
  if (isExtra && count > 0 && chosenFlights(state).length > 0 && !isEdited) {
    return doing("review", async (turn) => {
      for (const card of chosenFlights(turn.state)) {
        await addBags(turn, card, count * (isEach ? seatedCount(card.offer.party) : 1));
      }
    });
  }
  const bags = count > 0 ? { count, isEach: isEach || undefined } : undefined;
  const next = keepingPicks({ ...state, plan: { ...state.plan, bags } }, seatsAmong);
  if (!bags && !state.plan.bags)
    return { state: next, say: [[say("extras.noBags")]], next: "review" };
  return { state: next, edit: {} };
};

async function addBags(turn: Turn, card: FlightCard, count: number): Promise<void> {
  const menu = await loadMenu(turn, card, true);
  const { extras = [] } = offerWithPicks(turn.state, card);
  const left = extrasBeyond(menu.bags, extras);
  const added = dealBags(left, count);
  if (!added) {
    turn.say(whyNoBags(card, menu, left.length));
    const all =
      count +
      bagsAmong(extras).length +
      (card.offer.checkedBags ?? 0) * seatedCount(card.offer.party);
    return turn.suggest(say("extras.tapOtherFare", { count: all }), {
      type: "set_bags",
      count: all,
    });
  }
  turn.state = withPicked(turn.state, card, [...extras, ...added]);
  turn.say(chosenStatement(turn.state, card));
}

function whyNoBags({ offer }: FlightCard, { isPartial }: PartMenu, left: number): Statement {
  const supplier = SUPPLIER_NAMES[offer.supplier];
  return isPartial && left === 0
    ? say("extras.unanswered", { supplier })
    : say("extras.bagsLeft", { count: left });
}

export const chooseSeats: Handler<"choose_seats"> = (state, command, { isEdited }) => {
  const { seats, leg, hasLegroom, isNone } = command;
  if (isBought(state, ["flight"], isEdited)) return TOO_LATE;
  if (isNone) {
    return {
      state: keepingPicks(withoutSeatWishes(state), bagsAmong),
      say: [[say("extras.noSeatsKept")]],
      next: "review",
    };
  }
  if (seats) return doing("review", (turn) => takeSeats(turn, seats, leg));
  // Asking again picks again, whatever was picked before.
  const next = withFlightParts(state, ({ picks }) => ({
    picks: picks && { ...picks, seatWish: undefined },
  }));
  return {
    state: { ...next, plan: { ...next.plan, seating: { hasLegroom: hasLegroom || undefined } } },
    async effect(turn) {
      const cards = chosenFlights(turn.state);
      await Promise.all(cards.map((card) => loadMenu(turn, card, true)));
      return cards.length > 0 ? "review" : undefined;
    },
    closing: (turn) =>
      void turn.say(chosenFlights(turn.state).length === 0 && say("extras.willPick")),
  };
};

/** Named seats go to the travelers in turn, on the first flight of the leg. */
async function takeSeats(turn: Turn, names: string[], leg: WhichLeg = "outbound"): Promise<void> {
  const [card] = chosenFlights(turn.state);
  if (!card) return turn.say(say("extras.chooseFlightFirst"));
  const menu = await loadMenu(turn, card, true);
  await followChoiceWithExtras(turn);
  const { offer } = card;
  const onSale = seatsAmong(extrasOn(menu));
  if (onSale.length === 0) return tellWhyNoSeats(turn, card, menu);
  const count = seatedCount(offer.party);
  const distinct = [...new Set(names)];
  if (distinct.length > count) return turn.say(say("extras.tooManySeats", { count }));

  const slices = slicesOf(offer, leg);
  if (slices.length === 0) return turn.say(say("notice.notApplied"));
  const before = offerWithPicks(turn.state, card).extras ?? [];
  let extras: Extra[] = before;
  for (const { segments } of slices) {
    const segment = segmentsOf(offer).indexOf(segments[0]);
    const found = distinct.map((name, traveler) =>
      onSale.find((it) => it.segment === segment && it.seat === name && it.traveler === traveler),
    );
    const missing = distinct.filter((_, at) => !found[at]);
    if (missing.length > 0) {
      const route = routesOf(offer)[segment] ?? "";
      turn.say(say("extras.notFree", { seats: missing.join(", "), count: missing.length, route }));
      turn.suggest(say("extras.tapShow"), { type: "show_extras" });
      continue;
    }
    const isReplaced = (it: Extra): boolean =>
      it.type === "seat" &&
      it.segment === segment &&
      (it.traveler < distinct.length || distinct.includes(it.seat));
    extras = [...extras.filter((it) => !isReplaced(it)), ...found.flatMap((it) => it ?? [])];
  }
  if (extras === before) return;
  turn.state = withPicked(turn.state, card, extras);
  turn.say(chosenStatement(turn.state, card));
}

export const showExtras: Handler<"show_extras"> = (state, _, { isEdited }) => {
  if (isBought(state, ["flight"], isEdited)) return TOO_LATE;
  return doing("resume", async (turn) => {
    const cards = chosenFlights(turn.state);
    if (cards.length === 0) return turn.say(say("extras.chooseFlightFirst"));
    for (const card of cards) tellPrices(turn, card, await loadMenu(turn, card, true));
    await followChoiceWithExtras(turn);
    turn.update({ seatMapSeq: turn.conversation.lastSeq + 1 });
  });
};

function tellPrices(turn: Turn, card: FlightCard, menu: PartMenu): void {
  const { offer } = card;
  const [seat] = seatsAmong(extrasOn(menu)).toSorted((a, b) => a.total.minor - b.total.minor);
  const [bag] = dealBags(menu.bags, 1) ?? [];
  if (!seat) tellWhyNoSeats(turn, card, menu);
  turn.say(
    seat &&
      say(seat.total.minor > 0 ? "extras.seatsFrom" : "extras.seatsFree", { amount: seat.total }),
    !!offer.checkedBags &&
      say("extras.included", { name: nameOf(offer), count: offer.checkedBags }),
    bag
      ? say("extras.bagCosts", { amount: bag.total })
      : (!!seat || !menu.isPartial) && whyNoBags(card, menu, 0),
  );
}
