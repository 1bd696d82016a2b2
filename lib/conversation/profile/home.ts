import { changeProfile, loadProfile } from "@/lib/accounts/profile/store";
import { say } from "@/lib/replies/statement";
import { isSameTown } from "@/lib/travel/geo";
import { returnSliceOf } from "@/lib/travel/itinerary";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { openQuestions } from "@/lib/understanding/questions";
import type { Reading } from "@/lib/understanding/reading";
import type { Turn } from "../turn/turn";

export async function saveHome(turn: Turn, said: string): Promise<void> {
  const [home, ...namesakes] = findPlaces(said);
  if (!home) return turn.say(say("profile.homeUnknown", { said }));
  if (namesakes.length > 0) {
    const choices = [home, ...namesakes].map(
      ({ code, region, name }) => `${code} (${region ?? name})`,
    );
    return turn.say(say("profile.homeWhich", { choices: { any: choices } }));
  }
  await turn.scope.db.$transaction((tx) =>
    changeProfile(tx, turn.conversation.userId, (profile) => ({ ...profile, home })),
  );
  turn.audit({ type: "profile_saved", data: { fields: ["home"] } });
  turn.say(say("profile.homeSaved", { place: home, code: home.code }));
}

/** A flight with no origin leaves from the home airport, and the reply says so. */
export async function withHomeOrigin(turn: Turn, reading: Reading): Promise<Reading> {
  const { flight } = reading.request;
  const isMissing = reading.questions.some(
    ({ type, field }) => type === "missing" && field === "flight.from",
  );
  const isPlanning = ["plan", "prefer", "noted", "set_policy"].includes(reading.act.type);
  if (!flight || !isMissing || !isPlanning) return reading;
  const { home } = await loadProfile(turn.scope.db, turn.conversation.userId);
  const to = flight.slices[0]?.to;
  if (!home || home.code === to?.code || isSameTown(home, to)) return reading;

  const back = returnSliceOf(flight);
  const slices = flight.slices.map((slice, index) => {
    if (index === 0) return { ...slice, from: home };
    return slice === back ? { ...slice, to: home } : slice;
  });
  const request = { ...reading.request, flight: { ...flight, slices } };
  turn.audit({ type: "profile_used", data: { fields: ["home"] } });
  turn.say(say("profile.fromHome", { place: home, code: home.code }));
  return { ...reading, request, questions: openQuestions(request, turn.today, reading.questions) };
}
