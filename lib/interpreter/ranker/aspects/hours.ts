import { sideOf } from "@/lib/travel/attribute";
import { homewardLegOf } from "@/lib/travel/itinerary";
import { firstPart } from "@/lib/travel/plan";
import { clockOfMinutes, minutesOfClock } from "@/lib/travel/time";
import type { Aspect, Candidate, Claim, Effect, Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import type { Condition } from "./conditions";
import { conditionsBeyond } from "./conditions";
import type { Evidence } from "./evidence";
import { narrow } from "./limits";

// The times of day at which a flight may leave or land, one aspect to a leg.

type Leg = "outbound" | "return";
const BOUNDS = {
  after: { attribute: "departure", op: "at_least" },
  before: { attribute: "departure", op: "at_most" },
  by: { attribute: "arrival", op: "at_most" },
  "lands after": { attribute: "arrival", op: "at_least" },
} as const;
type Bound = keyof typeof BOUNDS;
const BOUND_NAMES = Object.keys(BOUNDS) as Bound[];

/** In minutes from midnight. */
export type Hours = Partial<Record<Bound, number>>;

const HOUR = 60;
const NOON = 12 * HOUR;
/** A margin for the ride to the airport makes no other wish of it. */
const MARGIN = 1.5 * HOUR;
/** "After 2" is in the afternoon. */
const EARLIEST = 5 * HOUR;

export const UNSTATED_HOURS = {
  "departure morning": { after: 5 * HOUR, before: NOON },
  "departure afternoon": { after: NOON, before: 18 * HOUR },
  "departure evening": { after: 17 * HOUR },
  "arrival morning": { by: NOON },
  "arrival afternoon": { by: 18 * HOUR },
  "arrival evening": { "lands after": 17 * HOUR },
  "not early": { after: 9 * HOUR },
  "not before noon": { after: NOON },
  "not late": { by: 21 * HOUR },
} satisfies Record<string, Hours>;

function keyOf(hours: Hours): string {
  const { after = 0 } = hours;
  // Nothing is ruled out by leaving after dawn.
  const bounds = { ...hours, after: after > 5 * HOUR ? after : undefined };
  return BOUND_NAMES.map((name) => bounds[name] ?? "").join();
}

export function hoursClaim(leg: Leg, hours: Hours): Claim {
  const conditions = BOUND_NAMES.flatMap((name): Condition[] => {
    const minutes = hours[name];
    return minutes === undefined
      ? []
      : [{ kind: "flight", ...BOUNDS[name], value: clockOfMinutes(minutes), leg }];
  });
  const key = keyOf(hours);
  const own = key.split(",");
  return {
    key,
    covers: (other) =>
      other
        .split(",")
        .every((it, at) => !it === !own[at] && Math.abs(Number(it) - Number(own[at])) <= MARGIN),
    edit: (draft) => narrow(draft, conditions),
  };
}

function hoursAdded({ before, after }: Effect, leg: Leg): Hours {
  const added = conditionsBeyond(after, before).filter(
    (it) => (it.leg === "return") === (leg === "return"),
  );
  return Object.fromEntries(
    BOUND_NAMES.flatMap((name) => {
      const { attribute, op } = BOUNDS[name];
      const found = added.find((it) => it.attribute === attribute && sideOf(it.op) === sideOf(op));
      return found ? [[name, minutesOfClock(String(found.value))]] : [];
    }),
  );
}

type Choice = Grounds & { hours: Hours; at?: number };

function statedIn({ terms, whole, around }: Evidence, leg: Leg): Choice[] {
  const said = terms.flatMap((term) => {
    const isHour = Number.isInteger(term.number) && (term.number ?? 99) <= 23;
    const noon = term.cues.has("dayPart:noon") && { minutes: NOON, isPlain: false };
    const time =
      term.time ?? (noon || (isHour && { minutes: (term.number ?? 0) * HOUR, isPlain: true }));
    return time ? { term, ...time } : [];
  });
  return said.slice(-3).flatMap(({ term, minutes, isPlain }, at, all) => {
    const readings = isPlain && minutes < NOON ? [minutes, minutes + NOON] : [minutes];
    return readings
      .filter((time) => time >= EARLIEST || !isPlain)
      .flatMap((time) =>
        BOUND_NAMES.map((bound) => ({
          hours: { [bound]: time },
          at,
          ...grounds(
            by(around(term), "time used", `time ${bound}`, `time of ${leg}`),
            by(whole, `hours ${bound}`),
            readings.length > 1 ? by(around(term), `time is ${time < NOON ? "am" : "pm"}`) : {},
            given(
              `time ${Math.floor(time / HOUR)} plain ${isPlain}`,
              `time ${at + 1} of ${all.length}`,
              `time sure ${!!term.time}`,
            ),
          ),
        })),
      );
  });
}

function candidates(evidence: Evidence, leg: Leg): Candidate[] {
  const { whole, context, message } = evidence;
  const flight = firstPart(context.plan, "flight");
  if (!flight || (leg === "return" && !homewardLegOf(flight) && !message.tags.has("back")))
    return [];
  const stated = statedIn(evidence, leg);
  const pairs = stated.flatMap((first) =>
    stated.flatMap((second) => {
      const { after = Number.POSITIVE_INFINITY } = first.hours;
      const isWindow =
        first.at !== second.at && after < (second.hours.before ?? second.hours.by ?? 0);
      return isWindow
        ? {
            hours: { ...first.hours, ...second.hours },
            ...grounds(first, second, by(whole, "hours window")),
          }
        : [];
    }),
  );
  const unstated = Object.entries(UNSTATED_HOURS).flatMap(([name, hours]): Choice[] => {
    const worded = by(whole, "hours unstated", `hours ${name}`);
    const named = evidence.terms.filter(
      ({ cues }) =>
        cues.has("dayPart:") &&
        (name.startsWith("not") || cues.has(`dayPart:${name.split(" ")[1]}`)),
    );
    const local = named.map((it) =>
      grounds(worded, by(evidence.around(it), `time of ${leg}`, `day part ${name.split(" ")[0]}`)),
    );
    return [worded, ...local].map((why) => ({ hours, ...why }));
  });
  const ofLeg = by(whole, "limit", "hours", `about ${leg}`);
  return [...stated, ...pairs, ...unstated].map((it) => ({
    ...hoursClaim(leg, it.hours),
    ...grounds(it, ofLeg),
  }));
}

export const hours = (["outbound", "return"] as const).map(
  (leg): Aspect => ({
    name: `${leg} hours`,
    family: "limit",
    candidates: (evidence) => candidates(evidence, leg),
    claimOf(effect) {
      const added = hoursAdded(effect, leg);
      // "No early flights" holds both ways, and is one wish.
      const isEcho = leg === "return" && keyOf(added) === keyOf(hoursAdded(effect, "outbound"));
      return Object.keys(added).length > 0 && !isEcho ? hoursClaim(leg, added) : undefined;
    },
  }),
);
