import type { Command, OptionRef } from "@/lib/commands/command";
import { unfilterPart } from "@/lib/commands/filter-part";
import { isRefusal } from "@/lib/commands/refusal";
import type { Attribute } from "@/lib/travel/attribute";
import { orderFor } from "@/lib/travel/attributes/facts";
import { appliesTo } from "@/lib/travel/attributes/table";
import { isSameArea, legsOf, placesVisited, visitsOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import { kindSchema } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { firstPart, partsOfKind } from "@/lib/travel/plan";
import { weekdayOf } from "@/lib/travel/time";
import { isQuestion, type Message, says } from "../roles/message";
import { type Clause, clausesOf, strangeIn } from "./clauses";
import { type Limit, limitsIn, type Setting } from "./limits";
import { kindIn } from "./orders";
import { isDefinite, pointersIn, targetIn } from "./pointers";
import { questionIn } from "./questions";
import { cued, has, type Term } from "./terms";
import {
  commandsFor,
  hasField,
  isWaiver,
  type Narrowing,
  narrowingsOf,
  orderIn,
  waiversIn,
} from "./wishes";

/** What a message says about the options, and what it leaves for the rest of the reader. */
export type OptionTalk = {
  choices: Command[];
  narrowings: Narrowing[];
  /** Sorts and questions, which follow any edit. */
  others: Command[];
  rest: string;
};

/** What one clause comes to. `rest` are its terms that are about the trip itself. */
type Heard = Partial<Omit<OptionTalk, "rest">> & { refs?: OptionRef[]; rest?: Term[] };

/** Undefined for a message that says nothing of options, filters or their facts. */
export function optionTalkIn(message: Message): OptionTalk | undefined {
  const { context } = message;
  const isShopping = context.phase !== "booked" && context.phase !== "booking" && !context.focus;
  if (!isShopping || isOfOtherBusiness(message)) return undefined;
  const clauses = clausesOf(message);
  const setting = { context, said: clauses.flatMap(({ terms }) => terms) };

  const heard: Heard[] = [];
  const isBrowsing = context.shown.length > 0 && context.asked.length === 0;
  for (const clause of clauses) {
    const earlier = heard.findLast(({ refs }) => refs?.length)?.refs ?? [];
    heard.push(
      isBrowsing && !clause.isOfTrip
        ? hear(clause, setting, earlier)
        : hearBesideTrip(clause, setting),
    );
  }
  const talk = {
    choices: asOneChoice(heard.flatMap(({ choices = [] }) => choices)),
    narrowings: heard.flatMap(({ narrowings = [] }) => narrowings),
    others: asOneQuestion(heard.flatMap(({ others = [] }) => others)),
  };
  if (Object.values(talk).every(({ length }) => length === 0)) return undefined;
  const left = new Set(heard.flatMap(({ rest = [] }) => rest));
  return {
    ...talk,
    rest: textWithout(
      message.text,
      setting.said.filter((term) => !left.has(term)),
    ),
  };
}

function isOfOtherBusiness(message: Message): boolean {
  const isEnquiry = says(message, "act:general_question") && isQuestion(message);
  return (
    isEnquiry ||
    says(message, "act:handoff", "act:undo", "act:start_over", "act:exception", "package")
  );
}

function textWithout(text: string, gone: Term[]): string {
  const blanked = gone.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    text,
  );
  const pieces = blanked.split(/(?<=[,.!?;。])(?!\d)/).filter((piece) => /[\p{L}\d]/u.test(piece));
  return pieces
    .join("")
    .replace(/\s+/g, " ")
    .replace(/^ |[ ,]+$/g, "");
}

/** Whether a term is about the trip itself: another day, town or traveler, or a part to add. */
function isForeign(term: Term, limits: Limit[], { context: { plan } }: Setting): boolean {
  if (
    limits.some(
      (limit) =>
        limit.term === term || (term.place && String(limit.value).includes(term.place.code)),
    )
  )
    return false;
  const kind = kindIn([term]);
  if (kind && !term.cues.has("filler"))
    return !plan.parts.some((part) => part.kind === kind) && !cued(term, "seek");
  if (term.weekday)
    return !legsOf(plan).some(({ date }) => date && weekdayOf(date) === term.weekday);
  if (!term.place) return cued(term, "foreign");
  const places = [legsOf(plan)[0]?.from, ...placesVisited(plan)];
  return !places.some((place) => isSameArea(place, term.place));
}

/** In a clause about the trip, takes out the conditions that the rest of the reader does not know. */
function hearBesideTrip({ terms, isQuestion }: Clause, setting: Setting): Heard {
  const isStay =
    terms.some((term) => cued(term, "foreign")) &&
    has(terms, "of:stops") &&
    !has(terms, "not", "avoid");
  const limits = limitsIn(terms, setting).filter(
    (it, _, all) =>
      !hasField(it) &&
      !(isStay && it.attribute === "via") &&
      !all.some((other) => other.attribute === it.attribute && hasField(other) && it.op === "not"),
  );
  if (isQuestion || has(terms, "past")) return { rest: terms };
  if (isWaiver(terms) || has(terms, "fine")) {
    const inForce = setting.context.plan.parts.flatMap(({ filters = [] }) => filters);
    const narrowings = waiversIn(terms, setting).filter((it) =>
      inForce.some(({ attribute }) => attribute === it.attribute),
    );
    return narrowings.length > 0 ? { narrowings } : { rest: terms };
  }
  const gone = limits.flatMap(({ term }) => phraseAround(terms, term));
  return {
    narrowings: narrowingsOf(limits, terms, setting),
    rest: terms.filter((term) => !gone.includes(term)),
  };
}

/** A condition's own term, with the operators, negations and nouns that touch it. */
function phraseAround(terms: Term[], core: Term): Term[] {
  const isPart = (term: Term | undefined): boolean =>
    cued(
      term,
      "not",
      "avoid",
      "bad",
      "atMost",
      "below",
      "atLeast",
      "above",
      "with",
      "a",
      "too",
      "or",
      "airport",
      "center",
      "bothWays",
    ) ||
    (!!term?.cues.has("of:") && !cued(term, "of:departure", "of:arrival") && !term.money);
  const isLink = (at: number, step: number): boolean =>
    cued(terms[at], "toward", "the", "filler") &&
    (isPart(terms[at + step]) || (cued(terms[at + step], "the") && isPart(terms[at + 2 * step])));
  const isListed = (at: number): boolean =>
    cued(terms[at - 1], "or") && !!(terms[at]?.place ?? terms[at]?.airline);
  let [first, last] = [terms.indexOf(core), terms.indexOf(core)];
  while (isPart(terms[first - 1]) || isLink(first - 1, -1)) first--;
  const takesTrail = (at: number): boolean =>
    (isPart(terms[at]) && !cued(terms[at], "not", "with", "a")) || isLink(at, 1) || isListed(at);
  while (takesTrail(last + 1)) last++;
  return terms.slice(first, last + 1);
}

function hear(clause: Clause, setting: Setting, earlier: OptionRef[]): Heard {
  const { terms, isQuestion } = clause;
  const limits = limitsIn(terms, setting);
  const foreign = terms.filter((term) => isForeign(term, limits, setting));
  if (isQuestion || has(terms, "compare")) {
    // "Is it cheaper on Friday?" is about another trip than the one on show.
    const isOfOtherTrip =
      foreign.some((term) => term.place ?? term.weekday ?? /\d/.test(term.text)) &&
      !has(terms, "of:seats");
    const question = isOfOtherTrip ? undefined : questionIn(terms, setting, earlier);
    if (!question) return { rest: terms };
    return { others: [question], refs: question.type === "ask_options" ? question.refs : [] };
  }
  const choice = choiceIn(clause, setting, earlier, foreign.length > 0);
  if (choice) return choice;
  if (has(terms, "recommend"))
    return { others: [{ type: "recommend", ...targetIn(terms, setting) }] };
  if (has(terms, "more") && limits.length === 0)
    return { others: [{ type: "show_more", ...targetIn(terms, setting) }] };

  const isRequest = has(terms, "want", "seek", "polite", "sort", "take");
  const isShort = strangeIn(terms) <= (/\p{Script=Han}/u.test(terms[0]?.text ?? "") ? 3 : 2);
  const isFirm =
    isRequest ||
    isShort ||
    has(terms, "not", "avoid", "bad", "allOf", "waive", "atMost", "below", "atLeast", "by");
  const isGranted = clause.isConceded && has(setting.said, "take");
  if ((has(terms, "past") && !isRequest) || isGranted) return {};
  if (foreign.length > 0 || terms.some(({ landmark }) => landmark)) {
    return isFirm || (has(terms, "foreign") && strangeIn(terms) <= 3)
      ? hearBesideTrip(clause, setting)
      : {};
  }
  return isFirm
    ? wishIn(clause, limits, setting, earlier)
    : { rest: limits.length > 0 ? [] : remarkOrRest(terms) };
}

/** A clause that asks for nothing is a remark. The rest of the reader could only misread it. */
function remarkOrRest(terms: Term[]): Term[] {
  return has(terms, "want", "polite", "seek") || strangeIn(terms) <= 3 ? terms : [];
}

function wishIn(clause: Clause, limits: Limit[], setting: Setting, earlier: OptionRef[]): Heard {
  const { terms } = clause;
  const { plan } = setting.context;
  const isTolerated =
    has(terms, "fine") &&
    limits.every(({ attribute, op }) => ["via", "redEye"].includes(attribute) && op === "is");
  if (isWaiver(terms) || isTolerated) {
    const lifted = waiversIn(terms, setting);
    // The rest of the reader knows how to give up one hour of several, or one amenity.
    return limits.some(({ term }) => term.time ?? term.money)
      ? { rest: terms }
      : {
          narrowings: lifted.filter((it) => isInForce(it, plan)),
          rest: lifted.some((it) => isInForce(it, plan)) ? [] : terms,
        };
  }
  // "They live by Midway, so let's land there".
  if (limits.length === 0 && has(terms, "there") && has(terms, "of:arrival", "of:departure")) {
    const airports = limitsIn(setting.said, setting).filter(
      ({ attribute }) => attribute === "airport",
    );
    if (airports.length === 1) return { narrowings: narrowingsOf(airports, terms, setting) };
  }
  const airline = firstPart(plan, "flight")?.airline;
  if (has(terms, "other") && has(terms, "of:carrier") && !has(terms, "not", "bad") && airline)
    return { narrowings: [{ target: {}, attribute: "carrier", op: "not", value: [airline] }] };

  // The rest of the reader knows which of several legs or stays a wish is for.
  const isOfSeveral = (kind: Kind): boolean =>
    kind === "flight" ? visitsOf(plan).length > 1 : partsOfKind(plan, kind).length > 1;
  const isForRest = (limit: Limit): boolean => {
    const kinds = plan.parts.map(({ kind }) => kind).filter((it) => appliesTo(limit.attribute, it));
    if (kinds.length === 0 || limit.attribute === "cabin") return true;
    const isDropped = limit.op === "not" && limit.value === true;
    return hasField(limit) && (!!limit.term.money || isDropped || kinds.some(isOfSeveral));
  };
  if (limits.some(isForRest)) return hearBesideTrip(clause, setting);
  const isFlying = has(
    terms,
    "of:departure",
    "of:arrival",
    "kind:flight",
    "out",
    "back",
    "seek",
    "want",
    "not",
  );
  const wished = limits.filter(({ term, op }) => {
    if (has(terms, "ends"))
      return has(setting.said, "back", "out", "high:departure", "kind:flight");
    if (term.time && op === "not") return false;
    return !(term.time ?? term.cues.has("dayPart:")) || isFlying || strangeIn(terms) === 0;
  });
  const order = orderIn(terms, setting, earlier);
  const sorted = order && attributeOf(order);
  const isSaid =
    wished.some(({ attribute }) => attribute === sorted) ||
    (has(setting.said, "ends") && sorted === "departure");
  const others =
    order && !isSaid && !(order.type === "filter_against" && wished.length > 0) ? [order] : [];
  const narrowings = narrowingsOf(wished, terms, setting);
  return narrowings.length + others.length > 0 || isSaid
    ? { narrowings, others }
    : { rest: limits.length > 0 ? [] : remarkOrRest(terms) };
}

function attributeOf(command: Command): Attribute | undefined {
  if (command.type === "filter" || command.type === "filter_against") return command.attribute;
  if (command.type !== "sort") return undefined;
  return kindSchema.options.map((kind) => orderFor(command.preference, kind)).find(Boolean)
    ?.attribute;
}

function isInForce(narrowing: Narrowing, plan: Plan): boolean {
  return commandsFor(narrowing, plan).some((command) => {
    const lifted = command.type === "unfilter" && unfilterPart({ plan, questions: [] }, command);
    return lifted && !isRefusal(lifted) && JSON.stringify(lifted.plan) !== JSON.stringify(plan);
  });
}

/** A choice needs an option that is pointed at, and either a verb of choosing or nothing else. */
function choiceIn(
  { terms }: Clause,
  setting: Setting,
  earlier: OptionRef[],
  isOfTrip: boolean,
): Heard | undefined {
  const { context, said } = setting;
  const target = targetIn(terms, setting);
  const chosen = context.shown.filter(
    ({ isChosen, listing }) => isChosen && listing.kind === (target.kind ?? listing.kind),
  );
  const isTakenBack =
    has(terms, "unselect") ||
    has(terms, "mistake") ||
    (has(terms, "not") && has(terms, "this") && has(said, "undecided"));
  const last = chosen.at(-1);
  if (isTakenBack && last) return { choices: [{ type: "unselect", partIds: [last.partId] }] };
  const isTaking =
    has(terms, "take") &&
    !has(
      terms.slice(
        0,
        terms.findIndex((it) => cued(it, "take")),
      ),
      "not",
    );
  if (has(terms, "yourPick") || (has(terms, "recommend") && (isTaking || has(terms, "fine"))))
    return { choices: [{ type: "select", refs: [{ ...target, isPick: true }] }] };

  const pointed = pointersIn(terms, setting, true);
  const refs = pointed.filter(
    (ref) =>
      isDefinite(terms, ref) || (isTaking && ref.extreme) || (isListed(terms, said) && ref.name),
  );
  const isDoubted =
    has(said, "undecided") || has(terms, "bad", "waive", "than", "sort", "too", "allOf");
  const isRefused =
    has(terms, "not", "avoid") &&
    !isTaking &&
    !refs.some(({ where }) => where && has(terms, "one"));
  const select = (refs: OptionRef[]): Heard => {
    const isCorrection = has(said, "mistake") || cued(said[0], "not");
    return { refs, choices: [{ type: "select", refs, ...(isCorrection && { isCorrection }) }] };
  };
  if (refs.length === 0) {
    if (!isTaking || isDoubted || isOfTrip || pointed.length > 0 || !has(terms, "it", "this"))
      return undefined;
    return earlier.length === 1 ? select(earlier) : { choices: [{ type: "agree", toBook: true }] };
  }
  if (isOfTrip && !isTaking) return undefined;
  const isSpecific = refs.some(({ position }) => position) || terms.some((term) => term.name);
  if (isDoubted || isRefused || refs.length > 1 || (has(terms, "keep") && has(said, "out", "back")))
    return isSpecific && !has(terms, "than") ? { refs, rest: isRefused ? terms : [] } : undefined;
  const isBare =
    strangeIn(terms) === 0 &&
    !has(terms, "seek", "past", "like") &&
    !isStatement(terms, isSpecific);
  if (isTaking || isBare || (has(terms, "fine") && !has(terms, "out", "back"))) {
    const wishes = isSpecific
      ? limitsIn(terms, setting).filter(
          ({ attribute }) => attribute === "bags" || attribute === "cancellation",
        )
      : [];
    return {
      ...select(refs),
      narrowings: narrowingsOf(wishes, terms, setting),
      rest: terms.filter((term) => cued(term, "foreign") && isOfTrip),
    };
  }
  if (has(terms, "seek"))
    return isSpecific ? { refs, others: [{ type: "ask_options", refs }] } : undefined;
  if (!has(terms, "want", "polite")) return { refs };
  return isSpecific ? { refs, rest: terms } : undefined;
}

/** "The second one has a pool" says something of an option, and chooses none. */
function isStatement(terms: Term[], isSpecific: boolean): boolean {
  const hasVerb = terms
    .slice(1)
    .some((term) => cued(term, "asks") || /^(es|esta|son|tiene|是|有)$/.test(term.text));
  const isOfFacts = terms.some(
    (term) =>
      term.time ?? ["of:", "low:", "high:", "dayPart:", "feature:"].some((it) => term.cues.has(it)),
  );
  return isSpecific
    ? hasVerb || (isOfFacts && !has(terms, "with"))
    : hasVerb && !has(terms, "one", "which") && isOfFacts;
}

/** In "JetBlue, Juniper Lodge and the RAV4", the airline names a flight as the others name theirs. */
function isListed(terms: Term[], said: Term[]): boolean {
  const isAlone = terms.every(
    (term) => term.airline ?? cued(term, "filler", "take", "kind:flight", "one"),
  );
  return isAlone && (said.some((term) => term.name) || (has(terms, "take") && !has(terms, "want")));
}

/** Several choices in a message are made together. A new choice needs no taking back of the old. */
function asOneChoice(choices: Command[]): Command[] {
  const selects = choices.filter((choice) => choice.type === "select");
  const all = selects.flatMap(({ refs = [] }) => refs);
  const refs = all.filter(
    (ref, at) => all.findIndex((it) => JSON.stringify(it) === JSON.stringify(ref)) === at,
  );
  return selects[0] ? [{ ...selects[0], refs }] : choices.slice(0, 1);
}

/** Of two orders in a message, or a list that is asked for twice, the last stands. */
function asOneQuestion(commands: Command[]): Command[] {
  return commands.filter(
    (command, at) =>
      command.type === "ask_options" ||
      commands.findLastIndex(({ type }) => type === command.type) === at,
  );
}
