import { SEAT_AGE } from "@/lib/travel/party";
import type { PartyWish } from "@/lib/travel/plan";
import type { PartyMention } from "../intent/intent";
import type { Draft } from "./draft";
import { edit } from "./draft";

/** More than any booking holds, and few enough to list. */
const MAX_CHILDREN = 50;

function childAgesAfter(known: (number | null)[], said: PartyMention): (number | null)[] {
  const ages = said.childAges ?? [];
  const count = Math.min(said.children ?? ages.length, MAX_CHILDREN);
  const listed = Array.from({ length: count }, (_, index) => ages[index] ?? null);
  if (said.isAddition) return [...known, ...listed];
  if (said.children !== undefined) {
    return ages.length === 0 && known.length === count ? known : listed;
  }
  const told = known.filter((age) => age !== null);
  const isFillingIn = told.length < known.length && told.length + ages.length <= known.length;
  if (!isFillingIn) return ages.length > 0 ? ages : known;
  return known.map((_, index) => [...told, ...ages][index] ?? null);
}

function partyAfter({ plan, context }: Draft, said: PartyMention): PartyWish {
  const party = { ...plan.party };
  if (said.children !== undefined || said.childAges) {
    party.childAges = childAgesAfter(party.childAges ?? [], said);
    if (!party.childAges.some((age) => age !== null && age < SEAT_AGE))
      party.lapInfants = undefined;
  }
  const children = party.childAges?.length ?? 0;
  const added = said.adults ?? said.people;
  if (said.isAddition && added !== undefined) party.adults = (party.adults ?? 1) + added;
  else if (said.adults !== undefined) party.adults = said.adults;
  else if (said.people !== undefined)
    party.adults = said.people > children ? said.people - children : said.people;
  if (said.onLap === undefined) return party;
  if (!said.onLap) {
    const wereTooMany = context.questions.some(
      (it) => it.type === "impossible_party" && it.why === "too_many_laps",
    );
    party.lapInfants = wereTooMany ? (party.adults ?? 1) : 0;
    return party;
  }
  // Whoever flies on a lap is under two, and the fare asks no more than that.
  const ages = party.childAges?.length ? party.childAges : [null];
  const hasInfant = ages.some((age) => age !== null && age < SEAT_AGE);
  const unknown = ages.lastIndexOf(null);
  party.childAges = hasInfant || unknown < 0 ? ages : ages.with(unknown, SEAT_AGE - 1);
  party.lapInfants = party.childAges.filter((age) => age !== null && age < SEAT_AGE).length;
  return party;
}

export function applyParty(draft: Draft, said: PartyMention | undefined): void {
  if (!said) return;
  const { lapInfants, ...party } = partyAfter(draft, said);
  const isCleared = lapInfants === undefined && draft.plan.party?.lapInfants !== undefined;
  edit(draft, { type: "set_party", ...party, lapInfants: isCleared ? null : lapInfants });
}
