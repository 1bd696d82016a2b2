import type { Plan } from "@/lib/travel/plan";
import { firstPart, mostRooms } from "@/lib/travel/plan";
import type { Draft } from "../../apply/draft";
import { wish } from "../../apply/draft";
import { applyParty } from "../../apply/party";
import { entitiesOf } from "../../roles/message";
import type { Aspect, Candidate, Claim, Effect, Grounds } from "./aspect";
import { by, given, grounds } from "./aspect";
import { type Evidence, type Features, isInEntity } from "./evidence";

// How many adults, children and rooms there are.

type Counts = { adults: number; children: number; rooms: number };
type Choice = Partial<Grounds> & { count: number; how: string; at?: number };
type Said = { count: number; unit: string; at: number; features: Features };

const MOST = 9;

function countsOf(plan: Plan): Counts {
  const rooms = mostRooms(plan) || 1;
  return {
    adults: plan.party?.adults ?? rooms,
    children: plan.party?.childAges?.length ?? 0,
    rooms,
  };
}

function numbersIn({ message, terms, around }: Evidence): Said[] {
  const counted = message.items.flatMap((item) =>
    item.entity?.type === "count" ? { ...item, ...item.entity } : [],
  );
  const bare = terms.flatMap((term) =>
    term.number && !isInEntity(message, term.start)
      ? { ...term, count: term.number, unit: "bare" }
      : [],
  );
  return [...counted, ...bare]
    .filter(
      ({ count, unit }) =>
        Number.isInteger(count) && count <= MOST && !/night|day|week|star/.test(unit),
    )
    .slice(0, 3)
    .map((it) => ({ count: it.count, unit: it.unit, at: it.start, features: around(it) }));
}

/** A number may be the new total, or how many come or go. Without one, the wording says. */
function choicesOf(
  what: keyof Counts,
  evidence: Evidence,
  unsaid: Record<string, number>,
): Choice[] {
  const { whole, context } = evidence;
  const had = countsOf(context.plan)[what];
  const said = numbersIn(evidence).flatMap(({ count, unit, at, features }) => {
    const readings = {
      total: count,
      more: had + count,
      fewer: had - count,
      ...(what === "adults" && { "and me": count + 1 }),
    };
    return Object.entries(readings).map(([how, it]) => ({
      count: it,
      how,
      at,
      ...grounds(
        by(features, `number of ${what}`, `number is ${how}`),
        given(`${what} ${how} ${unit}`),
      ),
    }));
  });
  const worded = Object.entries(unsaid).map(([how, count]) => ({
    count,
    how,
    ...by(whole, `${what} ${how}`),
  }));
  const least = what === "children" ? 0 : 1;
  return [...said, ...worded].flatMap((it) => {
    const way = by(whole, `${what} ${it.count > had ? "rise" : "fall"}`);
    const isNew = it.count >= least && it.count <= MOST && it.count !== had;
    return isNew
      ? { ...it, ...grounds(it, way, given(`${what} ${it.how} from ${Math.min(had, 3)}`)) }
      : [];
  });
}

export function setAdults(draft: Draft, adults?: number, rooms?: number): void {
  const stay = firstPart(draft.plan, "hotel");
  if (adults) applyParty(draft, { adults });
  if (stay && rooms) wish(draft, stay, { rooms });
}

function adultsClaim({ adults, rooms }: Omit<Counts, "children">, had: Counts): Claim {
  return {
    key: `${adults} in ${rooms}`,
    edit: (draft) => setAdults(draft, adults, rooms === had.rooms ? undefined : rooms),
  };
}

export const adults: Aspect = {
  name: "adults",
  family: "trip",
  claimOf({ before, after }: Effect) {
    const [had, has] = [countsOf(before), countsOf(after)];
    const rooms = firstPart(after, "hotel") ? has.rooms : had.rooms;
    return had.adults === has.adults && had.rooms === rooms
      ? undefined
      : adultsClaim({ ...has, rooms }, had);
  },
  candidates(evidence): Candidate[] {
    const { plan } = evidence.context;
    const had = countsOf(plan);
    const steps = { "+1": 1, "+2": 2, "+3": 3, "-1": -1, "-2": -2 };
    const stepped = Object.entries(steps).map(([how, step]) => [how, had.adults + step]);
    const people = choicesOf("adults", evidence, {
      ...Object.fromEntries(stepped),
      "=1": 1,
      "=2": 2,
      "=3": 3,
      "=4": 4,
    });
    const mayStay = firstPart(plan, "hotel") ?? evidence.message.tags.has("product:hotel");
    const kept = (count: number): Choice => ({ count, how: "kept" });
    return [kept(had.adults), ...people].flatMap((adult) => {
      const rooms = mayStay
        ? choicesOf("rooms", evidence, {
            "+1": had.rooms + 1,
            each: adult.count,
            couples: Math.ceil(adult.count / 2),
            "=1": 1,
          })
        : [];
      return [kept(had.rooms), ...rooms].flatMap((room) => {
        if ((adult.how === "kept" && room.how === "kept") || room.count > adult.count) return [];
        const pair = given(
          `party ${adult.how}, ${room.how}, one number ${adult.at !== undefined && adult.at === room.at}`,
        );
        return {
          ...adultsClaim({ adults: adult.count, rooms: room.count }, had),
          ...grounds(adult, room, pair),
        };
      });
    });
  },
};

function childrenClaim(children: number, ages: (number | null)[]): Claim {
  const childAges = ages.filter((age) => age !== null).slice(0, children);
  return { key: String(children), edit: (draft) => applyParty(draft, { children, childAges }) };
}

export const children: Aspect = {
  name: "children",
  family: "trip",
  claimOf({ before, after }) {
    const { children: count } = countsOf(after);
    return count === countsOf(before).children
      ? undefined
      : childrenClaim(count, after.party?.childAges ?? []);
  },
  candidates(evidence) {
    const had = countsOf(evidence.context.plan).children;
    const ages = entitiesOf(evidence.message, "ages").flatMap(([it]) => it.ages);
    const unsaid = { "+1": 1, "+2": 2, ...(ages.length > 0 && { aged: ages.length }) };
    // Which of several children is meant is for the grammar to say, or to ask.
    const choices = had > 0 ? [] : choicesOf("children", evidence, unsaid);
    return choices.map((it) => ({ ...childrenClaim(it.count, ages), ...grounds(it) }));
  },
};
