import { refuse } from "@/lib/commands/refusal";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { airportPhrase } from "@/lib/replies/vocabulary";
import type { Place } from "@/lib/travel/place";
import {
  airportsAround,
  airportsOf,
  isSearchedWith,
  kmToAirport,
} from "@/lib/travel/places/nearby-airports";
import { placeForCode } from "@/lib/travel/places/town-place";
import { firstPart, PLAN_LIMITS, withPart } from "@/lib/travel/plan";
import type { Handler } from "./outcome";
import { aside } from "./outcome";

/** The search that follows prices each of them beside the flight's own. */
export const offerAirports: Handler<"offer_airports"> = (state, { codes = [], around }) => {
  const unknown = codes.find((code) => !placeForCode(code));
  if (unknown) return refuse("invalid_command", `codes: No airport has the code ${unknown}.`);
  const flight = firstPart(state.plan, "flight");
  if (!flight) return aside(say("flexible.noFlight"));
  if (flight.legs.length > 2) return aside(say("flexible.tooManyLegs"));
  const { from, to } = flight.legs[0] ?? {};
  const ends = [from, to].filter((place) => place !== undefined);
  const towns = ends.filter((it) => around === "both" || (around && it === { from, to }[around]));
  const share = Math.floor(PLAN_LIMITS.otherAirports / towns.length);
  const nearby = towns.flatMap((town) => airportsAround(town).slice(0, share));
  const named = codes.filter((code) => ends.every((end) => !isSearchedWith(end, code)));
  const added = [...named, ...nearby];
  const isAsked = codes.length > 0 || around !== undefined;
  if (isAsked && added.length === 0) {
    const meant = ends.filter(
      (it) => towns.includes(it) || codes.some((code) => isSearchedWith(it, code)),
    );
    return aside(...meant.map(ownAirportsOf));
  }
  const all = [...new Set([...added, ...(flight.otherAirports ?? [])])];
  const otherAirports = isAsked ? all.slice(0, PLAN_LIMITS.otherAirports) : undefined;
  const plan = withPart(state.plan, { ...flight, otherAirports });
  return { state: { ...state, plan, airportFares: undefined }, edit: {} };
};

function ownAirportsOf(town: Place): Statement {
  const all = airportsOf(town).map((code) =>
    say("flexible.airportAt", {
      airport: airportPhrase(code),
      km: Math.round(kmToAirport(town, code)),
    }),
  );
  return say("flexible.noOtherAirports", { town, airports: { all } });
}
