import { extrasPhrase, pricedExtrasPhrase } from "@/lib/replies/extras-statements";
import { type Statement, say } from "@/lib/replies/statement";
import { subjectOf } from "@/lib/shopping/identity";
import { bagsAmong, type Extra, extraKey, extrasBeyond, seatsAmong } from "@/lib/travel/extra";
import { extrasOn } from "@/lib/travel/extras/menu";
import { pickSeats, type Seating, type SeatWish } from "@/lib/travel/extras/pick-seats";
import { routesOf } from "@/lib/travel/offer";
import { seatedCount } from "@/lib/travel/party";
import { chosenFlights, type FlightCard, flightPartOf, withPicks } from "../state/extras";
import type { PartMenu, State } from "../state/state";
import type { Turn } from "../turn/turn";
import { loadMenu } from "./load-menu";
import { tellWhyNoSeats } from "./tell-chosen";

/** Brings each chosen flight's seats and bags into line with its fare, the policy and the wishes. */
export async function followChoiceWithExtras(turn: Turn): Promise<void> {
  const cards = chosenFlights(turn.state);
  const loaded = await Promise.all(
    cards.map(async (card) => ({ card, menu: await loadMenu(turn, card) })),
  );
  for (const { card, menu } of loaded) settlePicks(turn, card, menu);
}

/** Undefined unless the traveler has asked for seats to be picked. */
function seatWishOf(state: State, card: FlightCard): SeatWish | undefined {
  const [position, { seating }] = [flightPartOf(state, card)?.seat, state.plan];
  return position || seating ? { position, hasLegroom: seating?.hasLegroom } : undefined;
}

function settlePicks(turn: Turn, card: FlightCard, menu: PartMenu): void {
  const { offer } = card;
  const picks = flightPartOf(turn.state, card)?.picks;
  const wish = seatWishOf(turn.state, card);
  if (!picks && !wish) return;
  const subject = subjectOf(offer);
  const isSameFare = picks?.offerKey === offer.key;
  // A wish that met no seat map is a new wish once there is one.
  const isWaiting =
    menu.isPartial &&
    menu.seatMaps.length === 0 &&
    !(isSameFare && seatsAmong(picks.extras).length > 0);
  const seatWish = wish && JSON.stringify({ ...wish, isWaiting });

  // Another fare has another allowance, so a paid bag does not follow the choice to it.
  const carried = isSameFare
    ? picks.extras
    : picks?.subject === subject
      ? seatsAmong(picks.extras)
      : [];
  const onSale = new Map(extrasOn(menu).map((extra) => [extraKey(extra), extra]));
  const still = (extra: Extra): Extra[] => {
    const now = onSale.get(extraKey(extra)) ?? (isSameFare && menu.isPartial ? extra : undefined);
    return now ? [now] : [];
  };
  const kept = carried.flatMap(still);
  const gone = extrasBeyond(picks?.extras, kept);
  const isToPick =
    picks?.seatWish !== seatWish || (!!wish && (!isSameFare || seatsAmong(gone).length > 0));

  const dropped = isToPick ? bagsAmong(gone) : gone;
  if (dropped.length > 0) {
    turn.say(
      picks?.subject === subject
        ? say(isSameFare ? "extras.gone" : "extras.notCarried", {
            extras: extrasPhrase(dropped, routesOf(offer)),
          })
        : say("extras.leftBehind"),
    );
    turn.suggest(say("extras.tapShow"), { type: "show_extras" });
  }
  const seats = isToPick ? (wish ? pickAll(turn, card, menu, wish) : []) : seatsAmong(kept);
  const extras = [...seats, ...bagsAmong(kept)];
  const settled = { offerKey: offer.key, subject, extras, seatWish };
  turn.state = withPicks(turn.state, card, extras.length > 0 || wish ? settled : undefined);
}

/** Picks seats on every flight of the ticket, and says how near they come to the wish. */
function pickAll(turn: Turn, card: FlightCard, menu: PartMenu, wish: SeatWish): Extra[] {
  const { offer } = card;
  const routes = routesOf(offer);
  const seatings = routes.map((route, segment) => {
    const map = menu.seatMaps.find((it) => it.segment === segment);
    return { route, seating: map && pickSeats(map, offer.party, wish) };
  });
  const seats = seatings.flatMap(({ seating }) => seating?.seats ?? []);
  const where = (
    key: "noneOn" | "nextRows" | "apart" | "notAsWished",
    test: (it: { seating?: Seating }) => boolean,
  ): Statement | false => {
    const all = seatings.filter(test).map(({ route }) => route);
    return (
      all.length > 0 && say(`extras.${key}`, { routes: { all }, count: seatedCount(offer.party) })
    );
  };
  if (seats.length === 0) {
    tellWhyNoSeats(turn, card, menu);
    return [];
  }
  turn.say(
    say("extras.picked", { extras: pricedExtrasPhrase(seats, routes, offer.price.total.currency) }),
    where("nextRows", ({ seating }) => seating?.closeness === "next_rows"),
    where("apart", ({ seating }) => seating?.closeness === "apart"),
    where("notAsWished", ({ seating }) => seating?.isAsWished === false),
    where("noneOn", ({ seating }) => !seating),
  );
  turn.suggest(say("extras.tapShow"), { type: "show_extras" });
  return seats;
}
