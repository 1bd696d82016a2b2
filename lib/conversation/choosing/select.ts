import { type Statement, say } from "@/lib/replies/statement";
import type { Bundle } from "@/lib/shopping/bundles/bundle";
import type { Card } from "@/lib/shopping/search-results";
import { type FlightListing, type Kind, lastSegmentOf, nameOf } from "@/lib/travel/offer";
import { localDayOf } from "@/lib/travel/time";
import { describeBundle, noteBundleChoice } from "../bundles/tell";
import { review } from "../checkout/review";
import { explainNoResults } from "../planning/explain-empty";
import { spanOf } from "../planning/orders";
import { refreshResults } from "../planning/refresh-results";
import { overBudget, report } from "../planning/report";
import { isBooked, openKinds, selectedCards, unchosenKinds } from "../state";
import type { Turn } from "../turn/turn";
import { tellOfCarHours } from "./car-hours";

/** Choosing is not buying: it leads to the review, and no further. */
export async function select(turn: Turn, cards: Card[], bundle?: Bundle): Promise<void> {
  const { state } = turn;
  if (isBooked(state)) return turn.say(say("checkout.alreadyBooked"));
  state.isSettled = false;
  state.focusIds = cards.map(({ id }) => id).slice(-1);
  for (const { id, offer } of cards) {
    const aisle = state.aisles[offer.kind];
    if (aisle) aisle.selectedId = id;
  }
  const chose = ({ offer }: Card): Statement =>
    say("checkout.chose", { name: nameOf(offer), price: offer.price.total });
  turn.say(...(bundle ? describeBundle(state, bundle, "chose") : cards.map(chose)));
  noteBundleChoice(turn, bundle);
  const flight = cards.map(({ offer }) => offer).find((offer) => offer.kind === "flight");
  const searchedAgain = flight ? await followArrival(turn, flight) : [];

  const totals = selectedCards(state).map(({ offer }) => offer.price.total);
  const over = overBudget(turn, bundle ? [bundle.total] : totals);
  turn.say(over && say("checkout.overBudget", over));
  tellOfCarHours(turn);
  for (const kind of unchosenKinds(state)) {
    const shelf = state.aisles[kind]?.shelf;
    if (shelf?.emptiness && !searchedAgain.includes(kind)) explainNoResults(turn, kind, shelf);
  }
  await review(turn);
}

/** The rest was searched for the likeliest arrival. Only a flight that lands otherwise moves it. */
async function followArrival(turn: Turn, flight: FlightListing): Promise<Kind[]> {
  const { state } = turn;
  const landsOn = localDayOf(lastSegmentOf(flight.slices[0]).arrival.at);
  const moving: Kind[] = [];
  const followers = openKinds(state).filter((kind) => kind !== "flight");
  // Kept for a hotel or car that is added later.
  if (followers.length === 0 && state.purchases.length === 0) state.landsOn = landsOn;
  for (const kind of followers) {
    const { start: day } = spanOf(state.request, kind, state.landsOn);
    if (!day || day === landsOn) continue;
    const { start, end = "" } = spanOf(state.request, kind, landsOn);
    if (start === landsOn && landsOn < end) moving.push(kind);
    else turn.say(say("shop.landsOnOtherDay", { kind, landsOn: { day: landsOn }, day: { day } }));
  }
  if (moving.length === 0) return [];
  state.landsOn = landsOn;
  state.changedChips = moving.map((kind) => (kind === "hotel" ? "checkIn" : "pickUpDate"));
  const products = { all: moving.map((kind) => say("word.products", { kind })) };
  turn.say(say("shop.searchedAgain", { products, landsOn: { day: landsOn } }));
  report(turn, await refreshResults(turn));
  return moving;
}
