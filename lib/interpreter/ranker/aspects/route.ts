import { isCity } from "@/lib/travel/attributes/filters";
import { distanceKm } from "@/lib/travel/geo";
import { destinationOf, isSameCity, legsOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { renownOf } from "@/lib/travel/places/names";
import type { Plan } from "@/lib/travel/plan";
import type { Draft } from "../../apply/draft";
import { applyPlaces } from "../../apply/places";
import { saidIn } from "../../grammar/rules";
import { intentTo } from "../../intent/intent";
import type { Aspect, Candidate, Claim, Effect, Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import type { Evidence, Span } from "./evidence";

// Where the trip starts and where it goes, chosen as a pair.

export type PlaceSaid = Span & { text: string; place: Place; source: string };
type Route = { from?: Pick<PlaceSaid, "text" | "place">; to?: Pick<PlaceSaid, "text" | "place"> };

const MAX_PLACES = 5;

/** The places that the grammar found, and well-known names that it passed over for want of a cue. */
export function placesIn({ message }: Evidence): PlaceSaid[] {
  const { items, runs, words, context } = message;
  const found = items.flatMap(({ entity, start, end }) =>
    entity?.type === "place"
      ? { text: entity.text, start, end, source: entity.isGuess ? "guess" : "entity" }
      : [],
  );
  for (const [at, { start }] of words.entries()) {
    const isCapital = /\p{Lu}/u.test(message.text.charAt(start));
    const run = runs[at]?.find(
      ({ key }) =>
        /famous|known|large/.test(renownOf(key) ?? "") ||
        (renownOf(key) === "obscure" && isCapital),
    );
    const end = words[(run?.next ?? 0) - 1]?.end ?? 0;
    if (!run || found.some((it) => it.start < end && start < it.end)) continue;
    const text = saidIn(message, at, run.next);
    if (/^\P{Ll}/u.test(text) || words[at]?.tags.size === 0)
      found.push({ text, start, end, source: `${renownOf(run.key)} ${/^\p{Ll}/u.test(text)}` });
  }
  return found
    .flatMap((it) =>
      findPlaces(it.text, context.home)
        .slice(0, 1)
        .map((place) => ({ ...it, place })),
    )
    .slice(0, MAX_PLACES)
    .sort((a, b) => a.start - b.start);
}

function endsOf(plan: Plan): { from?: Place; to?: Place } {
  return { from: legsOf(plan)[0]?.from, to: destinationOf(plan) };
}

function idOf(place: Place | undefined): string | undefined {
  return place && `${place.code} ${place.name}`;
}

export function setRoute(draft: Draft, { from, to }: { from?: string; to?: string }): void {
  const places = [
    ...(from ? [{ role: "origin" as const, text: from }] : []),
    ...(to ? [{ role: "destination" as const, text: to }] : []),
  ];
  applyPlaces(draft, { ...intentTo(), places });
}

function claim({ from, to }: Route): Claim {
  return {
    key: `${idOf(from?.place)} > ${idOf(to?.place)}`,
    edit: (draft) => setRoute(draft, { from: from?.text, to: to?.text }),
  };
}

function claimOf({ before, after }: Effect): Claim | undefined {
  const [was, now] = [endsOf(before), endsOf(after)];
  const [from, to] = (["from", "to"] as const).map((end) => {
    const place = now[end];
    const text =
      place && (findPlaces(place.code)[0]?.name === place.name ? place.code : place.name);
    return place && text && idOf(place) !== idOf(was[end]) ? { text, place } : undefined;
  });
  return (from ?? to) && claim({ from, to });
}

function farFrom(place: Place, other: Place | undefined): string {
  if (!other) return "nothing";
  if (isSameCity(place, other)) return isCity(place.code) ? "its city" : "its airport";
  return String(
    Math.min(Math.floor(Math.log2(distanceKm(place.center, other.center) / 50 + 1)), 5),
  );
}

function candidates(evidence: Evidence): Candidate[] {
  const { whole, around, context } = evidence;
  const was = endsOf(context.plan);
  const places = placesIn(evidence);
  const choicesFor = (end: "from" | "to"): (Partial<Grounds> & { said?: PlaceSaid })[] => [
    {},
    ...places.flatMap((said, at) => {
      const { place, source } = said;
      if (idOf(place) === idOf(was[end]) || (end === "from" && legsOf(context.plan).length === 0))
        return [];
      const facts = given(
        `${end} ${source}`,
        `${end} origin ${farFrom(place, was.from)}`,
        `${end} destination ${farFrom(place, was.to)}`,
        `${end} place ${at + 1} of ${places.length}, had ${was.from !== undefined} ${was.to !== undefined}`,
        `${end} old named ${places.some((it) => isSameCity(it.place, was[end]))}`,
      );
      return { said, ...grounds(by(around(said), "place used", `place is ${end}`), facts) };
    }),
  ];
  return choicesFor("from").flatMap((from) =>
    choicesFor("to").flatMap((to) => {
      if (from.said === to.said || isSameCity(from.said?.place, to.said?.place)) return [];
      const ends = `route ${from.said ? "from" : ""} ${to.said ? "to" : ""}`;
      const order = given(`${ends} in order ${(from.said?.start ?? 0) < (to.said?.start ?? 0)}`);
      return {
        ...claim({ from: from.said, to: to.said }),
        ...grounds(by(whole, "route", ends), from, to, order),
      };
    }),
  );
}

export const route: Aspect = { name: "route", family: "trip", candidates, claimOf };
