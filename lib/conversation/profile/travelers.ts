import { loyaltyFor, maskLoyaltyNumber } from "@/lib/accounts/profile/loyalty";
import { assignSavedPeople, isSamePerson } from "@/lib/accounts/profile/saved-people";
import type { Loyalty, Profile } from "@/lib/accounts/profile/schema";
import { loadProfile } from "@/lib/accounts/profile/store";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { Card } from "@/lib/shopping/search-results";
import { airlineName } from "@/lib/travel/airlines";
import { firstTravelDay } from "@/lib/travel/itinerary";
import { fullNameOf, type Manifest, manifestSchema, type Traveler } from "@/lib/travel/party";
import { assumedParty } from "../state/searches";
import type { Turn } from "../turn/turn";

const WISHES = ["seat", "meal", "loyalty"] as const;
type Wishes = Pick<Traveler, (typeof WISHES)[number]>;

/** Offers one tap, where the profile has everyone in the party and a way to reach them. */
export async function askWhoTravels(turn: Turn): Promise<void> {
  const { plan } = turn.state;
  turn.say(say("chat.whoTravels"));
  const profile = await loadProfile(turn.scope.db, turn.conversation.userId);
  const party = assumedParty(plan);
  const travelers = party && assignSavedPeople(profile, party, firstTravelDay(plan) ?? turn.today);
  const manifest = manifestSchema.safeParse({ contact: profile.contact, travelers }).data;
  if (!manifest) return;
  const names = { all: manifest.travelers.map(fullNameOf) };
  turn.suggest(say("profile.tapTravelers", { names }), { type: "travelers", ...manifest });
}

/**
 * Adds the saved seat, meal and loyalty number of each saved person who flies, where this trip
 * names none. `announce` says which were added, for when a new quote is made of them.
 */
export async function withSavedWishes(
  turn: Turn,
  manifest: Manifest,
  cards: Card[],
): Promise<{ manifest: Manifest; announce(): void }> {
  const flight = cards.map(({ offer }) => offer).find((offer) => offer.kind === "flight");
  if (!flight) return { manifest, announce: () => {} };
  const profile = await loadProfile(turn.scope.db, turn.conversation.userId);
  const { carrier } = flight.slices[0].segments[0];
  const additions = manifest.travelers.map((traveler, position) => {
    const saved = wishesOf(profile, traveler, position, carrier);
    const added: Wishes = {
      seat: traveler.seat ? undefined : saved.seat,
      meal: traveler.meal ? undefined : saved.meal,
      loyalty: traveler.loyalty ? undefined : saved.loyalty,
    };
    return { traveler, added };
  });
  const travelers = additions.map(({ traveler, added }) => ({
    ...traveler,
    seat: traveler.seat ?? added.seat,
    meal: traveler.meal ?? added.meal,
    loyalty: traveler.loyalty ?? added.loyalty,
  }));
  return { manifest: { ...manifest, travelers }, announce: () => announce(turn, additions) };
}

/** With no owner saved, the first traveler is taken for them, and the reply names who that is. */
function wishesOf(profile: Profile, traveler: Traveler, position: number, airline: string): Wishes {
  const companion = profile.companions.find((it) => isSamePerson(it, traveler));
  if (companion) return companion;
  if (profile.self ? !isSamePerson(profile.self, traveler) : position > 0) return {};
  const number = loyaltyFor(profile.loyalty, airline)?.number;
  return {
    seat: profile.seat,
    meal: profile.meal,
    loyalty: number ? { airline, number } : undefined,
  };
}

function announce(turn: Turn, additions: { traveler: Traveler; added: Wishes }[]): void {
  const fields = WISHES.filter((wish) => additions.some(({ added }) => added[wish]));
  if (fields.length === 0) return;
  turn.audit({ type: "profile_used", data: { fields } });
  const lines = additions.flatMap(({ traveler, added: { seat, meal, loyalty } }) => {
    const all = [
      seat && say("profile.seat", { seat }),
      meal && say("profile.meal", { meal }),
      loyalty && loyaltyPhrase(loyalty),
    ].filter((it) => typeof it === "object");
    return all.length > 0
      ? say("profile.wishesFor", { wishes: { all }, name: fullNameOf(traveler) })
      : [];
  });
  turn.add(say("profile.wishes", { wishes: { each: lines } }));
}

export function loyaltyPhrase({ airline, number }: Omit<Loyalty, "id">): Statement {
  const masked = maskLoyaltyNumber(number);
  return airline
    ? say("profile.numberWith", { airline: airlineName(airline), masked })
    : say("profile.number", { masked });
}
