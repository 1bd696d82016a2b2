import type { Coordinates } from "./geo";

/** A name without case, accents or punctuation: "Hôtel d'Or" gives "hotel-d-or". */
export function slugOf(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** Suppliers share no hotel codes, so a hotel is known by its name and its kilometre of map. */
export function propertyIdOf(name: string, { latitude, longitude }: Coordinates): string {
  return `${slugOf(name)}@${latitude.toFixed(2)},${longitude.toFixed(2)}`;
}
