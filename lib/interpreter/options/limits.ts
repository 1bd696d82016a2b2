import type { Attribute, Filter, Operator, WhichLeg } from "@/lib/travel/attribute";
import { isCity, servesPlace } from "@/lib/travel/attributes/filters";
import { ATTRIBUTES, connectionsOf, isPerLeg } from "@/lib/travel/attributes/table";
import { isSameArea, legsOf } from "@/lib/travel/itinerary";
import { cabinSchema, carClassSchema } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { firstPart } from "@/lib/travel/plan";
import { clockOfMinutes, weekdayOf } from "@/lib/travel/time";
import type { ReadingContext } from "../intent/context";
import { isChinese, strangeIn } from "./clauses";
import type { DayPart, Feature } from "./cues";
import { type Adjective, adjectivesIn, attributesOf, kindIn, legIn } from "./orders";
import { cued, has, type Term, valuesOf } from "./terms";

// The conditions in a clause: an attribute, an operator, a value and a leg, each of which a word
// may leave to be understood.

/** A condition, with the term that it turns on. */
export type Limit = Filter & { term: Term };

/** What a clause is read against. `said` is the whole message, for what one clause leaves out. */
export type Setting = { context: ReadingContext; said: Term[] };

type Site = Setting & { terms: Term[]; at: number; term: Term; isRefused: boolean };
type Bare = Omit<Filter, "leg"> & { leg?: WhichLeg };

const HOUR = 60;
const CAR_SEATS = 5;
const WALK_KM = 1.5;
const BY_THE_AIRPORT_KM = 5;
const SHORT_LAYOVER_MINUTES = 2 * HOUR;
const LONG_LAYOVER_MINUTES = 3 * HOUR;
const EASY_CONNECTION_MINUTES = 75;
const AROUND_MINUTES = HOUR;

const OPPOSITE: Record<Operator, Operator> = {
  is: "not",
  not: "is",
  at_most: "above",
  below: "at_least",
  at_least: "below",
  above: "at_most",
};

const FEATURES: Record<Feature, Bare | undefined> = {
  nonstop: { attribute: "stops", op: "at_most", value: 0 },
  redEye: { attribute: "redEye", op: "is", value: true },
  daytime: { attribute: "redEye", op: "not", value: true },
  refundable: { attribute: "cancellation", op: "at_least", value: "refundable" },
  nonrefundable: { attribute: "cancellation", op: "below", value: "refundable" },
  freeCancellation: { attribute: "cancellation", op: "at_least", value: "free" },
  basic: { attribute: "fareFamily", op: "below", value: "standard" },
  main: { attribute: "fareFamily", op: "at_least", value: "standard" },
  flexible: { attribute: "fareFamily", op: "is", value: "flexible" },
  manual: { attribute: "automatic", op: "not", value: true },
  walkable: { attribute: "distance", op: "at_most", value: WALK_KM },
  tight: { attribute: "layover", op: "at_least", value: EASY_CONNECTION_MINUTES },
  handLuggage: undefined,
};
const FEATURE_NAMES = Object.keys(FEATURES) as Feature[];

const WINDOWS: Record<DayPart, [from: string, to?: string]> = {
  morning: ["05:00", "12:00"],
  noon: ["11:00", "14:00"],
  afternoon: ["12:00", "18:00"],
  evening: ["17:00"],
};
const DAY_PARTS = Object.keys(WINDOWS) as DayPart[];

/**
 * A negation holds for the next condition, and for any joined to that by "or". Two cancel out.
 * Words such as "no good", and a closing "no", refuse what came before them.
 */
export function limitsIn(terms: Term[], setting: Setting): Limit[] {
  const limits: Limit[] = [];
  const adjectives = adjectivesIn(terms);
  const isClosedByNo =
    terms.length > 1 &&
    cued(
      terms.findLast((it) => !cued(it, "filler")),
      "not",
    );
  const isDisliked = has(terms, "bad", "allOf") || isClosedByNo;
  let [isNegated, wasNegated] = [false, false];
  for (const [at, term] of terms.entries()) {
    if (cued(term, "or")) isNegated = wasNegated || isNegated || cued(term, "not");
    else if (cued(term, "not", "avoid")) isNegated = !isNegated;
    const isTooMuch =
      !!(term.place ?? term.airline) && adjectives.some(({ degree }) => degree === "too");
    const isRefused =
      !isLackRefused(terms, at) &&
      (isNegated || isDisliked || isTooMuch || isRefusedAfter(terms, at));
    const site = { ...setting, terms, at, term, isRefused };
    const adjective = adjectives.find((it) => it.term === term);
    const found = adjective ? adjectiveLimits(site, adjective) : limitsAt(site);
    if (found.length === 0) continue;
    limits.push(...found.map((limit) => ({ leg: legOf(site, limit.attribute), ...limit, term })));
    [isNegated, wasNegated] = [false, isNegated];
  }
  return joined(limits);
}

/** "Anything without a pool is out" and 不能取消的就别给我看了 ask for what is lacking. */
function isLackRefused(terms: Term[], at: number): boolean {
  const [negation, another] = terms.slice(0, at).filter((it) => cued(it, "not"));
  const trail = terms.slice(at + 1);
  if (!negation || another) return false;
  if (isChinese(terms))
    return trail.slice(0, 2).some(({ text }) => text.startsWith("的")) && has(trail, "not", "bad");
  const isLack =
    /^(without|sin|isnt|arent|doesnt)$/.test(negation.text) ||
    /^(que|that)$/.test(terms[terms.indexOf(negation) - 1]?.text ?? "");
  const isClosedByNo = cued(trail.at(-1), "not");
  return isLack && terms[0] !== negation && (has(trail, "bad") || isClosedByNo);
}

/** Chinese names the topic first: 早上起不来. */
function isRefusedAfter(terms: Term[], at: number): boolean {
  const negation = terms.findIndex((term) => cued(term, "not"));
  const isPlain = (term: Term): boolean =>
    term.cues.size === 0 || cued(term, "filler", "want", "one");
  return isChinese(terms) && negation > at && terms.slice(negation + 1).every(isPlain);
}

/** "United or Delta" is one condition. */
function joined(limits: Limit[]): Limit[] {
  return limits.flatMap((limit) => {
    const alike = limits.filter(
      ({ attribute, op, leg }) =>
        attribute === limit.attribute && op === limit.op && leg === limit.leg,
    );
    if (!Array.isArray(limit.value))
      return limit === (limit.op === "at_least" ? alike[0] : alike.at(-1)) ? limit : [];
    return alike[0] === limit
      ? { ...limit, value: alike.flatMap(({ value }) => value).map(String) }
      : [];
  });
}

function legOf({ terms, at, said, context }: Site, attribute: Attribute): WhichLeg | undefined {
  if (!isPerLeg(attribute)) return undefined;
  const named = legIn(terms);
  if (named === "each" && !has(terms, "bothWays")) {
    const marks = terms.flatMap((term, index) =>
      cued(term, "out", "back") ? { term, index } : [],
    );
    const [nearest] = marks.toSorted((a, b) => Math.abs(a.index - at) - Math.abs(b.index - at));
    return cued(nearest?.term, "back") ? "return" : "outbound";
  }
  // "My talk is on Friday, so leave after 5" names the day of its hour in the reason.
  const [day, another] =
    ATTRIBUTES[attribute].unit === "clock" ? said.filter((it) => it.weekday) : [];
  const isReason = day && !another && day.start < (terms[0]?.start ?? 0);
  const isConcluded = isReason && said.some((it) => cued(it, "ends"));
  const weekday = (terms.find((term) => term.weekday) ?? (isConcluded ? day : undefined))?.weekday;
  const flown = legsOf(context.plan).findIndex(({ date }) => date && weekdayOf(date) === weekday);
  return named ?? (flown < 0 ? undefined : flown === 0 ? "outbound" : "return");
}

function stance({ isRefused }: Site, limit: Bare): Bare[] {
  return [isRefused ? { ...limit, op: OPPOSITE[limit.op] } : limit];
}

function limitsAt(site: Site): Bare[] {
  const { term, terms } = site;
  const [feature] = valuesOf(term, "feature", FEATURE_NAMES);
  const [carClass] = valuesOf(term, "carClass", carClassSchema.options);
  const [cabin] = valuesOf(term, "cabin", cabinSchema.options);
  const featured = feature && FEATURES[feature];
  // Nobody wishes for a tight connection, however they put it.
  if (featured) return feature === "tight" ? [featured] : stance(site, featured);
  if (term.name?.isVendor)
    return stance(site, { attribute: "vendor", op: "is", value: [term.name.words] });
  if (carClass) return stance(site, { attribute: "carClass", op: "is", value: [carClass] });
  if (cabin) return stance(site, { attribute: "cabin", op: "is", value: cabin });
  if (term.airline) return stance(site, { attribute: "carrier", op: "is", value: [term.airline] });
  if (term.flightNumber)
    return stance(site, { attribute: "flightNumber", op: "is", value: [term.flightNumber] });
  if (term.place) return placeLimits(site, term.place);
  if (term.time) return timeLimits(site, term.time);
  if (term.cues.has("dayPart:")) return terms.some(({ time }) => time) ? [] : dayPartLimits(site);
  return amountLimits(site) ?? nounLimits(site);
}

/** The operator that stands before a value or just after it. */
function boundAt({ terms, at }: Site): Operator | undefined {
  const previous = terms.slice(0, at).findLastIndex((it) => it.cues.has("value") && !it.place);
  const near = [
    // 以上 and 以下 only follow their value.
    ...terms
      .slice(Math.max(previous + 1, at - 5), at)
      .reverse()
      .filter(({ text }) => !text.startsWith("以")),
    ...terms.slice(at + 1, at + 4),
  ];
  const cue = near.find((it) => cued(it, "atMost", "below", "atLeast", "above"));
  // "A better rating than 3".
  if (!cue && cued(terms[at - 1], "than")) return has(terms, "low", "less") ? "below" : "above";
  if (cued(cue, "atMost", "below")) return cued(cue, "atMost") ? "at_most" : "below";
  return cue && (cued(cue, "atLeast") ? "at_least" : "above");
}

const COUNTED: Attribute[] = ["stars", "guestScore", "stops", "seats", "bags"];

function amountLimits(site: Site): Bare[] | undefined {
  const { term, terms, at, said, context } = site;
  const bound = boundAt(site);
  const limit = (attribute: Attribute, value: Filter["value"], usual: Operator): Bare[] =>
    // "No 5-hour layovers" refuses that much and more.
    site.isRefused && !bound && usual === "at_most"
      ? [{ attribute, op: "below", value }]
      : stance(site, { attribute, op: bound ?? usual, value });
  if (term.minutes !== undefined) {
    const isWait =
      has(terms, "of:layover", "of:stops") ||
      (!has(terms, "of:duration", "kind:flight", "bothWays") && has(said, "of:layover"));
    const isFlying =
      isWait ||
      has(terms, "of:duration", "kind:flight", "bothWays") ||
      (!!bound && term.minutes >= HOUR);
    return isFlying ? limit(isWait ? "layover" : "duration", term.minutes, "at_most") : [];
  }
  if (term.km !== undefined)
    return limit(has(terms, "airport") ? "airportDistance" : "distance", term.km, "at_most");
  if (term.money) {
    const isOfStay =
      (kindIn(terms) ?? (firstPart(context.plan, "flight") ? "flight" : "hotel")) === "hotel";
    const isNightly = has(terms, "of:nightly") || (isOfStay && !has(terms, "total"));
    return limit(isNightly ? "nightly" : "price", term.money, "is");
  }
  if (term.number === undefined) return undefined;
  const [previous, next] = [
    terms.slice(Math.max(0, at - 3), at).reverse(),
    terms.slice(at + 1, at + 3),
  ];
  const nouns = (near: Term[]): Attribute[] =>
    near.flatMap(attributesOf).filter((it) => COUNTED.includes(it));
  // "One" is a number only right before what it counts.
  const seats = cued(term, "foreign") && has(terms, "of:seats") ? (["seats"] as const) : [];
  const [noun] = cued(term, "one", "a")
    ? nouns(next.slice(0, 1))
    : [...nouns(next), ...nouns(previous), ...seats];
  if (
    !noun ||
    (cued(term, "one") && cued(terms[at - 1], "the", "this", "which") && noun !== "stops")
  )
    return undefined;
  if (cued(term, "foreign") && noun !== "seats") return [];
  // "Two seats" are on the plane, and three bags are shared among the party.
  const isOfCar =
    has(terms, "kind:car") || (term.number >= CAR_SEATS && !!firstPart(context.plan, "car"));
  if (noun === "seats" && !isOfCar) return [];
  if (noun === "bags" && !has(terms, "these", "of:priceEach")) return limit(noun, 1, "at_least");
  return limit(noun, term.number, noun === "stops" ? "at_most" : "at_least");
}

/** A noun with no amount: "no layovers", "with a bag", "breakfast". */
function nounLimits(site: Site): Bare[] {
  const { term, terms, isRefused } = site;
  const [attribute] = attributesOf(term);
  if (!attribute) return [];
  if (ATTRIBUTES[attribute].unit === "flag")
    return stance(site, { attribute, op: "is", value: true });
  const hasAmount = terms.some(
    (it) => it.place ?? it.minutes ?? (cued(it, "one", "a") ? undefined : it.number),
  );
  if (
    hasAmount ||
    adjectivesIn(terms).some((it) => ["stops", "layover", attribute].includes(it.attribute))
  )
    return [];
  const isWished = has(terms, "want", "seek", "polite", "with") || strangeIn(terms) === 0;
  if (attribute === "bags")
    return isRefused || !isWished ? [] : [{ attribute, op: "at_least", value: 1 }];
  if (attribute === "cancellation" && !isRefused && has(terms, "want", "seek", "with"))
    return [{ attribute, op: "at_least", value: "refundable" }];
  const isCounted = terms[site.at - 1]?.number !== undefined;
  const isRuledOut =
    attribute === "stops" &&
    !has(terms, "feature:tight") &&
    isRefused &&
    !isCounted &&
    !has(terms, "bad");
  return isRuledOut ? [{ attribute, op: "at_most", value: 0 }] : [];
}

/** "Not too early", "short layovers", "not near the airport". Other adjectives only sort. */
function adjectiveLimits(site: Site, { attribute, direction, degree }: Adjective): Bare[] {
  const { terms, isRefused } = site;
  const hasValue = terms.some((it) => it.time ?? it.minutes ?? it.km ?? it.cues.has("dayPart:"));
  if (degree === "er" || degree === "est" || hasValue) return [];
  const isComplaint = degree === "too" || (attribute === "layover" && direction === "desc");
  const isUnwanted = isRefused || (isComplaint && !has(terms, "want", "seek"));
  const wantsLow = (direction === "asc") !== isUnwanted;
  const limit = (value: Filter["value"]): Bare[] => [
    { attribute, op: wantsLow ? "at_most" : "at_least", value },
  ];
  if (attribute === "airportDistance") return wantsLow ? [] : limit(BY_THE_AIRPORT_KM);
  if (attribute === "layover" && !wantsLow) return limit(EASY_CONNECTION_MINUTES);
  if (attribute === "layover")
    return limit(isUnwanted ? LONG_LAYOVER_MINUTES : SHORT_LAYOVER_MINUTES);
  if (attribute !== "departure" && attribute !== "arrival") return [];
  if (isUnwanted) return limit(wantsLow ? "21:00" : "09:00");
  return limit(wantsLow ? (attribute === "arrival" ? "12:00" : "09:00") : "17:00");
}

function placeLimits(site: Site, place: Place): Bare[] {
  const { terms, at, context, isRefused } = site;
  const ends = legsOf(context.plan).flatMap(({ from, to }) => [from, to]);
  const end = ends.find((it) => isSameArea(it, place));
  const isAirport =
    !isCity(place.code) &&
    !place.airport &&
    ends.some((it) => it && isSameArea(it, place) && isCity(it.code));
  const isAsked =
    isRefused ||
    has(terms, "toward", "want", "seek", "polite", "the") ||
    strangeIn(terms) === 0 ||
    has(site.said, "there");
  if (end)
    return isAirport && isAsked
      ? stance(site, { attribute: "airport", op: "is", value: [place.code] })
      : [];
  const isPassed = (it: Term): boolean =>
    /^(in|at|en|在|the|el)$/.test(it.text) || cued(it, "or") || !!it.place;
  const cue = terms.slice(Math.max(0, at - 4), at).findLast((it) => !isPassed(it));
  const trail = terms.slice(at + 1, at + 2).filter(({ text }) => /\p{Script=Han}/u.test(text));
  const isFlownThrough = context.shown.some(
    ({ listing }) =>
      listing.kind === "flight" &&
      listing.slices.flatMap(connectionsOf).some((it) => servesPlace(it, place.code)),
  );
  // To stop in a town may be to visit it, and to leave "por" one is to leave from it.
  const isLoose = /^(stop|por)$/.test(cue?.text ?? "") && !isRefused && !isFlownThrough;
  const isVia =
    (cued(cue, "of:via", "of:stops", "avoid") && !isLoose) || has(trail, "of:stops", "of:via");
  return isVia || ((isRefused || has(terms, "of:layover", "of:stops", "howLong")) && isFlownThrough)
    ? stance(site, { attribute: "via", op: "is", value: [place.code] })
    : [];
}

/** Whether a time is of a landing. The verb nearest before it decides, or else any in the clause. */
function isOfLanding({ terms, at }: Site): boolean | undefined {
  const isVerb = (it: Term): boolean => cued(it, "of:arrival", "of:departure");
  const [before, after] = [terms.slice(0, at).findLast(isVerb), terms.slice(at + 1).find(isVerb)];
  const verb = isChinese(terms) ? (after ?? before) : (before ?? after);
  return verb && cued(verb, "of:arrival");
}

function timeBoundAt({ terms, at }: Site): Term | undefined {
  const isBound = (it: Term): boolean => cued(it, "before", "after", "by", "between", "ends");
  const previous = terms.slice(0, at).findLastIndex(({ time }) => time);
  const lead = terms.slice(Math.max(previous + 1, at - 3), at).findLast(isBound);
  return lead ?? terms.slice(at + 1, at + 3).find(isBound);
}

function timeLimits(site: Site, time: NonNullable<Term["time"]>): Bare[] {
  const { terms, at, said, isRefused } = site;
  const bound = timeBoundAt(site);
  const [opens, closes] = [
    terms[at + 2]?.time ?? (cued(bound, "between") && terms[at + 2]),
    terms[at - 2]?.time,
  ];
  const isEnd = cued(bound, "ends");
  // "The earliest I can leave is 10".
  const edge = adjectivesIn(terms).find(
    ({ degree, attribute }) => degree === "est" && ATTRIBUTES[attribute].unit === "clock",
  );
  const isFloor =
    cued(bound, "after", "ends") ||
    (!bound && edge?.direction === "asc") ||
    (!!opens && !cued(bound, "before", "by"));
  const isCeiling = !isFloor && (cued(bound, "before", "by") || !!closes || !!edge);
  const leg = legOf(site, "departure") ?? (isEnd ? legIn(said) : undefined);
  // "Back before 8" is the hour to be home by, and "a flight back before 8" the hour to leave by.
  const isDue =
    cued(bound, "by") ||
    (leg === "return" && isCeiling && !isRefused && !closes && !has(terms, "kind:flight"));
  const attribute =
    !opens && !closes && !isEnd && (isOfLanding(site) ?? isDue) ? "arrival" : "departure";
  const minutes = minutesMeant(
    site,
    time,
    latestEveningHour(attribute, leg, isFloor && !opens, isRefused),
  );
  const limit = (op: Operator, at: number): Bare => ({
    attribute,
    op,
    value: clockOfMinutes(Math.min(Math.max(at, 0), 24 * HOUR - 1)),
    leg:
      leg ??
      (isRefused && attribute === "departure" && !has(said, "thatDay", "ends")
        ? "each"
        : undefined),
  });
  if (!isFloor && !isCeiling) {
    if (!has(terms, "about") || isRefused)
      return [{ ...limit(isRefused ? "not" : "is", minutes), leg }];
    return [
      limit("at_least", minutes - AROUND_MINUTES),
      limit("at_most", minutes + AROUND_MINUTES),
    ];
  }
  const main = limit(isFloor !== isRefused ? "at_least" : "at_most", minutes);
  const last = opens && !terms[at + 2]?.time ? terms[at + 2]?.number : undefined;
  if (last !== undefined)
    return [main, limit("at_most", (last * HOUR > minutes ? last : last + 12) * HOUR)];
  // "A little before 11".
  const isNear = cued(terms[terms.indexOf(bound ?? site.term) - 1], "about") && has(terms, "the");
  return isNear
    ? [main, limit(isFloor ? "at_most" : "at_least", minutes + (isFloor ? 45 : -45))]
    : [main];
}

/** Unless told, travelers mean waking hours: "before 7" is the morning, "home by 9" the evening. */
function latestEveningHour(
  attribute: Attribute,
  leg: WhichLeg | undefined,
  isFloor: boolean,
  isRefused: boolean,
): number {
  if ((isFloor && isRefused) || (attribute === "arrival" && leg === "return")) return 11;
  return isFloor || attribute === "arrival" ? 7 : isRefused ? 5 : 4;
}

function minutesMeant(
  { terms, at }: Site,
  { minutes, isPlain }: NonNullable<Term["time"]>,
  latest: number,
): number {
  const near = [terms[at - 1], ...terms.slice(at + 1), ...terms.slice(0, at)];
  const [part] = near.flatMap((it) => valuesOf(it, "dayPart", DAY_PARTS));
  const isLate = part
    ? part !== "morning" && (part !== "noon" || minutes < 4 * HOUR)
    : minutes < (latest + 1) * HOUR;
  return isPlain && isLate ? minutes + 12 * HOUR : minutes;
}

function dayPartLimits(site: Site): Bare[] {
  const { term, terms, isRefused } = site;
  const [part = "morning"] = valuesOf(term, "dayPart", DAY_PARTS);
  const [from, to] = WINDOWS[part];
  const attribute = isOfLanding(site) ? "arrival" : "departure";
  const bound = timeBoundAt(site);
  const limit = (op: Operator, value: string): Bare[] => [{ attribute, op, value }];
  if (bound) {
    const isFloor = cued(bound, "after") !== isRefused;
    const edge = part === "noon" || part === "morning" ? "12:00" : from;
    const isDue = cued(bound, "by") && isOfLanding(site) !== false;
    return [
      {
        attribute: isDue ? "arrival" : attribute,
        op: isFloor ? "at_least" : "at_most",
        value: edge,
      },
    ];
  }
  if (isRefused) {
    const leg = legIn(terms) ?? "each";
    const isEarly = has(terms, "low:departure");
    const [away] =
      part === "evening"
        ? limit("at_most", "21:00")
        : limit("at_least", isEarly ? "09:00" : "12:00");
    return away ? [{ ...away, leg }] : [];
  }
  if (attribute === "arrival" && to) return limit("at_most", to);
  return [...limit("at_least", from), ...(to ? limit("at_most", to) : [])];
}
