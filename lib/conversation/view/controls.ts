import type { Action } from "@/lib/commands/action";
import { choiceLabel, orderLabel } from "@/lib/replies/control-words";
import type { Formatter } from "@/lib/replies/formatter";
import { capitalized } from "@/lib/replies/policy-words";
import { say, type Value } from "@/lib/replies/statement";
import type { Filter, Order } from "@/lib/travel/attribute";
import { CONTROLS, SORTS } from "@/lib/travel/attributes/controls";
import { orderFor } from "@/lib/travel/attributes/facts";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { amenitySchema } from "@/lib/travel/offer";
import type { Part } from "@/lib/travel/plan";
import type { PartSearch } from "../state/state";
import type { ControlChoice, PartView } from "./schema";

// A part's sort and filter controls. They show the plan's own wishes, so a typed wish is on here
// at once, and each tap is the command that the same words would have been read into.

const FREE_CANCELLATION: Filter = { attribute: "cancellation", op: "at_least", value: "free" };

export function controlsOf(
  part: Part,
  search: PartSearch | undefined,
  { write }: Formatter,
): Pick<PartView, "sorts" | "filters"> {
  const { filters } = search?.results ?? {};
  if (!search || !filters) return { sorts: [], filters: [] };
  const label = (value: Value): string => capitalized(write(value));
  const cancelsFree = part.kind === "hotel" && part.freeCancellation;
  const applied = [...filters.applied, ...(cancelsFree ? [FREE_CANCELLATION] : [])].flatMap(apart);
  const all = new Map([...filters.offered, ...applied].map((it) => [identityOf(it), it]));
  const groups = new Set([...CONTROLS[part.kind], ...applied].map(groupOf));
  const isReturn = part.kind === "flight" && part.legs.length > 1;
  return {
    sorts: sortsOf(part, search).map((sort) => ({ ...sort, label: label(sort.label) })),
    filters: [...groups].flatMap((id) => {
      const members = [...all.values()].filter((it) => groupOf(it) === id).sort(byValue);
      const choices = members.map((filter) => ({
        ...choiceOf(part.id, filter, applied),
        label: label(choiceLabel(filter)),
      }));
      if (members[0]?.attribute === "carrier" || members[0]?.attribute === "vendor")
        choices.sort((a, b) => a.label.localeCompare(b.label));
      return members[0] ? { id, label: label(groupName(members[0], isReturn)), choices } : [];
    }),
  };
}

function sortsOf(
  { id: partId, kind }: Part,
  { preference }: PartSearch,
): (Omit<ControlChoice, "label"> & { label: Value })[] {
  const current = orderFor(preference, kind);
  const keyOf = (order: Order): string =>
    [order.attribute, order.direction, order.leg === "return"].join();
  const orders = new Map(
    [...SORTS[kind], ...(current ? [current] : [])].map((it) => [keyOf(it), it]),
  );
  return [
    { label: say("control.recommended"), isOn: !current, action: { type: "unsort", partId } },
    ...[...orders.values()].map((order) => ({
      label: orderLabel(order),
      isOn: order === current,
      action: { type: "sort" as const, partId, preference: order },
    })),
  ];
}

/** "Delta or United" is two choices, each of which can be turned off. */
function apart(filter: Filter): Filter[] {
  const { unit, scale } = ATTRIBUTES[filter.attribute];
  const isList = unit === "names" || (scale && ["is", "not"].includes(filter.op));
  if (filter.attribute === "cancellation" && filter.op === "is" && filter.value === "free")
    return [FREE_CANCELLATION];
  return isList
    ? [filter.value].flat().map((it) => ({ ...filter, value: [String(it)] }))
    : [filter];
}

function legOf({ attribute, leg }: Pick<Filter, "attribute" | "leg">): Filter["leg"] {
  return leg ?? (ATTRIBUTES[attribute].unit === "clock" ? "outbound" : undefined);
}

function groupOf(filter: Pick<Filter, "attribute" | "leg">): string {
  if (amenitySchema.safeParse(filter.attribute).success) return "amenities";
  return [filter.attribute, legOf(filter)].filter(Boolean).join(".");
}

function identityOf(filter: Filter): string {
  return [filter.attribute, legOf(filter), filter.op, amountOf(filter)].join();
}

function amountOf({ value }: Filter): string | number {
  if (typeof value === "object" && "minor" in value) return value.minor;
  return typeof value === "number" ? value : String(value);
}

/** A typed limit takes its place among the steps. Other choices keep the table's order. */
function byValue(a: Filter, b: Filter): number {
  const { unit } = ATTRIBUTES[a.attribute];
  if (["flag", "grade", "names"].includes(unit)) return 0;
  const [x, y] = [amountOf(a), amountOf(b)];
  return b.op.localeCompare(a.op) || Number(x > y) - Number(x < y);
}

function groupName(filter: Filter, isReturn: boolean): Value {
  const name = say(`attribute.${groupOf(filter) === "amenities" ? "amenities" : filter.attribute}`);
  const leg = legOf(filter);
  return leg && isReturn ? say("control.ofLeg", { name, leg }) : name;
}

function choiceOf(partId: string, filter: Filter, applied: Filter[]): Omit<ControlChoice, "label"> {
  const { attribute } = filter;
  const leg = legOf(filter);
  const set = applied.filter((it) => it.attribute === attribute && legOf(it) === leg);
  const others = set.filter((it) => identityOf(it) !== identityOf(filter));
  const isOn = others.length < set.length;
  const kept = isOn ? others : [...others.filter((it) => canStandTogether(it, filter)), filter];
  const names = kept.flatMap(({ value }) => (Array.isArray(value) ? value : []));
  const next = names.length > 0 ? [{ ...filter, value: names }] : kept;
  const commands = [
    ...(set.length > 0 ? [{ type: "unfilter" as const, partId, attribute, leg }] : []),
    ...next.map((it) => ({ type: "filter" as const, partId, ...it })),
  ];
  const [only, more] = commands;
  const action: Action = only && !more ? only : { type: "commands", commands };
  return { isOn, action };
}

/** Several airlines can, and so can a floor that is below a ceiling. */
function canStandTogether(a: Filter, b: Filter): boolean {
  if (Array.isArray(a.value)) return a.op === b.op;
  const [floor, ceiling] = a.op === "at_least" ? [a, b] : [b, a];
  return floor.op === "at_least" && ceiling.op === "at_most" && amountOf(floor) < amountOf(ceiling);
}
