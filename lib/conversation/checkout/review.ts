import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { extraKey } from "@/lib/travel/extra";
import { extrasOf } from "@/lib/travel/extras/price";
import { headCount, type Manifest } from "@/lib/travel/party";
import { firstPart } from "@/lib/travel/plan";
import { followChoiceWithExtras } from "../extras/follow-choice";
import { askWhoTravels, withSavedWishes } from "../profile/travelers";
import { promptToChoose } from "../search/prompt-to-choose";
import { isAllChosen, selectedCards } from "../state/cards";
import { offerWithPicks } from "../state/extras";
import { isBooked } from "../state/phase";
import { assumedParty } from "../state/searches";
import type { State } from "../state/state";
import type { Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { issueQuote } from "./issue-quote";
import { refuseOverBudget } from "./trip-budget";

/**
 * Ends every turn that may have changed the plan. A quote stands exactly while the choices,
 * travelers and policy are those it was made for; otherwise the traveler hears what is missing.
 */
export async function review(turn: Turn): Promise<void> {
  await followChoiceWithExtras(turn);
  if (await refuseOverBudget(turn)) return withdrawQuote(turn);
  const { state } = turn;
  const cards = selectedCards(state);
  const isOpen = state.asked.length === 0 && !isBooked(state);
  const isChosen = isOpen && isAllChosen(state);
  const named = isChosen && manifestForParty(state);
  if (!named) {
    withdrawQuote(turn);
    if (isChosen) await askWhoTravels(turn);
    else if (isOpen) promptToChoose(turn);
    else if (isBooked(state) && turn.messages.length === 0) turn.say(say("checkout.alreadyBooked"));
    return;
  }
  const { manifest, announce } = await withSavedWishes(turn, named, cards);
  const extras = cards.flatMap((card) => extrasOf(offerWithPicks(state, card)).map(extraKey));
  const subject = digestOf([
    cards.map(({ id }) => id),
    manifest,
    turn.policy.version,
    state.plan.budget,
    ...extras.sort(),
    ...(state.plan.requests ?? []),
  ]);
  if (subject === state.quotedFor) return turn.say(say("checkout.pressConfirm"));
  announce();
  await issueQuote(turn, { cards, manifest, subject });
}

/** The travelers on file, if they are as many as the party, with the requests made in the chat. */
export function manifestForParty({ manifest, plan }: State): Manifest | undefined {
  const party = assumedParty(plan);
  if (!party || manifest?.travelers.length !== headCount(party)) return undefined;
  const { meal, seat } = firstPart(plan, "flight") ?? {};
  const travelers = manifest.travelers.map((traveler, position) => ({
    ...traveler,
    meal: traveler.meal ?? meal,
    // Only one of a party sitting together can have the aisle or the window.
    seat: traveler.seat ?? (position === 0 ? seat : undefined),
  }));
  return { ...manifest, travelers };
}
