import { paidFor } from "@/lib/booking/discount";
import { missedConnectionIn, shiftMinutes } from "@/lib/booking/reconciliation/flight-check";
import { flightLine, localMoment, localTime } from "@/lib/itinerary/schedule-lines";
import { cityOf } from "@/lib/itinerary/title";
import { digestOf } from "@/lib/platform/digest";
import { type Statement, say } from "@/lib/replies/statement";
import { differencePhrase, durationPhrase } from "@/lib/replies/vocabulary";
import { hasBegun } from "@/lib/servicing/has-begun";
import type { Disruption } from "@/lib/servicing/watch/disruptions";
import { sliceKey } from "@/lib/shopping/identity";
import { sameMoney } from "@/lib/travel/money";
import {
  type FlightListing,
  flightNumbersOf,
  lastSegmentOf,
  type Slice,
  stopsOf,
} from "@/lib/travel/offer";
import { localDayOf } from "@/lib/travel/time";

export function struckSliceOf({ finding: { was, slice } }: Disruption): Slice {
  return was[slice] ?? was[0];
}

export function journeyPhrase(disruption: Disruption): Statement {
  const slice = struckSliceOf(disruption);
  const { departure } = slice.segments[0];
  return say("disruption.journey", {
    from: cityOf(departure.airport),
    to: cityOf(lastSegmentOf(slice).arrival.airport),
    day: { day: localDayOf(departure.at) },
    locator: disruption.item.ref?.locator ?? "",
  });
}

export function whatHappened(disruption: Disruption): Statement[] {
  const { finding, item } = disruption;
  const journey = journeyPhrase(disruption);
  const was = struckSliceOf(disruption);
  // A delay may have grown or shrunk since it was found.
  const now = (item.revised ?? finding.now)[finding.slice] ?? was;
  switch (finding.cause) {
    case "cancelled":
      return [say("disruption.cancelled", { journey })];
    case "missed_connection": {
      const airport = missedConnectionIn(was, finding.now[finding.slice] ?? now)?.departure.airport;
      return [say("disruption.missed_connection", { journey, airport: airport ?? "" })];
    }
    case "long_delay": {
      const [leaves, lands] = [now.segments[0].departure.at, lastSegmentOf(now).arrival.at];
      const isEarlier = Date.parse(leaves) < Date.parse(was.segments[0].departure.at);
      const duration = durationPhrase(shiftMinutes(was, now));
      const facts = { journey, duration, leaves: localMoment(leaves), lands: localMoment(lands) };
      return [say(isEarlier ? "disruption.movedEarlier" : "disruption.long_delay", facts)];
    }
    case "retimed": {
      const moved = finding.now.filter(
        (slice, index) =>
          index === finding.slice || digestOf(slice) !== digestOf(finding.was[index]),
      );
      const flights = moved.flatMap(({ segments }) => segments.map(flightLine));
      return [say("disruption.retimed", { journey }), ...flights];
    }
  }
}

/** The part of a replacement that goes where the struck flight was going. */
export function standInOf(disruption: Disruption, { slices }: FlightListing): Slice {
  const { airport } = lastSegmentOf(struckSliceOf(disruption)).arrival;
  return slices.find((slice) => lastSegmentOf(slice).arrival.airport === airport) ?? slices[0];
}

export function standInName(disruption: Disruption, offer: FlightListing): string {
  const slice = standInOf(disruption, offer);
  return `${slice.segments[0].carrierName} ${flightNumbersOf(slice.segments)}`;
}

export function optionLine(
  disruption: Disruption,
  offer: FlightListing,
  { rank, isHeld, now }: { rank: number; isHeld: boolean; now: number },
): Statement {
  const slice = standInOf(disruption, offer);
  const [paid, total] = [paidFor(disruption.item), offer.price.total];
  const [leaves, lands] = [slice.segments[0].departure.at, lastSegmentOf(slice).arrival.at];
  const cost = sameMoney(paid, total) ? "same" : "other";
  return say("disruption.option", {
    rank,
    name: standInName(disruption, offer),
    held: isHeld ? "yes" : "no",
    leaves: localMoment(leaves),
    lands: localDayOf(lands) === localDayOf(leaves) ? localTime(lands) : localMoment(lands),
    stops: stopsOf(slice),
    total,
    difference: hasBegun(disruption.item, now)
      ? say("disruption.partUsed")
      : say("disruption.versusPaid", { cost, difference: differencePhrase(paid, total) }),
  });
}

/** The other directions that a replacement would move, which the traveler did not ask for. */
export function knockOnLines(disruption: Disruption, offer: FlightListing): Statement[] {
  const booked = disruption.finding.now.map(sliceKey);
  return offer.slices
    .filter((slice) => slice !== standInOf(disruption, offer) && !booked.includes(sliceKey(slice)))
    .map((slice) =>
      say("disruption.knockOn", {
        to: cityOf(lastSegmentOf(slice).arrival.airport),
        name: flightNumbersOf(slice.segments),
        leaves: localMoment(slice.segments[0].departure.at),
      }),
    );
}

export function refundPromise({ item }: Disruption, now: number): Statement {
  return hasBegun(item, now)
    ? say("disruption.refundOfPart")
    : say("disruption.refund", { paid: paidFor(item) });
}
