import { refuse } from "@/lib/commands/refusal";
import { say } from "@/lib/replies/statement";
import { dayOfAges } from "@/lib/travel/itinerary";
import { ADULT_AGE, headCount } from "@/lib/travel/party";
import { readPhone } from "@/lib/travel/phone";
import { ageOn } from "@/lib/travel/time";
import { isAllChosen, openParts } from "../state/cards";
import { assumedParty } from "../state/searches";
import { withdrawQuote } from "../turn/withdraw-quote";
import { applyEdit } from "./edit-plan";
import { doing, type Handler } from "./outcome";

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
  const phone = readPhone(contact.phone, context.phone);
  if (!phone) {
    const draft = { travelerDraft: { contact, travelers }, travelerFaults: ["contact.phone"] };
    return {
      ...doing("done", withdrawQuote),
      state: { ...state, ...draft, manifest: undefined },
      say: [[say("trip.phone_country")]],
    };
  }
  const manifest = { contact: { ...contact, phone }, travelers };
  const named = { ...state, manifest, travelerDraft: undefined, travelerFaults: undefined };
  const saved = [[!isAllChosen(state) && say("checkout.travelersSaved")]];

  // Birth dates settle the ages that were only assumed, and the price may follow.
  const assumed = state.plan.party?.childAges ?? [];
  const day = dayOfAges(state.plan) ?? today;
  const childAges = travelers
    .map(({ bornOn }) => ageOn(bornOn, day))
    .filter((age) => age < ADULT_AGE);
  if (assumed.includes(null) && childAges.length === assumed.length) {
    return { ...applyEdit(named, { type: "set_party", childAges }, context), say: saved };
  }
  return { state: named, say: saved, next: openParts(state).length > 0 ? "review" : "search" };
};
