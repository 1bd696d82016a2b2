import { withLoyalty } from "@/lib/accounts/profile/loyalty";
import type { Profile } from "@/lib/accounts/profile/schema";
import { changeProfile, loadProfile } from "@/lib/accounts/profile/store";
import type { CommandOf } from "@/lib/commands/command";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Manifest } from "@/lib/travel/party";
import { fullNameOf } from "@/lib/travel/party";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { daysOf } from "@/lib/travel/travel-order";
import { pastTripsOf } from "@/lib/trips/past-trips";
import { loyaltyPhrase } from "../profile/travelers";
import { isBooked } from "../state/phase";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";

/** Saves at once, so that a quote made in this same turn has the number. Twice does no harm. */
export const saveLoyalty: Handler<"save_loyalty"> = (_, command) => ({
  effect: async (turn) => void (await saveLoyaltyNumber(turn, command)),
});

export async function saveLoyaltyNumber(
  turn: Turn,
  { number, airline, isOtherTrade }: CommandOf<"save_loyalty">,
): Promise<void> {
  if (isOtherTrade) return turn.add(say("profile.onlyAirlines"));
  if (!number) return askForNumber(turn);
  await saveToProfile(turn, "loyalty", ({ loyalty }) => withLoyalty(loyalty, { airline, number }));
  const { loyalty } = await loadProfile(turn.scope.db, turn.conversation.userId);
  const isOneOfSeveral = loyalty.filter((it) => !it.airline).length > 1;
  turn.add(
    say("profile.loyaltySaved", { number: loyaltyPhrase({ airline, number }) }),
    !airline && say(isOneOfSeveral ? "profile.loyaltyWhichAirline" : "profile.loyaltyAnyAirline"),
    isBooked(turn.state) && say("profile.loyaltyNotOnBooked"),
  );
}

async function askForNumber(turn: Turn): Promise<void> {
  const { loyalty } = await loadProfile(turn.scope.db, turn.conversation.userId);
  turn.update({ isLoyaltyAsked: true });
  turn.say(
    loyalty.length > 0 &&
      say("profile.loyaltyKept", { numbers: { all: loyalty.map(loyaltyPhrase) } }),
    say("profile.loyaltyAsk"),
  );
}

export const saveHome: Handler<"save_home"> = (_, { place: said }) => {
  const found = findPlaces(said);
  const [home] = found;
  if (!home) return { say: [[say("profile.homeUnknown", { said })]] };
  if (found.length > 1) {
    const any = found.map(({ code, region, name }) => `${code} (${region ?? name})`);
    return { say: [[say("profile.homeWhich", { choices: { any } })]] };
  }
  return {
    say: [[say("profile.homeSaved", { place: home, code: home.code })]],
    effect: async (turn) => void (await saveToProfile(turn, "home", () => home)),
  };
};

async function saveToProfile<Name extends "home" | "loyalty">(
  turn: Turn,
  name: Name,
  valueFor: (profile: Profile) => Profile[Name],
): Promise<void> {
  await turn.scope.db.$transaction((tx) =>
    changeProfile(tx, turn.conversation.userId, (profile) => ({
      ...profile,
      [name]: valueFor(profile),
    })),
  );
  turn.audit({ type: "profile_saved", data: { fields: [name] } });
}

export const repeatTrip: Handler<"repeat_trip"> = (_, { tripId, kinds, withTravelers }) => ({
  async effect(turn) {
    const trips = tripId ? await pastTripsOf(turn.scope, turn.conversation.userId) : [];
    const trip = trips.find(({ id }) => id === tripId);
    if (!trip) return void turn.say(say("profile.noPastTrip"));
    const listings = trip.listings.filter(({ kind }) => kinds.includes(kind));
    if (listings[0]) {
      const { start, end } = daysOf(listings[0]);
      const days =
        end > start
          ? say("profile.days", { start: { day: start }, end: { day: end } })
          : { day: start };
      turn.update({ copiedTripId: trip.id });
      turn.audit({ type: "trip_copied", data: { tripId: trip.id } });
      turn.say(say("profile.copying", { parts: { all: listings.map(nameOf) }, days }));
    }
    if (withTravelers) takeSameTravelers(turn, trip.manifest);
  },
});

/** Seats, meals and numbers come from the profile as it is now, and from this trip's own wishes. */
function takeSameTravelers(turn: Turn, manifest: Manifest): void {
  const travelers = manifest.travelers.map(({ seat, meal, loyalty, ...person }) => person);
  turn.update({ manifest: { ...manifest, travelers } });
  turn.add(say("profile.sameTravelers", { names: { all: travelers.map(fullNameOf) } }));
}
