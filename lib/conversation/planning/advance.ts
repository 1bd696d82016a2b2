import { say } from "@/lib/replies/statement";
import type { Kind } from "@/lib/travel/offer";
import type { Question } from "@/lib/understanding/reading";
import { mentionBundles } from "../bundles/tell";
import { review } from "../checkout/review";
import { seekGroupRate } from "../group/seek";
import { isBooked, openKinds, type State } from "../state";
import type { Turn } from "../turn/turn";
import { ask } from "./ask";
import { settleNamedHotel } from "./named-hotel";
import { suggestExamples } from "./next-step";
import { hotelSearch } from "./orders";
import { type Browse, clearStaleResults, refreshResults } from "./refresh-results";
import { report } from "./report";
import { purchasesAskedFor } from "./workers";

/** The orchestrator: takes the request one step further, whatever that step now is. */
export async function advance(turn: Turn, browse?: Partial<Record<Kind, Browse>>): Promise<void> {
  const { state } = turn;
  state.isSettled = false;
  state.asked = [];
  if (await isReadyToSearch(turn)) {
    const isFirstSearch = openKinds(state).length === 0 || isBooked(state);
    const refreshed = await refreshResults(turn, browse);
    const isInDoubt = purchasesAskedFor(turn).some(({ isConfirmed }) => !isConfirmed);
    if (isInDoubt || state.survivors) {
      turn.say(say("checkout.withPerson"));
      if (state.survivors) turn.suggest(say("tap.keepPart"), { type: "keep" });
    } else if (
      isFirstSearch &&
      !state.changing &&
      state.purchases.some(({ isConfirmed }) => isConfirmed)
    ) {
      turn.say(say(refreshed.length > 0 ? "checkout.separateTrip" : "checkout.alreadyBooked"));
    }
    report(turn, refreshed);
    if (refreshed.some(({ kind }) => kind === "hotel")) await seekGroupRate(turn);
    if (refreshed.length > 0) mentionBundles(turn);
    if (state.request.hotel && !hotelSearch(state, turn.scope)) turn.say(say("shop.noNightToStay"));
  } else {
    clearStaleResults(turn);
  }
  await review(turn);
}

async function isReadyToSearch(turn: Turn): Promise<boolean> {
  const { flight, hotel, car } = turn.state.request;
  if (!flight && !hotel && !car) {
    turn.say(say("chat.tellMeATrip"));
    suggestExamples(turn);
    return false;
  }
  if (!(await settleNamedHotel(turn))) return false;
  const [first, ...rest] = questionsToAsk(turn.state);
  if (first) ask(turn, [first, ...rest]);
  return !first;
}

/** Ages are not asked for a second time. */
export function questionsToAsk({ questions, agesAsked }: State): Question[] {
  return questions.filter(({ field }) => !(agesAsked && field === "party.childAges"));
}
