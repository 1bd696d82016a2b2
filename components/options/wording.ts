import { BedDouble, Car, type LucideIcon, Plane } from "lucide-react";
import type { ItineraryEntry, PartView, View } from "@/lib/conversation/view/schema";
import { bagsAmong } from "@/lib/travel/extra";
import { languageOf } from "@/lib/travel/language";
import {
  type FlightListing,
  isPickUpTime,
  type Kind,
  type Listing,
  lastSegmentOf,
  type Slice,
  segmentsOf,
  stopsOf,
} from "@/lib/travel/offer";
import { nameIn } from "@/lib/travel/place";
import { readRoomName } from "@/lib/travel/room-name";
import { daysBetween, localDayOf, minutesBetween } from "@/lib/travel/time";
import type { I18n } from "../i18n/translator";

export const KIND_ICONS: Record<Kind, LucideIcon> = { flight: Plane, hotel: BedDouble, car: Car };

export function supplierLabel(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** "Hotels (Florence)", where the trip has several of the kind. */
export function qualified(label: string, qualifier: string | undefined, { t }: I18n): string {
  return qualifier ? t("options.qualified", { label, qualifier }) : label;
}

export function qualifierOf({ parts }: Pick<View, "parts">, partId: string): string | undefined {
  return parts.find(({ id }) => id === partId)?.qualifier;
}

/** "Sat, Jun 5 – Tue, Jun 8 · 3 nights", as far as it is known. */
export function daysOfEntry({ kind, start, end }: ItineraryEntry, { t, format }: I18n): string {
  if (!start) return "";
  if (!end) return format.day(start);
  const nights = kind === "hotel" ? daysBetween(start, end) : 0;
  const range = format.dayRange(start, end);
  return nights > 0 ? `${range} · ${t("hotel.stay", { nights, rooms: 1 })}` : range;
}

/** Neither one way nor straight back: an open jaw, or several cities. */
export function isMultiCity({ slices: [out, back, ...more] }: FlightListing): boolean {
  if (!back) return false;
  return more.length > 0 || routeOf(back).reverse().join() !== routeOf(out).join();
}

function routeOf(slice: Slice): [from: string, to: string] {
  return [slice.segments[0].departure.airport, lastSegmentOf(slice).arrival.airport];
}

/** "JFK → FCO · 6:05 PM". */
export function departureOf(slice: Slice, { format }: I18n): string {
  return `${routeOf(slice).join(" → ")} · ${format.localTime(slice.segments[0].departure.at)}`;
}

export function titleOf(listing: Listing, { format }: I18n): string {
  if (listing.kind === "hotel") return listing.property.name;
  if (listing.kind === "car") return listing.vendorName;
  return format.list([...new Set(segmentsOf(listing).map((segment) => segment.carrierName))]);
}

/** When and where: each leg of a flight, each end of a rental, or a stay's dates and length. */
export function scheduleOf(listing: Listing, i18n: I18n): string[] {
  if (listing.kind === "flight") return listing.slices.map((slice) => sliceLine(slice, i18n));
  if (listing.kind === "car") {
    return (["pickUp", "dropOff"] as const).map((end) => {
      const { airport, at } = listing[end];
      const when = `${i18n.format.localDay(at)} · ${i18n.format.localTime(at)}`;
      return i18n.t(`car.${end}`, { airport, when });
    });
  }
  const { checkIn, checkOut, rooms } = listing;
  const stay = i18n.t("hotel.stay", {
    nights: daysBetween(checkIn, checkOut),
    rooms: rooms.length,
  });
  return [i18n.format.dayRange(checkIn, checkOut), stay];
}

function sliceLine(slice: Slice, { format }: I18n): string {
  const { departure } = slice.segments[0];
  const route = routeOf(slice).join(" → ");
  return `${route} · ${format.localDay(departure.at)} · ${format.localTime(departure.at)}`;
}

/** What exactly is bought: the fare, the room or the class of car. */
export function productOf(listing: Listing, i18n: I18n): string {
  if (listing.kind === "flight") return fareOf(listing, i18n);
  if (listing.kind === "hotel") {
    const words = readRoomName(listing.roomName);
    return words ? i18n.t("room.name", words) : listing.roomName;
  }
  const { carClass, model } = listing;
  return [i18n.t(`car.class.${carClass ?? "unknown"}`), model && i18n.t("car.orSimilar", { model })]
    .filter(Boolean)
    .join(" · ");
}

/** When the money is paid. Null for a flight, which is always paid for at once. */
export function paymentOf({ kind, price, terms }: Listing, { t, format }: I18n): string | null {
  if (kind === "flight") return null;
  if (price.dueLater.minor === 0) return t("terms.payNow");
  if (price.dueNow.minor === 0) return t("terms.payLater", { kind });
  return t(terms.payment === "deposit" ? "terms.deposit" : "terms.split", {
    kind,
    now: format.money(price.dueNow),
    later: format.money(price.dueLater),
  });
}

/** Cabin, fare family and bags. What the supplier does not state is said to be unstated. */
function fareOf(flight: FlightListing, i18n: I18n): string {
  const family = i18n.t(`flight.family.${flight.fareFamily ?? "unknown"}`);
  return [cabinOf(flight, i18n), family, bagsOf(flight, i18n)].join(" · ");
}

export function cancellationOf(listing: Listing, { t, format }: I18n): string {
  const { cancellation } = listing.terms;
  if (cancellation.kind === "free") {
    if (isPickUpTime(listing, cancellation.until)) return t("terms.freeUntilPickUp");
    return t("terms.free", { until: format.deadline(cancellation.until) });
  }
  if (cancellation.kind === "refundable" && cancellation.penalty?.minor) {
    const fee = format.money(cancellation.penalty);
    return cancellation.until
      ? t("terms.refundableUntil", { fee, until: format.deadline(cancellation.until) })
      : t("terms.refundableWithFee", { fee });
  }
  return t(`terms.${cancellation.kind}`);
}

export function totalOf({ price }: Listing, { t, format }: I18n): string {
  const amount = format.money(price.total);
  return price.hasUnknownFees ? t("price.atLeast", { amount }) : amount;
}

export function termsOf(listing: Listing, i18n: I18n): string {
  return [cancellationOf(listing, i18n), paymentOf(listing, i18n)].filter(Boolean).join(" · ");
}

/** "Nonstop", or each connection with its wait: "1 stop, DFW (1h 5m)". */
export function stopsLine(slice: Slice, { t, format }: I18n): string {
  const layovers = slice.segments.slice(1).map(({ departure }, at) => {
    const { arrival } = slice.segments[at] ?? slice.segments[0];
    const airports = [...new Set([arrival.airport, departure.airport])].join(" → ");
    return `${airports} (${format.minutes(minutesBetween(arrival.at, departure.at))})`;
  });
  const onTheWay = stopsOf(slice) - layovers.length;
  return [
    (layovers.length > 0 || onTheWay === 0) &&
      t("flight.stops", { count: layovers.length, airports: layovers.join(", ") }),
    onTheWay > 0 && t("flight.stopsOnTheWay", { count: onTheWay }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function durationOf(slice: Slice, { format }: I18n): string {
  const { departure } = slice.segments[0];
  return format.minutes(minutesBetween(departure.at, lastSegmentOf(slice).arrival.at));
}

export function daysLaterOf(slice: Slice): number {
  const { departure } = slice.segments[0];
  return daysBetween(localDayOf(departure.at), localDayOf(lastSegmentOf(slice).arrival.at));
}

export function cabinOf(flight: FlightListing, { t }: I18n): string {
  const cabins = new Set(segmentsOf(flight).map(({ cabin }) => cabin ?? "unknown"));
  return [...cabins].map((cabin) => t(`flight.cabin.${cabin}`)).join(" / ");
}

export function bagsOf({ checkedBags, extras }: FlightListing, { t }: I18n): string {
  const own =
    checkedBags === null ? t("flight.bagsUnknown") : t("flight.bags", { count: checkedBags });
  const count = bagsAmong(extras).length;
  if (count === 0) return own;
  const paid = t("seatsAndBags.bagsAdded", { count });
  return checkedBags ? `${own} · ${paid}` : paid;
}

export function distanceFrom(
  anchor: NonNullable<PartView["anchor"]>,
  km: number,
  i18n: I18n,
): string {
  return i18n.t(anchor.isLandmark ? "hotel.fromLandmark" : "hotel.fromCenter", {
    distance: i18n.format.distance(km),
    place: nameIn(anchor, languageOf(i18n.locale)),
  });
}
