import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { HotelDirectory, ListedHotel } from "@/lib/suppliers/ports";
import { distanceKm } from "@/lib/travel/geo";
import type { Place } from "@/lib/travel/place";
import { slugOf } from "@/lib/travel/property-id";
import { callSupplier, type SearchContext } from "./search-context";

const SAME_AREA_KM = 60;
const MAX_CANDIDATES = 4;

/** `nameInFull` is what was typed from the name onward. */
type HotelMention = { name: string; place?: Place; nameInFull: string };

type HotelLookup =
  | { kind: "found"; hotel: ListedHotel }
  /** Namesakes, between which only the traveler can choose. */
  | { kind: "several"; hotels: ListedHotel[] }
  /** `similar` are other hotels, never to be taken for the one named. */
  | { kind: "not_found"; similar: ListedHotel[] }
  /** The only directory there is can look only around a place. */
  | { kind: "needs_place" }
  | { kind: "failed" };

/** Asks the suppliers' directories whether a hotel of exactly this name exists. */
export async function lookUpHotel(
  context: SearchContext,
  mention: HotelMention,
): Promise<HotelLookup> {
  const { name } = mention;
  const end = context.begin({ type: "look_up", name });
  const answers = await Promise.all(
    suppliersFor(context.scope).directories.map((directory) => ask(context, directory, mention)),
  );
  // "Not found" takes every directory's word; one that knows the hotel is enough to find it.
  const first = (kind: HotelLookup["kind"]): HotelLookup | undefined =>
    answers.find((answer) => answer.kind === kind);
  const lookup = first("found") ??
    first("several") ??
    first("needs_place") ??
    first("failed") ??
    first("not_found") ?? { kind: "failed" };
  const verdict = VERDICTS[lookup.kind];
  end(verdict === "failed" ? { kind: "failed" } : { kind: "done", kept: +(verdict !== "blocked") });
  context.audit({
    type: "node_verdict",
    data: { node: "hotel_lookup", kind: "hotel", verdict, reasons: [lookup.kind] },
    personal: { subjects: [{ name }] },
  });
  return lookup;
}

const VERDICTS = {
  found: "passed",
  several: "partial",
  not_found: "blocked",
  needs_place: "failed",
  failed: "failed",
} as const;

async function ask(
  context: SearchContext,
  directory: HotelDirectory,
  { name, place, nameInFull }: HotelMention,
): Promise<HotelLookup> {
  const about = { supplier: directory.supplier, op: "hotel.lookup" };
  if (directory.isBilled && !place) return { kind: "needs_place" };
  if (directory.isBilled && !(await context.spendSearch())) return { kind: "failed" };
  const op = directory.isBilled ? "hotel.search" : about.op;
  const found = await callSupplier(context, { ...about, op }, () =>
    directory.searchByName(name, place?.countryCode, place?.center),
  );
  if (found.kind === "failed") return { kind: "failed" };
  const nearby = found.value.filter((hotel) => isIn(hotel, place));
  const namesakes = spelledOut(nearby, name, nameInFull) ?? closestNames(nearby, name);
  const [match] = namesakes;
  if (!match) return { kind: "not_found", similar: nearby.slice(0, MAX_CANDIDATES) };
  if (namesakes.length > 1) return { kind: "several", hotels: namesakes.slice(0, MAX_CANDIDATES) };

  // Name search is known to give ids that the supplier's other calls then reject.
  const listed = await callSupplier(context, about, () => directory.lookUp(match.supplierCode));
  if (listed.kind === "failed") return { kind: "failed" };
  return listed.value ? { kind: "found", hotel: match } : { kind: "not_found", similar: [] };
}

/** A parser can stop short of a name's end ("… Lodge Brooklyn"), where the traveler did not. */
function spelledOut(hotels: ListedHotel[], name: string, nameInFull: string): ListedHotel[] | null {
  const holds = (whole: string, part: string): boolean =>
    `-${slugOf(whole)}-`.includes(`-${slugOf(part)}-`);
  const typed = hotels.filter((hotel) => holds(hotel.name, name) && holds(nameInFull, hotel.name));
  const longest = Math.max(...typed.map((hotel) => hotel.name.length));
  return typed.length > 0 ? typed.filter((hotel) => hotel.name.length === longest) : null;
}

/** Only case, accents, punctuation and the words "the" and "hotel" may differ. */
function closestNames(hotels: ListedHotel[], name: string): ListedHotel[] {
  const essence = (written: string): string =>
    slugOf(written.replaceAll("&", " and "))
      .split("-")
      .filter((word) => word !== "the" && word !== "hotel")
      .join("");
  const exact = hotels.filter((hotel) => slugOf(hotel.name) === slugOf(name));
  return exact.length > 0 ? exact : hotels.filter((hotel) => essence(hotel.name) === essence(name));
}

function isIn(hotel: ListedHotel, place: Place | undefined): boolean {
  if (!place) return true;
  if (place.standsFor) return hotel.countryCode === place.countryCode;
  return distanceKm(hotel.location, place.center) <= SAME_AREA_KM;
}
