import {
  type CarListing,
  type FlightListing,
  type HotelListing,
  type Listing,
  lastSegmentOf,
} from "@/lib/travel/offer";
import type { Hotel, Leg } from "./finding";

export type ChosenPart<Chosen = Listing> = { partId: string; listing: Chosen };
export type Ticket = ChosenPart<FlightListing>;
export type Stay = ChosenPart<HotelListing>;
export type Rental = ChosenPart<CarListing>;

export type PartsByKind = { tickets: Ticket[]; stays: Stay[]; rentals: Rental[] };

/** Stays come in the order of their check-in. */
export function byKind(parts: ChosenPart[]): PartsByKind {
  return {
    tickets: parts.filter((part): part is Ticket => part.listing.kind === "flight"),
    stays: parts
      .filter((part): part is Stay => part.listing.kind === "hotel")
      .sort((a, b) => Date.parse(a.listing.checkIn) - Date.parse(b.listing.checkIn)),
    rentals: parts.filter((part): part is Rental => part.listing.kind === "car"),
  };
}

export function legsOf({ partId, listing }: Ticket): Leg[] {
  return listing.slices.map((slice, index) => ({
    partId,
    slice: index,
    departure: slice.segments[0].departure,
    arrival: lastSegmentOf(slice).arrival,
  }));
}

export function hotelOf({ partId, listing: { property } }: Stay): Hotel {
  return { partId, name: property.name, location: property.location };
}

export function shareNight(a: HotelListing, b: HotelListing): boolean {
  return a.checkIn < b.checkOut && b.checkIn < a.checkOut;
}

export function shareTime(a: CarListing, b: CarListing): boolean {
  return isBefore(a.pickUp, b.dropOff) && isBefore(b.pickUp, a.dropOff);
}

export function legsOverlap(a: Leg, b: Leg): boolean {
  return isBefore(a.departure, b.arrival) && isBefore(b.departure, a.arrival);
}

export function isBefore(a: { at: string }, b: { at: string }): boolean {
  return Date.parse(a.at) < Date.parse(b.at);
}

/** The ids of these parts, each once. */
export function idsOf(...parts: ({ partId: string } | undefined)[]): string[] {
  return [...new Set(parts.flatMap((part) => part?.partId ?? []))];
}

/** Each item with the one after it. */
export function neighbours<T>(items: T[]): [T, T][] {
  return items.slice(1).map((item, index) => [items[index] ?? item, item]);
}

/** Each item with every later one. */
export function pairs<T>(items: T[]): [T, T][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));
}
