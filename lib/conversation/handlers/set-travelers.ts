import { refuse } from "@/lib/commands/refusal";
import { say } from "@/lib/replies/statement";
import { firstTravelDay } from "@/lib/travel/itinerary";
import { ADULT_AGE, headCount } from "@/lib/travel/party";
import { ageOn } from "@/lib/travel/time";
import { isAllChosen, openParts } from "../state/cards";
import { assumedParty } from "../state/searches";
import { applyEdit } from "./edit-plan";
import type { Handler } from "./outcome";

export const setTravelers: Handler<"travelers"> = (state, { contact, travelers }, context) => {
  const { today } = context;
  const unborn = travelers.findIndex(({ bornOn }) => bornOn > today || bornOn < "1900");
  if (unborn >= 0)
    return refuse("wrong_travelers", `travelers.${unborn}.bornOn: That cannot be a date of birth.`);
  const party = openParts(state).length > 0 && assumedParty(state.plan);
  if (party && headCount(party) !== travelers.length) {
    return refuse(
      "wrong_travelers",
      `travelers: The trip is for ${headCount(party)}, but ${travelers.length} were given.`,
    );
  }
  const named = { ...state, manifest: { contact, travelers }, travelerDraft: undefined };
  const saved = [[!isAllChosen(state) && say("checkout.travelersSaved")]];

  // Birth dates settle the ages that were only assumed, and the price may follow.
  const assumed = state.plan.party?.childAges ?? [];
  const day = firstTravelDay(state.plan) ?? today;
  const childAges = travelers
    .map(({ bornOn }) => ageOn(bornOn, day))
    .filter((age) => age < ADULT_AGE);
  if (assumed.includes(null) && childAges.length === assumed.length) {
    return { ...applyEdit(named, { type: "set_party", childAges }, context), say: saved };
  }
  return { state: named, say: saved, next: openParts(state).length > 0 ? "review" : "search" };
};
