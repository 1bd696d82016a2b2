import type { Message } from "../roles/message";
import { is } from "../words/word";
import { adjectivesIn } from "./orders";
import { cued, has, isStrange, type Term, termsOf } from "./terms";

export type Clause = {
  terms: Term[];
  /** It asks for facts. "Can you show..." and "anything later?" are wishes instead. */
  isQuestion: boolean;
  /** A question follows in the same sentence, so an option named here is only its subject. */
  leadsToQuestion: boolean;
  /** A "but" follows it, so it only grants a point. */
  isConceded: boolean;
  /** It gives a reason, or tells of the past. */
  isRemark: boolean;
  /** It counts days or rooms, as "a day later" and "one more night" do. */
  isOfTrip: boolean;
  /** It has a verb that adds, drops, moves or asks for something. */
  isRequest: boolean;
};

const endsSentence = ({ text }: Term): boolean => /^[.!?;。]$/.test(text);

function endsClause(terms: Term[], at: number): boolean {
  const [previous, term, next] = [terms[at - 1], terms[at], terms[at + 1]];
  const isRange =
    previous?.time && (next?.time ?? next?.number) !== undefined && term?.text !== ",";
  if (!term || isRange) return false;
  if (cued(term, "so"))
    return !next?.cues.has("low:") && !next?.cues.has("high:") && next?.text !== "much";
  return endsSentence(term) || /^[,、:()-]$/.test(term.text) || cued(term, "and", "but", "because");
}

export function clausesOf(message: Message): Clause[] {
  const terms = termsOf(message);
  const clauses: Clause[] = [];
  let first = 0;
  for (let at = 0; at <= terms.length; at++) {
    if (at < terms.length && !endsClause(terms, at)) continue;
    const own = terms.slice(first, at);
    const [link, last] = [terms[first - 1], clauses.at(-1)];
    first = at + 1;
    if (own.length === 0) continue;
    if (link && last && continues(last, link, own)) {
      last.terms.push(link, ...own);
      last.isQuestion ||= terms[at]?.text === "?" && has(last.terms, "compare");
      continue;
    }
    const clause = clauseOf(message, own, link, terms.slice(at));
    const isSameSentence = !terms.some(
      (it) =>
        endsSentence(it) &&
        it.start > (last?.terms[0]?.start ?? 0) &&
        it.start < (own[0]?.start ?? 0),
    );
    if (last && clause.isQuestion && isSameSentence && !cued(link, "and"))
      last.leadsToQuestion = true;
    clauses.push(clause);
  }
  return clauses;
}

/** "Compare 1 and 3", "can I cancel if I need to?", "which is cheaper, this or that?". */
function continues(last: Clause, link: Term, terms: Term[]): boolean {
  if (opensQuestion(terms) || has(terms, "take", "polite", "seek")) return false;
  if (link.text === ",") return has(last.terms, "which") && has(terms, "or");
  const isOpen = last.isQuestion || has(last.terms, "compare", "between");
  return isOpen && cued(link, "and", "because");
}

function clauseOf(message: Message, terms: Term[], link: Term | undefined, later: Term[]): Clause {
  const [start = 0, end = 0] = [terms[0]?.start, terms.at(-1)?.end];
  const items = message.items.filter((item) => item.start >= start && item.start < end);
  const isQuestion = asksForFacts(message, terms, later);
  const isOfRate = has(terms, "of:nightly", "of:daily", "howMuch", "total", "of:cancellation");
  const countsDays = items.some(
    ({ entity }) =>
      entity?.type === "count" &&
      (["night", "day", "week", "fortnight", "month"].includes(entity.unit) ||
        (entity.unit === "room" && !entity.isArticle)),
  );
  const isAsked = has(terms, "want", "seek", "polite", "sort", "take");
  // "Desde Medellín, que nos queda más cerca" gives a reason. "Que no sea..." is a wish.
  const isRelative =
    link?.text === "," &&
    terms[0]?.text === "que" &&
    /^(me|nos|es|esta)$/.test(terms[1]?.text ?? "");
  return {
    terms,
    isQuestion,
    leadsToQuestion: false,
    isConceded: has(later.slice(0, 2), "but"),
    isRemark:
      !isQuestion && !isAsked && (has(terms, "past") || cued(link, "because") || isRelative),
    isOfTrip: countsDays && !(isQuestion && isOfRate),
    isRequest:
      isAsked ||
      items.some((it) =>
        is(it, "add", "remove", "change", "move", "joining", "too", "absent", "shift"),
      ),
  };
}

const WH = ["which", "why", "howLong", "howMuch", "when", "where"] as const;

function opensQuestion(terms: Term[]): boolean {
  const opener = terms.find((term) => !cued(term, "filler", "toward", "too"));
  return cued(opener, "asks", ...WH) && !cued(opener, "the");
}

function asksForFacts(message: Message, terms: Term[], later: Term[]): boolean {
  const mark = later.find(endsSentence);
  const isLast = later[0] === mark || cued(later[0], "and", "because");
  const isOpened = /¿[^?]*$/.test(message.text.slice(0, terms[0]?.start));
  const isMarked = isOpened || (mark?.text === "?" && isLast);
  const hasWh = terms.some((term) => cued(term, ...WH) && !cued(term, "the"));
  // English asks at the start of a clause. The others may ask anywhere in it.
  const isAsked =
    message.baseLanguage === "en" ? opensQuestion(terms) : hasWh || has(terms, "asking");
  if (has(terms, "tell")) return true;
  if ((!isMarked && !isAsked) || has(terms, "more", "whichever")) return false;
  return hasWh || !seeksOthers(terms);
}

/** "Is there a pool?" asks about the hotel in view, and "is there one with a pool?" for another. */
function seeksOthers(terms: Term[]): boolean {
  const than = terms.findIndex((term) => cued(term, "than"));
  const subject = than < 0 ? terms : terms.slice(0, than);
  const isPointed = subject.some(
    (term, at) =>
      term.name ??
      term.ordinal ??
      (cued(term, "it") || (cued(term, "this") && !has(subject.slice(0, at), "seek", "a"))),
  );
  if (has(terms, "allOf")) return !opensQuestion(terms);
  if (has(terms, "take", "polite")) return !has(terms, "of:cancellation") || !isPointed;
  const isOfOne = isPointed || (cued(subject[1], "the") && opensQuestion(terms));
  const namesAnother = terms.some(
    (term, at) =>
      cued(term, "a") &&
      terms
        .slice(at + 1, at + 4)
        .some((it) => it.cues.has("kind:") || cued(it, "one", "feature:nonstop")),
  );
  const isComparative = adjectivesIn(terms).some(({ degree }) => degree === "er");
  const isFragment =
    !opensQuestion(terms) && !has(terms, "asking", "the", "with") && strangeIn(terms) === 0;
  return !isOfOne && (has(terms, "seek", "other") || isComparative || namesAnother || isFragment);
}

export function strangeIn(terms: Term[]): number {
  const strange = terms.filter(isStrange);
  // A Chinese word is about two characters.
  return isChinese(terms) ? Math.floor(strange.length / 2) : strange.length;
}

export function isChinese(terms: Term[]): boolean {
  return terms.some(({ text }) => /\p{Script=Han}/u.test(text));
}
