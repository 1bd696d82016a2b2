import { say } from "@/lib/replies/statement";
import { ADULT_AGE, type Manifest } from "@/lib/travel/party";
import { ageOn } from "@/lib/travel/time";
import { advance } from "../planning/advance";
import { changeRequest } from "../planning/change-request";
import { firstTravelDay } from "../planning/orders";
import { openKinds, unchosenKinds } from "../state";
import type { Turn } from "../turn/turn";
import { review } from "./review";

export async function takeTravelers(turn: Turn, manifest: Manifest): Promise<void> {
  const { state } = turn;
  const { request } = state;
  state.manifest = manifest;
  const isAllChosen = openKinds(state).length > 0 && unchosenKinds(state).length === 0;
  if (!isAllChosen) turn.say(say("checkout.travelersSaved"));

  // Birth dates settle the ages that were only assumed, and the price may follow.
  const assumed = request.party?.childAges ?? [];
  const day = firstTravelDay(request) ?? turn.today;
  const ages = manifest.travelers.map(({ bornOn }) => ageOn(bornOn, day));
  const childAges = ages.filter((age) => age < ADULT_AGE);
  if (assumed.includes(null) && childAges.length === assumed.length) {
    const questions = state.questions.filter(({ field }) => field !== "party.childAges");
    changeRequest(turn, { ...request, party: { ...request.party, childAges } }, questions);
    return advance(turn);
  }
  return openKinds(state).length > 0 ? review(turn) : advance(turn);
}
