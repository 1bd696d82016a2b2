import type { Message } from "../roles/message";
import { adjectivesIn } from "./orders";
import { cued, has, isStrange, type Term, termsOf } from "./terms";

export type Clause = {
  terms: Term[];
  /** It asks for facts. "Can you show..." and "anything later?" are wishes instead. */
  isQuestion: boolean;
  /** A "but" follows it, so it only grants a point. */
  isConceded: boolean;
  /** It counts days, rooms or people, as "a day later" and "one more night" do. */
  isOfTrip: boolean;
};

const endsSentence = ({ text }: Term): boolean => /^[.!?;。…]$/.test(text);

function endsClause(terms: Term[], at: number): boolean {
  const [previous, term, next] = [terms[at - 1], terms[at], terms[at + 1]];
  const isRange = previous?.time && (next?.time ?? next?.number) !== undefined;
  if (!term || isRange) return false;
  return endsSentence(term) || /^[,、:()-]$/.test(term.text) || cued(term, "and", "but", "so");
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
    // "Compare 1 and 3", "when does it leave and land?", "can I cancel if I need to?".
    const goesOn = last && (last.isQuestion || has(last.terms, "compare", "between"));
    const opensAnew = opensQuestion(own) || has(own, "take", "polite", "seek");
    if (link && goesOn && cued(link, "and", "so") && !opensAnew) {
      last.terms.push(link, ...own);
      continue;
    }
    const isConceded = has(terms.slice(at, at + 2), "but");
    const isQuestion = asksForFacts(message, own, terms.slice(at));
    const isOfTrip = !(isQuestion && isOfRate(own)) && countsTrip(message, own);
    clauses.push({ terms: own, isConceded, isQuestion, isOfTrip });
  }
  return clauses;
}

function isOfRate(terms: Term[]): boolean {
  return has(
    terms,
    "of:nightly",
    "of:daily",
    "of:priceEach",
    "of:seats",
    "total",
    "of:cancellation",
  );
}

function countsTrip({ items }: Message, terms: Term[]): boolean {
  const [start = 0, end = 0] = [terms[0]?.start, terms.at(-1)?.end];
  return items.some(({ entity, start: at }) => {
    if (entity?.type !== "count" || at < start || at >= end) return false;
    if (entity.isArticle && entity.unit === "room") return false;
    return ["night", "day", "week", "fortnight", "month", "room"].includes(entity.unit);
  });
}

const WH = ["which", "why", "howLong", "howMuch", "when", "where"] as const;

function opensQuestion(terms: Term[]): boolean {
  const opener = terms.find((term) => !cued(term, "filler", "toward", "too"));
  return cued(opener, "asks", ...WH) && !cued(opener, "the");
}

function asksForFacts(message: Message, terms: Term[], later: Term[]): boolean {
  const mark = later.find(endsSentence);
  const isLast = later[0] === mark || cued(later[0], "and", "so");
  const lead = message.text.slice(0, terms[0]?.start);
  const isOpened = /¿[^?]*$/.test(lead);
  const isMarked = isOpened || (mark?.text === "?" && isLast);
  const hasWh = terms.some((term) => cued(term, ...WH) && !cued(term, "the"));
  // English asks at the start of a clause. The others may ask anywhere in it.
  const isAsked =
    message.baseLanguage === "en" ? opensQuestion(terms) : hasWh || has(terms, "asking");
  if (has(terms, "tell")) return true;
  if (!isMarked && !isAsked) return false;
  if (hasWh) return true;
  return !isRequest(terms);
}

function isRequest(terms: Term[]): boolean {
  const points = terms.some((term) => term.name ?? term.ordinal ?? cued(term, "this", "it"));
  if (has(terms, "allOf")) return !opensQuestion(terms);
  if (has(terms, "take", "polite")) return !has(terms, "of:cancellation") || !points;
  // "Is there a pool?" asks about the hotel in view, and "is there one with a pool?" for another.
  const isFeature = terms.some((term) => term.cues.has("feature:")) && has(terms, "a", "with");
  const namesOne = terms.some(
    (term, at) => cued(term, "a") && terms.slice(at + 1, at + 3).some((it) => it.cues.has("kind:")),
  );
  const isComparative = adjectivesIn(terms).some(({ degree }) => degree === "er");
  const seeks =
    has(terms, "seek", "other") || isComparative || namesOne || (isFeature && has(terms, "there"));
  const isFragment =
    !opensQuestion(terms) && !has(terms, "asking", "the", "with") && strangeIn(terms) === 0;
  return (seeks || isFragment) && (!points || has(terms, "than"));
}

export function strangeIn(terms: Term[]): number {
  return terms.filter(isStrange).length;
}
