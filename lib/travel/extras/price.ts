import { bagsAmong, type Extra, seatsAmong } from "../extra";
import { groupBy } from "../group-by";
import { add, type Money, sum, times } from "../money";
import type { FlightListing, Listing, Price } from "../offer";

// A fare's one total with its seats and bags, and without them. Each undoes the other exactly.

export function extrasOf(listing: Listing): Extra[] {
  return (listing.kind === "flight" && listing.extras) || [];
}

export function costOf(extras: readonly Extra[], currency: string): Money {
  return sum(
    extras.map(({ total }) => total),
    currency,
  );
}

/** The fare with these extras, in place of any that it had. */
export function withExtras<L extends Listing>(listing: L, extras: Extra[]): L {
  const fare = withoutExtras(listing);
  if (fare.kind !== "flight" || extras.length === 0) return fare;
  const { currency } = fare.price.total;
  const added: Price["lines"] = [
    { kind: "seats", amount: costOf(seatsAmong(extras), currency) },
    { kind: "bags", amount: costOf(bagsAmong(extras), currency) },
  ];
  const lines = [...fare.price.lines, ...added.filter(({ amount }) => amount.minor > 0)];
  return { ...fare, ...movedBy(fare, extras, 1, lines), extras };
}

export function withoutExtras<L extends Listing>(listing: L): L {
  if (listing.kind !== "flight" || !listing.extras) return listing;
  const lines = listing.price.lines.filter(({ kind }) => kind !== "seats" && kind !== "bags");
  return { ...listing, ...movedBy(listing, listing.extras, -1, lines), extras: undefined };
}

function movedBy(
  { price, perTraveler }: FlightListing,
  extras: Extra[],
  sign: 1 | -1,
  lines: Price["lines"],
): Pick<FlightListing, "price" | "perTraveler"> {
  const moved = (amount: Money, by: Money[]): Money =>
    add(amount, times(sum(by, amount.currency), sign));
  const totals = extras.map(({ total }) => total);
  const each = [...groupBy(extras, ({ traveler }) => traveler).values()];
  const dearest = Math.max(0, ...each.map((own) => costOf(own, perTraveler.currency).minor));
  const { conversion } = price;
  const originals = extras.flatMap(({ original }) => original ?? []);
  return {
    price: {
      ...price,
      total: moved(price.total, totals),
      dueNow: moved(price.dueNow, totals),
      lines,
      ...(conversion && {
        conversion: { ...conversion, original: moved(conversion.original, originals) },
      }),
    },
    perTraveler: moved(perTraveler, [{ ...perTraveler, minor: dearest }]),
  };
}
