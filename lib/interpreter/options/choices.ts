import type { Command, OptionRef } from "@/lib/commands/command";
import { type Clause, strangeIn } from "./clauses";
import type { Heard } from "./heard";
import { limitsIn, type Setting } from "./limits";
import { isDefinite, pointersIn, targetIn } from "./pointers";
import { cued, has, type Term } from "./terms";
import { narrowingsOf } from "./wishes";

// A choice needs an option that is pointed at, and either a verb of choosing or nothing else.

function isTaking(terms: Term[]): boolean {
  const verb = terms.findIndex((term) => cued(term, "take"));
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

  const pointed = pointersIn(terms, setting, true);
  const refs = pointed.filter(
    (ref) =>
      isDefinite(terms, ref) ||
      (isTaking(terms) && ref.extreme) ||
      (ref.name && isListed(terms, said)),
  );
  const isDoubted = has(said, "undecided") || has(terms, "waive", "sort", "too", "allOf");
  if (has(terms, "than") || (isOfTrip && !isTaking(terms))) return undefined;
  if (refs.length > 0) return ofNamed(clause, setting, refs, isDoubted);
  const isOfEarlier = isTaking(terms) && has(terms, "it", "this") && pointed.length === 0;
  if (!isOfEarlier || isDoubted || isOfTrip) return undefined;
  return earlier.length === 1
    ? selecting(earlier, said)
    : { choices: [{ type: "agree", toBook: true }] };
}

function takenBack(terms: Term[], setting: Setting): Command | undefined {
  const { kind } = targetIn(terms, setting);
  const chosen = setting.context.shown.findLast(
    ({ isChosen, listing }) => isChosen && listing.kind === (kind ?? listing.kind),
  );
  const isPutOff = has(terms, "not") && has(terms, "this") && has(setting.said, "undecided");
  const isTakenBack = has(terms, "unselect", "mistake") || isPutOff;
  return chosen && isTakenBack ? { type: "unselect", partIds: [chosen.partId] } : undefined;
}

function leftToUs(terms: Term[], setting: Setting): Command | undefined {
  const isAccepted = has(terms, "recommend") && (isTaking(terms) || has(terms, "fine"));
  if (!isAccepted && !has(terms, "yourPick")) return undefined;
  return { type: "select", refs: [{ ...targetIn(terms, setting), isPick: true }] };
}

function selecting(refs: OptionRef[], said: Term[]): Heard {
  const isCorrection = has(said, "mistake", "instead") || cued(said[0], "not");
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

  const isBare =
    strangeIn(terms) === 0 && !has(terms, "seek", "past", "like") && !isStated && !leadsToQuestion;
  const isOfOneLeg = has(terms, "out", "back") && has(terms, "fine", "keep");
  if (!isOfOneLeg && (isTaking(terms) || isBare || (has(terms, "fine") && !clause.isConceded))) {
    // "The first one with a bag" is another fare on the same flights.
    const fare = limitsIn(terms, setting).filter(
      ({ attribute }) => isSpecific && ["bags", "cancellation"].includes(attribute),
    );
    const rest = terms.filter((term) => cued(term, "foreign"));
    return {
      ...selecting(refs, setting.said),
      narrowings: narrowingsOf(fare, terms, setting),
      rest,
    };
  }
  if (has(terms, "seek"))
    return isSpecific || refs[0]?.extreme
      ? { refs, others: [{ type: "ask_options", refs }] }
      : undefined;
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
  if (isSpecific) return hasVerb || (isOfFacts && !has(terms, "with"));
  return hasVerb && isOfFacts && !has(terms, "one", "which");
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
