import type { Attribute, Filter, Operator, Order, WhichLeg } from "../attribute";
import { amenitySchema, type Kind } from "../offer";
import { factOf, slicesOf } from "./facts";
import { meets } from "./filters";
import { ATTRIBUTES, type Option } from "./table";

// Which rows of the attribute table get a control on the page, and the values that it offers.

type Step = [op: Operator, value: Filter["value"]];

/** Without `steps`, they follow from the attribute's unit and from the offers that were found. */
export type Control = { attribute: Attribute; leg?: WhichLeg; steps?: Step[] };

const atLeast = (...values: Filter["value"][]): Step[] => values.map((it) => ["at_least", it]);
const atMost = (...values: Filter["value"][]): Step[] => values.map((it) => ["at_most", it]);

const DEPARTURES = [...atMost("09:00", "12:00"), ...atLeast("09:00", "12:00", "17:00")];

export const CONTROLS: Record<Kind, Control[]> = {
  flight: [
    { attribute: "stops", steps: atMost(0, 1) },
    { attribute: "carrier" },
    { attribute: "bags", steps: atLeast(1, 2) },
    { attribute: "price" },
    { attribute: "departure", leg: "outbound", steps: DEPARTURES },
    { attribute: "arrival", leg: "outbound", steps: atMost("12:00", "17:00", "21:00") },
    { attribute: "departure", leg: "return", steps: DEPARTURES },
    { attribute: "duration" },
    { attribute: "layover" },
    { attribute: "fareFamily", steps: atLeast("standard", "flexible") },
    { attribute: "cancellation", steps: atLeast("refundable") },
    { attribute: "redEye", steps: [["is", false]] },
  ],
  hotel: [
    { attribute: "nightly" },
    { attribute: "stars", steps: atLeast(3, 4, 5) },
    { attribute: "guestScore", steps: atLeast(8, 8.5, 9) },
    { attribute: "distance", steps: atMost(1, 2, 5) },
    { attribute: "cancellation", steps: atLeast("free") },
    ...amenitySchema.options.map((attribute) => ({ attribute })),
  ],
  car: [
    { attribute: "carClass" },
    { attribute: "vendor" },
    { attribute: "price" },
    { attribute: "seats", steps: atLeast(5, 7) },
    { attribute: "automatic" },
    { attribute: "unlimitedMileage" },
  ],
};

const asc = (attribute: Attribute): Order => ({ attribute, direction: "asc" });
const desc = (attribute: Attribute): Order => ({ attribute, direction: "desc" });

export const SORTS: Record<Kind, Order[]> = {
  flight: [asc("price"), asc("duration"), asc("departure"), desc("departure"), asc("arrival")],
  hotel: [asc("price"), asc("distance"), desc("guestScore"), desc("stars")],
  car: [asc("price"), desc("seats")],
};

/** The filters worth a tap: each keeps some of these options, and not all. */
export function filtersWorthOffering(kind: Kind, options: Option[]): Filter[] {
  return CONTROLS[kind].flatMap((control) => {
    const { attribute, leg, steps = stepsFound(control, options) } = control;
    return steps
      .map(([op, value]): Filter => ({ attribute, op, value, leg }))
      .filter(
        (filter) =>
          options.some((it) => meets(it, filter)) && options.some((it) => !meets(it, filter)),
      );
  });
}

function stepsFound({ attribute }: Control, options: Option[]): Step[] {
  const row = ATTRIBUTES[attribute];
  if (row.unit === "flag") return [["is", true]];
  if (row.scale) return row.scale.map((grade) => ["is", [grade]]);
  if (row.unit === "names") {
    const names = new Set(options.flatMap((option) => [factOf(option, attribute) ?? []].flat()));
    return [...names].map((name) => ["is", [String(name)]]);
  }
  // A limit holds for each leg, so it is the worst leg that counts.
  const amountOf = (option: Option): number =>
    "of" in row
      ? Number(row.of(option))
      : Math.max(...slicesOf(option.offer).map((slice) => Number(row.ofLeg(slice))));
  const amounts = options
    .map(amountOf)
    .filter(Boolean)
    .sort((a, b) => a - b);
  const limits = [0.1, 0.25, 0.5, 0.75].flatMap((share) => {
    const amount = amounts[Math.floor(share * amounts.length)];
    if (!amount) return [];
    const step = row.unit === "minutes" ? 60 : 10 ** (String(amount).length - 1) / 2;
    return Math.ceil(amount / step) * step;
  });
  const currency = options[0]?.offer.price.total.currency ?? "";
  return atMost(
    ...[...new Set(limits)].map((minor) => (row.unit === "money" ? { minor, currency } : minor)),
  );
}
