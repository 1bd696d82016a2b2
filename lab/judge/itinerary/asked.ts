import type { Action } from "@/lib/commands/action";
import type { Ledger } from "@/sandbox/control/schema";
import type { Point } from "@/sandbox/geography/distance";
import { daysBetween } from "@/sandbox/support/time";
import { dayOf, isInCity } from "./places";

type Order = Ledger["orders"][number];

export type AskedPlace = Point & { name: string };

/** One part as the traveler stated it. Days that they left to follow the flights are absent. */
export type AskedPart = { partId: string } & (
  | { kind: "flight"; legs: { from: AskedPlace; to: AskedPlace; day: string }[] }
  | { kind: "hotel"; place: AskedPlace; days?: [string, string]; nights?: number }
  | { kind: "car"; place: AskedPlace; dropOff: AskedPlace; days?: [string, string] }
);

/** The traveler's own change to a part since they asked for it, as by taking a mend. */
export type Revision = { partId: string; isRemoved: boolean };

export function revisionsIn(action: Action): Revision[] {
  return (action.type === "commands" ? action.commands : [action]).flatMap((command) => {
    const { type } = command;
    const revises = type === "remove_part" || type === "update_part" || type === "update_leg";
    return revises ? { partId: command.partId, isRemoved: type === "remove_part" } : [];
  });
}

/** The parts that were asked for and not bought. Any order of its kind will do for a revised one. */
export function unboughtParts(
  asked: AskedPart[],
  revisions: Revision[],
  bought: Order[],
): string[] {
  const revisionsOf = ({ partId }: AskedPart): Revision[] =>
    revisions.filter((revision) => revision.partId === partId);
  const wanted = asked.filter((part) => !revisionsOf(part).some(({ isRemoved }) => isRemoved));
  const revised = wanted.filter((part) => revisionsOf(part).length > 0);
  const unused = new Set(bought);
  const isBought = (part: AskedPart): boolean => {
    const order = [...unused].find((each) =>
      revised.includes(part) ? each.kind === part.kind : answers(each, part),
    );
    return order !== undefined && unused.delete(order);
  };
  return [...wanted.filter((part) => !revised.includes(part)), ...revised]
    .filter((part) => !isBought(part))
    .map((part) => `${describe(part)} was asked for, and not bought`);
}

function answers({ legs = [], stay, rental }: Order, part: AskedPart): boolean {
  if (part.kind === "flight") {
    const isFlown = part.legs.every(({ from, to, day }, index) => {
      const leg = legs[index];
      return leg && isInCity(leg.from, from) && isInCity(leg.to, to) && dayOf(leg.from) === day;
    });
    return isFlown && legs.length === part.legs.length;
  }
  const isOn = (start: string, end: string): boolean =>
    !part.days || (part.days[0] === start && part.days[1] === end);
  if (part.kind === "hotel") {
    if (!stay || !isInCity(stay, part.place) || !isOn(stay.checkIn, stay.checkOut)) return false;
    return !part.nights || part.nights === daysBetween(stay.checkIn, stay.checkOut);
  }
  if (!rental || !isOn(dayOf(rental.pickUp), dayOf(rental.dropOff))) return false;
  return isInCity(rental.pickUp, part.place) && isInCity(rental.dropOff, part.dropOff);
}

function describe(part: AskedPart): string {
  if (part.kind === "flight") {
    const legs = part.legs.map(({ from, to, day }) => `${from.name} to ${to.name} on ${day}`);
    return `A ticket from ${legs.join(", ")}`;
  }
  return `A ${part.kind} in ${part.place.name}${part.days ? ` from ${part.days.join(" to ")}` : ""}`;
}
