import type { OptionView } from "@/lib/conversation/view/schema";
import { lastSegmentOf } from "@/lib/travel/offer";
import { minutesBetween } from "@/lib/travel/time";

export type Highlight = "cheapest" | "fastest" | "closest";

function travelMinutes({ listing }: OptionView): number | undefined {
  if (listing.kind !== "flight") return undefined;
  return listing.slices.reduce(
    (total, slice) =>
      total + minutesBetween(slice.segments[0].departure.at, lastSegmentOf(slice).arrival.at),
    0,
  );
}

function soleLeast(
  options: OptionView[],
  measure: (option: OptionView) => number | undefined,
): OptionView | undefined {
  const least = Math.min(...options.map((option) => measure(option) ?? Number.POSITIVE_INFINITY));
  const winners = options.filter((option) => measure(option) === least);
  return options.length > 1 && winners.length === 1 ? winners[0] : undefined;
}

/** The one way, if any, in which an option beats every other in its list. */
export function highlightOf(option: OptionView, list: OptionView[]): Highlight | undefined {
  const arePricesComparable = list.every(
    ({ total, listing }) =>
      total.currency === option.total.currency && !listing.price.hasUnknownFees,
  );
  if (arePricesComparable && soleLeast(list, ({ total }) => total.minor) === option) {
    return "cheapest";
  }
  if (soleLeast(list, travelMinutes) === option) return "fastest";
  return soleLeast(list, ({ distanceKm }) => distanceKm) === option ? "closest" : undefined;
}
