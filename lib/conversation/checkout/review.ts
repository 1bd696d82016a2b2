import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { headCount, type Manifest } from "@/lib/travel/party";
import { promptToChoose } from "../planning/next-step";
import { assumedParty } from "../planning/orders";
import { refuseOverBudget } from "../policy/budget";
import { askWhoTravels, withSavedWishes } from "../profile/travelers";
import { isBooked, type State, selectedCards, unchosenKinds } from "../state";
import type { Turn } from "../turn/turn";
import { issueQuote } from "./quote";
import { withdrawQuote } from "./withdraw";

/**
 * Ends every turn that may have changed the plan. A quote stands exactly while the choices,
 * travelers and policy are those it was made for; otherwise the traveler hears what is missing.
 */
export async function review(turn: Turn): Promise<void> {
  const { state } = turn;
  if (await refuseOverBudget(turn)) return withdrawQuote(turn);
  const cards = selectedCards(state);
  const isOpen = state.asked.length === 0 && !isBooked(state);
  const isChosen = isOpen && cards.length > 0 && unchosenKinds(state).length === 0;
  const named = isChosen && manifestForParty(state);
  if (!named) {
    withdrawQuote(turn);
    if (isChosen) await askWhoTravels(turn);
    else if (isOpen) promptToChoose(turn);
    else if (isBooked(state) && turn.messages.length === 0) turn.say(say("checkout.alreadyBooked"));
    return;
  }
  const { manifest, announce } = await withSavedWishes(turn, named, cards);
  const subject = digestOf([cards.map(({ id }) => id), manifest, turn.policy.version]);
  if (subject === state.quotedFor) return turn.say(say("checkout.pressConfirm"));
  announce();
  await issueQuote(turn, { cards, manifest, subject });
}

/** The travelers on file, if they are as many as the party, with the requests made in the chat. */
function manifestForParty({ manifest, request }: State): Manifest | undefined {
  const party = assumedParty(request);
  if (!party || manifest?.travelers.length !== headCount(party)) return undefined;
  const { meal, seat } = request.flight ?? {};
  const travelers = manifest.travelers.map((traveler, position) => ({
    ...traveler,
    meal: traveler.meal ?? meal,
    // Only one of a party sitting together can have the aisle or the window.
    seat: traveler.seat ?? (position === 0 ? seat : undefined),
  }));
  return { ...manifest, travelers };
}
