import type { FlightOffer } from "@/lib/travel/offer";
import {
  ADULT_FARE_AGE,
  type Manifest,
  type Party,
  SEAT_AGE,
  type Traveler,
} from "@/lib/travel/party";
import { flawInNames, type TicketedName, ticketedName } from "./names";
import type { OrderWrite } from "./outcomes";
import type { Purchase } from "./ports";

export type FlyerType = "adult" | "child" | "seated_infant" | "lap_infant";

/** A traveler as a ticket names them. `position` is their place in the manifest, from 0. */
export type Flyer = Traveler & TicketedName & { type: FlyerType; position: number };

/** The fare that each of the party flies on, oldest first. */
export function flyerTypesOf({ adults, childAges, lapInfants }: Party): FlyerType[] {
  const typeAt = (age: number): FlyerType => {
    if (age >= ADULT_FARE_AGE) return "adult";
    return age >= SEAT_AGE ? "child" : "seated_infant";
  };
  return [
    ...Array<FlyerType>(adults).fill("adult"),
    ...childAges.toSorted((a, b) => b - a).map(typeAt),
    ...Array<FlyerType>(lapInfants).fill("lap_infant"),
  ];
}

/** Gives the fares out by age, however the manifest is ordered. It stays in that order. */
export function flyersOf({ travelers }: Manifest, party: Party): Flyer[] {
  const types = flyerTypesOf(party);
  const oldestFirst = travelers.toSorted((a, b) => a.bornOn.localeCompare(b.bornOn));
  return travelers.map((traveler, position) => ({
    ...traveler,
    ...ticketedName(traveler),
    type: types[oldestFirst.indexOf(traveler)] ?? "adult",
    position,
  }));
}

/** The refusal that a supplier would give these travelers, without troubling it. */
export function refusalOf(travelers: Traveler[], headCount: number): OrderWrite | undefined {
  const detail =
    travelers.length === headCount
      ? flawInNames(travelers)
      : `The offer is for ${headCount} travelers, and ${travelers.length} are named`;
  return detail ? { kind: "rejected", reason: "traveler_data", detail } : undefined;
}

/** The passports may be gone, as after a restore from a backup, which holds none. */
export function passportRefusal(purchase: Purchase<FlightOffer>): OrderWrite | undefined {
  const { offer, manifest, passports } = purchase;
  const isMissing = offer.needsPassports && manifest.travelers.some((_, at) => !passports?.[at]);
  return isMissing
    ? { kind: "rejected", reason: "traveler_data", detail: "A traveler has no passport on file" }
    : undefined;
}
