import type { Money } from "@/lib/travel/money";
import type { CarClass, Kind } from "@/lib/travel/offer";
import type { HotelWishes, Hours, When } from "./intent";

/** The first or last nights of a trip, or with `rest` those that are left. */
export type Portion = { end: "first" | "last" | "rest"; nights: number };

/**
 * What one clause says of one leg, stay or car. It may add that part or change it: apply/ decides
 * which, by looking for it in the plan.
 */
export type Step = {
  kind: Kind;
  /** Where a leg leaves from. */
  from?: string;
  /** Where a leg lands, a stay is, or a car is picked up. */
  place?: string;
  dropOff?: string;
  /** From 1; -1 is the last. */
  ordinal?: number;
  direction?: "outbound" | "homeward";
  /** Places of the trip that this comes after, comes before, or takes the place of. */
  after?: string;
  before?: string;
  replaces?: string;

  start?: When;
  /** For a leg, this and the lengths are of the time spent where it lands. */
  end?: When;
  nights?: number;
  extraNights?: number;
  shiftDays?: number;
  portion?: Portion;

  action?: "add" | "change" | "remove";
  /** It follows what was said before it: "then". */
  isOnward?: boolean;
  /** It comes before the rest of the trip: "before that". */
  isPrior?: boolean;
  isStopover?: boolean;
  /** It is reached by train or by road. */
  isOverland?: boolean;
  /** The clause names its product ("hotel"), and does not merely imply it ("3 nights"). */
  isNamed?: boolean;
  /** Nothing else of its kind is wanted: "only the first two nights". */
  isOnly?: boolean;
  /** For a stay: it is only time spent in a place, and no hotel is wanted for it. */
  isVisitOnly?: boolean;

  times?: Hours[];
  flightNumbers?: string;
  hotel?: HotelWishes & { maxNightly?: Money };
  carClass?: CarClass;
};

/** Whether a step says when its part is, or for how long. */
export function isTimed({ start, end, nights, portion }: Step): boolean {
  return Boolean(start ?? end ?? nights ?? portion);
}
