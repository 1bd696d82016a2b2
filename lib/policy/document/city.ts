import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { renownOf, respell } from "@/lib/travel/places/names";
import { keyOf } from "@/lib/travel/places/spelling";
import type { CityCap } from "../schema/rulebook";

type City = Omit<CityCap, "maxNightly">;

/** The one city that the words name beyond doubt, or else a sentence that says what is wrong. */
export function readCity(written: string): City | string {
  const text = written.replace(/\s*\((.+)\)$/, ", $1");
  const places = findPlaces(text);
  const [place] = places;
  if (!place) return `"${written}" is not a city that we know.`;
  if (places.length > 1) return `"${written}" could be ${suggestions(places)}. Say which.`;
  if (place.standsFor) return `"${written}" is not a city. Did you mean ${suggestions(places)}?`;
  if (!isSpeltOut(text)) {
    const likelier = findPlaces(respell(keyOf(text), "famous") ?? "");
    return `"${written}" is in doubt. Did you mean ${suggestions([...likelier, place])}?`;
  }
  const { name, localNames, center } = place;
  return { label: labelOf(place) ?? text, place: { name, localNames, center } };
}

/** The gazetteer forgives slips, and "Pari" is a village. Neither will do for a rule. */
function isSpeltOut(text: string): boolean {
  const renown = renownOf(keyOf(text));
  if (text.includes(",")) return renownOf(keyOf(text.split(",")[0] ?? "")) !== undefined;
  if (renown) return renown !== "obscure" && renown !== "small_code";
  return respell(keyOf(text), "all") === undefined;
}

/** The shortest words that will be read as this place again. */
function labelOf({ name, region, countryCode, center }: Place): string | undefined {
  const country = new Intl.DisplayNames("en", { type: "region" }).of(countryCode);
  return [name, `${name}, ${region}`, `${name}, ${country}`].find((label) => {
    const [only, rival] = findPlaces(label);
    const isSame = only?.center.latitude === center.latitude && !only.standsFor;
    return isSame && !rival && isSpeltOut(label);
  });
}

function suggestions(places: Place[]): string {
  const labels = new Set(places.map((place) => `"${labelOf(place) ?? place.name}"`));
  return new Intl.ListFormat("en", { type: "disjunction" }).format(labels);
}
