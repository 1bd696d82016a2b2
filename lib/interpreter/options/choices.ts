import type { Command, OptionRef } from "@/lib/commands/command";
import { type Clause, strangeIn } from "./clauses";
import type { Heard } from "./heard";
import { limitsIn, type Setting } from "./limits";
import { adjectivesIn, kindIn } from "./orders";
import { isDefinite, pointersIn, targetIn } from "./pointers";
import { cued, has, isStrange, type Term } from "./terms";
import { narrowingsOf } from "./wishes";

// A choice costs nothing and can be undone, so a clause that points at one option chooses it, unless
// it asks, doubts, refuses or only tells something of it.

const COPULA = /^(es|esta|son|tiene|是|有)$/;

function isTaking(terms: Term[]): boolean {
  const verb = terms.findIndex((term) => cued(term, "take", "whichever"));
  const isAtEnd = terms.at(-1)?.text === "it is";
  return isAtEnd || (verb >= 0 && !has(terms.slice(0, verb), "not"));
}

/** Undefined for a clause that names no option. `earlier` are those that the message has named. */
export function choiceIn(
  clause: Clause,
  setting: Setting,
  earlier: OptionRef[],
  isOfTrip: boolean,
): Heard | undefined {
  const { terms } = clause;
  const { said } = setting;
  const plain = takenBack(terms, setting) ?? leftToUs(terms, setting);
  if (plain) return { choices: [plain] };

  const pair = isOfTrip ? undefined : pairIn(clause, setting);
  if (pair) return pair;
  const pointed = neighborOf(earlier, terms) ?? pointersIn(terms, setting, true);
  const refs = pointed.filter(
    (ref) =>
      isDefinite(terms, ref) ||
      (ref.extreme && (isTaking(terms) || has(terms, "everyPart"))) ||
      (ref.name && isListed(terms, said)),
  );
  const isDoubted = has(said, "undecided") || hasReservation(terms);
  if (has(terms, "than") || (isOfTrip && !isTaking(terms))) return undefined;
  if (refs.length > 0) return ofNamed(clause, setting, refs, isDoubted);
  const isTaken = isTaking(terms) && has(terms, "it", "this");
  const isOfEarlier = pointed.length === 0 && (isTaken || isAssent(clause, said, earlier));
  if (!isOfEarlier || isDoubted || isOfTrip) return undefined;
  return earlier.length === 1
    ? selecting(earlier, said)
    : { choices: [{ type: "agree", toBook: true }] };
}

/** "The second flight with the first hotel" is two choices in one clause. */
function pairIn(clause: Clause, setting: Setting): Heard | undefined {
  const { terms } = clause;
  const link = terms.findIndex((term) => cued(term, "with") || /^(加|配)$/.test(term.text));
  const sides = link > 0 ? [terms.slice(0, link), terms.slice(link + 1)] : [];
  if (new Set(sides.flatMap((side) => kindIn(side) ?? [])).size < 2) return undefined;
  const refs = sides.flatMap((side) => {
    const heard = choiceIn({ ...clause, terms: side }, setting, [], false);
    return (heard?.choices && heard.refs) ?? [];
  });
  return refs.length === 2 ? selecting(refs, setting.said) : undefined;
}

/** "Not the first, the one after it" counts from the option that was just named. */
function neighborOf([named]: OptionRef[], terms: Term[]): OptionRef[] | undefined {
  if (!named?.position || !has(terms, "next", "previous")) return undefined;
  const position = named.position + (has(terms, "next") ? 1 : -1);
  return position === 0 ? [] : [{ ...named, position }];
}

/** "The very last" and "I really like" only stress, and "I'll take it after all" gives up nothing. */
function hasReservation(terms: Term[]): boolean {
  const verb = terms.findIndex((term) => cued(term, "take"));
  const lead = verb < 0 ? terms : terms.slice(0, verb);
  const isStress = (next: Term | undefined): boolean =>
    !!next?.ordinal || cued(next, "last", "like", "want", "take");
  const isTooMuch = lead.some((term, at) => cued(term, "too") && !isStress(terms[at + 1]));
  return isTooMuch || has(lead, "waive") || has(terms, "sort", "allOf");
}

/** "Sold", "that works", "this one's better": a yes to the option that is being talked about. */
function isAssent({ terms, isConceded }: Clause, said: Term[], earlier: OptionRef[]): boolean {
  const isPlain = (term: Term): boolean =>
    !/\p{L}|\d/u.test(term.text) ||
    cued(term, "take", "fine", "like", "good", "this", "it", "one", "there", "filler", "and", "so");
  const isWithheld = has(said, "not", "bad", "but", "unselect", "past");
  if (isConceded || isWithheld || !terms.every(isPlain)) return false;
  const isPointed = has(terms, "this", "it");
  if (earlier.length === 1) return isTaking(terms) || (isPointed && !has(terms, "like"));
  const isAlone = said.every((term) => isPlain(term) || isStrange(term)) && strangeIn(said) <= 2;
  return isAlone && (isTaking(terms) || (isPointed && has(terms, "fine", "good")));
}

/**
 * In "my husband is all for the fifth" the option ends the clause, whatever verb leads to it. One
 * that opens a clause is its subject, and "the fifth has character" chooses nothing.
 */
function endsWithOption(terms: Term[], { position, extreme }: OptionRef): boolean {
  const article = terms.findLastIndex((term) => cued(term, "the", "like"));
  const verb = terms[article - 1];
  const phrase = terms.slice(article + 1);
  const isOfOption = phrase.some(
    (term) => term.ordinal ?? (cued(term, "last") || adjectivesIn(phrase).length > 0),
  );
  const describes = terms.some(
    (term, at) => cued(term, "asks") && !terms[at + 1]?.text.endsWith("ing"),
  );
  const isTold =
    describes ||
    terms.some(({ text }) => COPULA.test(text)) ||
    has(terms, "past", "seek", "want", "polite", "about", "with");
  // "The name of the third", "reading the first one", and a day: "se casa el tercero".
  const isIdle = /^(of|de|del|at|\w+ing)$/.test(verb?.text ?? "");
  const isDay = phrase.length === 1 && cued(terms[article], "the") && !!verb && isStrange(verb);
  const isNamed = !!(position ?? extreme) && !!verb && isOfOption && !phrase.some(isStrange);
  return isNamed && !isTold && !isIdle && !isDay;
}

/** "The cheapest of everything" is one option for each part on show. */
function forEveryPart(refs: OptionRef[], terms: Term[], { context, said }: Setting): OptionRef[] {
  const [{ extreme, where } = {}] = refs;
  const isOfPrice = extreme === "cheapest" || extreme === "dearest";
  if (!has(terms, "everyPart") || !isOfPrice || where) return refs;
  const kinds = said.flatMap((term) => kindIn([term]) ?? []);
  const shown = context.shown.filter(
    ({ listing }) => kinds.length === 0 || kinds.includes(listing.kind),
  );
  return [...new Set(shown.map(({ partId }) => partId))].map((partId) => ({ partId, extreme }));
}

function takenBack(terms: Term[], setting: Setting): Command | undefined {
  const { kind } = targetIn(terms, setting);
  const chosen = setting.context.shown.findLast(
    ({ isChosen, listing }) => isChosen && listing.kind === (kind ?? listing.kind),
  );
  const isPutOff = has(terms, "not") && has(terms, "this") && has(setting.said, "undecided");
  const isCleared = has(terms, "clear") && has(terms, "chosen");
  const isTakenBack = has(terms, "unselect", "mistake") || isPutOff || isCleared;
  return chosen && isTakenBack ? { type: "unselect", partIds: [chosen.partId] } : undefined;
}

function leftToUs(terms: Term[], setting: Setting): Command | undefined {
  const isAccepted = has(terms, "recommend") && (isTaking(terms) || has(terms, "fine"));
  if (!isAccepted && !has(terms, "yourPick")) return undefined;
  return { type: "select", refs: [{ ...targetIn(terms, setting), isPick: true }] };
}

function selecting(refs: OptionRef[], said: Term[]): Heard {
  const opener = said.find((term) => !cued(term, "filler"));
  const isCorrection =
    has(said, "mistake", "instead") || cued(said[0], "not") || opener?.text === "no";
  return { refs, choices: [{ type: "select", refs, ...(isCorrection && { isCorrection }) }] };
}

function ofNamed(
  clause: Clause,
  setting: Setting,
  refs: OptionRef[],
  isDoubted: boolean,
): Heard | undefined {
  const { terms, leadsToQuestion } = clause;
  const isSpecific = refs.some(({ position }) => position) || terms.some(({ name }) => name);
  const negation = terms.findIndex((term) => cued(term, "not", "avoid"));
  // In "the one with no stops" the negation is part of the description.
  const isRefused =
    has(terms, "bad") || (negation >= 0 && !has(terms.slice(0, negation), "one", "take"));
  const isStated = isStatement(terms, isSpecific);
  if (isRefused && !isSpecific) return undefined;
  if (isRefused && (!isStated || has(terms, "bad")))
    return { refs, others: [{ type: "reject", refs }] };
  if (isDoubted || isRefused || refs.length > 1)
    return isSpecific || has(setting.said, "undecided") ? { refs } : undefined;

  // "One with a pool" seeks another, and "the cheapest one with a pool" does not.
  const seeks = terms.some(
    (term) => cued(term, "seek") && !(refs[0]?.extreme && term.text.startsWith("one ")),
  );
  const isTold = isStated || seeks || has(terms, "past", "like");
  const isBare = strangeIn(terms) === 0 && !isTold && !leadsToQuestion;
  const isOfOneLeg = has(terms, "out", "back") && has(terms, "fine", "keep");
  const isFavored = !leadsToQuestion && refs.every((ref) => endsWithOption(terms, ref));
  const isAccepted = !clause.isConceded && (has(terms, "fine") || isFavored);
  if (!isOfOneLeg && (isTaking(terms) || isBare || isAccepted)) {
    // "The first one with a bag" is another fare on the same flights.
    const fare = limitsIn(terms, setting).filter(
      ({ attribute }) => isSpecific && ["bags", "cancellation"].includes(attribute),
    );
    const rest = terms.filter((term) => cued(term, "foreign"));
    return {
      ...selecting(forEveryPart(refs, terms, setting), setting.said),
      narrowings: narrowingsOf(fare, terms, setting),
      rest,
    };
  }
  if (seeks)
    return isSpecific || refs[0]?.extreme
      ? { refs, others: [{ type: "ask_options", refs }] }
      : undefined;
  if (!has(terms, "want", "polite")) return { refs };
  return isSpecific ? { refs, rest: terms } : undefined;
}

/** "The second one has a pool" says something of an option, and chooses none. */
function isStatement(terms: Term[], isSpecific: boolean): boolean {
  const hasVerb = terms.slice(1).some((term) => cued(term, "asks") || COPULA.test(term.text));
  const isOfFacts = terms.some(
    (term) =>
      term.time ?? ["of:", "low:", "high:", "dayPart:", "feature:"].some((it) => term.cues.has(it)),
  );
  if (isSpecific) return hasVerb || (isOfFacts && !has(terms, "with"));
  return (
    hasVerb &&
    isOfFacts &&
    !has(terms, "one", "which") &&
    !terms.some(({ text }) => text === "one that")
  );
}

/** In "JetBlue, Juniper Lodge and the RAV4", the airline names a flight as the others name theirs. */
function isListed(terms: Term[], said: Term[]): boolean {
  const isAlone = terms.every(
    (term) => term.airline ?? cued(term, "filler", "take", "kind:flight", "one", "fine"),
  );
  return isAlone && (said.some((term) => term.name) || (isTaking(terms) && !has(terms, "want")));
}

/** Several choices in a message are made together. A new choice needs no taking back of the old. */
export function asOneChoice(choices: Command[]): Command[] {
  const selects = choices.filter((choice) => choice.type === "select");
  const refs = new Map(
    selects.flatMap(({ refs = [] }) => refs).map((ref) => [JSON.stringify(ref), ref]),
  );
  return selects[0] ? [{ ...selects[0], refs: [...refs.values()] }] : choices.slice(0, 1);
}
