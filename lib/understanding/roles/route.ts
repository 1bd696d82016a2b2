import { keyOf } from "@/lib/travel/places/spelling";
import type { Intent, Leg, PlaceMention } from "../intent";
import { is } from "../words/word";
import type { PlacedDate } from "./dates";
import { before, holds, type Message } from "./message";
import type { PlacedMention } from "./places";

const MAX_ONWARD_LEGS = 5;

/** `startsAt` is where the words about this flight begin. */
type OnwardLeg = Pick<Leg, "from" | "to"> & { startsAt: number };
export type Route = { places: PlaceMention[]; onward: OnwardLeg[]; isReturn: boolean };

/** A route, read so far. `leaving` is a later flight's origin that has no destination yet. */
type Walk = Route & { message: Message; leaving?: PlacedMention };

function isSame(a: string | undefined, b: string): boolean {
  return a !== undefined && keyOf(a) === keyOf(b);
}

function placed({ places }: Route, role: PlaceMention["role"]): string | undefined {
  return places.find((it) => it.role === role)?.text;
}

function sinceLastPlace(message: Message, at: number): Message["items"] {
  return before(message, at, (item) => holds(item, "place"));
}

/** A later flight's words begin at its "then", or else with its clause. */
function legStart(message: Message, at: number): number {
  const lead = sinceLastPlace(message, at);
  const onward = lead.findIndex((item) => is(item, "onward"));
  const opening = onward >= 0 ? onward : lead.findIndex((it) => is(it, "comma", "stop", "and"));
  return at - opening - 1;
}

/** "Back to Boston" says where home is, if nothing else has. */
function goHome(walk: Walk, { role, text }: PlacedMention): void {
  const home = role === "origin" ? "destination" : "origin";
  const isKnown = placed(walk, home) ?? walk.message.context.request.flight?.slices[0]?.from;
  if (!isKnown) walk.places.push({ role: home, text });
  walk.isReturn = true;
}

/** A place named once the first flight has its destination. */
function flyOn(walk: Walk, { role, text, at }: PlacedMention): void {
  const { message, leaving } = walk;
  const lead = sinceLastPlace(message, at);
  const latest = walk.onward.at(-1)?.to ?? placed(walk, "destination");
  const isChained =
    lead.some((it) => is(it, "onward")) || (is(lead[0], "to", "dash") && lead.length === 1);
  const turnsBack = !leaving || (isSame(latest, leaving.text) && walk.onward.length === 0);
  walk.leaving = undefined;
  if (isSame(placed(walk, "origin"), text) && turnsBack) walk.isReturn = true;
  else if (lead.some((item) => is(item, "change"))) walk.places.push({ role, text });
  else if ((isChained || leaving) && !isSame(latest, text)) {
    walk.onward.push({
      from: leaving?.text,
      to: text,
      startsAt: legStart(message, leaving?.at ?? at),
    });
  }
}

function hasFlown(walk: Walk, { at }: PlacedMention): boolean {
  const { message } = walk;
  const isOnward = sinceLastPlace(message, at).some((item) => is(item, "onward"));
  const isExtension =
    is(message.items[0], "onward") && message.context.request.flight?.slices[0]?.to;
  return Boolean(
    placed(walk, "destination") ?? (isOnward && (placed(walk, "unstated") ?? isExtension)),
  );
}

/** Sorts the places of a message into the first flight and any that follow it. */
export function routeOf(message: Message, mentions: PlacedMention[], canFly: boolean): Route {
  const walk: Walk = { message, places: [], onward: [], isReturn: false };
  for (const mention of mentions) {
    const { role, text } = mention;
    const isLater = canFly && hasFlown(walk, mention);
    const isFirstOrigin = role === "origin" && !placed(walk, "origin");
    const isOnward = sinceLastPlace(message, mention.at).some((item) => is(item, "onward"));
    const isLoose = role === "unstated" && !isOnward;
    if (role === "stay" || role === "pick_up") walk.places.push({ role, text });
    else if (isLater && role === "origin" && !isFirstOrigin) walk.leaving = mention;
    else if (mention.isHomeward && !walk.leaving) goHome(walk, mention);
    else if (isLater && !isFirstOrigin && !isLoose) flyOn(walk, mention);
    else walk.places.push({ role, text });
  }
  const { places, onward, isReturn, leaving } = walk;
  const home = placed(walk, "origin");
  // "Back from Rome", having flown to Paris.
  if (leaving?.isHomeward && home && !isSame(placed(walk, "destination"), leaving.text)) {
    onward.push({ from: leaving.text, to: home, startsAt: legStart(message, leaving.at) });
  }
  return { places, isReturn, onward: onward.slice(0, MAX_ONWARD_LEGS) };
}

/** Gives each later flight the first date said of it, and leaves the rest to the trip. */
export function withLegDates(
  { onward }: Route,
  dates: PlacedDate[],
): Pick<Intent, "dates" | "onwardLegs"> {
  const taken = new Set<PlacedDate>();
  const onwardLegs = onward.map(({ startsAt, from, to }, index) => {
    const endsAt = onward[index + 1]?.startsAt ?? Number.POSITIVE_INFINITY;
    const own = dates.filter(({ at }) => at >= startsAt && at < endsAt);
    const date = own.find((it) => !it.isHomeward) ?? (from ? own[0] : undefined);
    if (date) taken.add(date);
    return { from, to, when: date?.when };
  });
  const rest = dates.filter((date) => !taken.has(date));
  return { onwardLegs, dates: rest.map(({ role, product, when }) => ({ role, product, when })) };
}
