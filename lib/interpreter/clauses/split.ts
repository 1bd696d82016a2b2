import { lazy } from "@/lib/travel/lazy";
import type { Item } from "../grammar/entities";
import type { Cue } from "../lexicon/clause-cues";
import { CLAUSE_CUES } from "../lexicon/clause-cues";
import type { Message } from "../roles/message";
import type { BaseLanguage } from "../words/dictionary";
import { normalize, tokenize } from "../words/tokens";
import { is, isBreak } from "../words/word";

export type SaidCue = { cue: Cue; start: number; end: number };

export type Clause = {
  /** With the word that links it to the clause before, and the punctuation that ends it. */
  items: Item[];
  cues: SaidCue[];
  /** It goes on with the sentence of the clause before. */
  isContinuation: boolean;
};

const MAX_CUE_TOKENS = 7;
/** Fewer words than this before "I need" are no clause of their own. */
const SHORTEST_LEAD = 3;

function cuesByPhrase(baseLanguage: BaseLanguage): Map<string, Cue> {
  const lists = Object.entries(CLAUSE_CUES[baseLanguage]) as [Cue, string][];
  const keyOf = (phrase: string): string =>
    tokenize(normalize(phrase))
      .map(({ text }) => text)
      .join(" ");
  return new Map(lists.flatMap(([cue, list]) => list.split(",").map((it) => [keyOf(it), cue])));
}

const CUES = {
  en: lazy(() => cuesByPhrase("en")),
  es: lazy(() => cuesByPhrase("es")),
  zh: lazy(() => cuesByPhrase("zh")),
};

function cuesIn({ text, baseLanguage }: Message): SaidCue[] {
  const tokens = tokenize(text);
  const found: SaidCue[] = [];
  for (const [at, { start }] of tokens.entries()) {
    let key = "";
    let longest: SaidCue | undefined;
    for (const { text: token, end } of tokens.slice(at, at + MAX_CUE_TOKENS)) {
      key = key ? `${key} ${token}` : token;
      const cue = CUES[baseLanguage]().get(key);
      if (cue) longest = { cue, start, end };
    }
    // Cues may overlap, as in "I need to check", but one inside another is hidden.
    if (longest && longest.end > (found.at(-1)?.end ?? 0)) found.push(longest);
  }
  return found;
}

export function hasCue({ cues }: Pick<Clause, "cues">, ...wanted: Cue[]): boolean {
  return cues.some(({ cue }) => wanted.includes(cue));
}

export function isPerson(item: Item | undefined): boolean {
  return is(item, "unit:companion", "unit:child", "unit:infant", "someone");
}

function beginsClause(message: Message, at: number, open: Clause, cues: SaidCue[]): boolean {
  const [previous, item, next] = [message.items[at - 1], message.items[at], message.items[at + 1]];
  if (!previous || !item || isBreak(item)) return false;
  const cueAt = (it: Item | undefined, ...wanted: Cue[]): boolean =>
    cues.some(({ cue, start }) => start === it?.start && wanted.includes(cue));
  const isSpaced = previous.end < item.start;
  if (is(previous, "stop", "comma") || (is(previous, "dash", "colon") && isSpaced)) return true;
  if (is(item, "but") || cueAt(item, "thus", "because")) return true;
  if (message.baseLanguage === "zh" && isSpaced && !previous.entity && !item.entity) return true;
  if (open.items.length < SHORTEST_LEAD || hasCue(open, "musing")) return false;
  // "My wife and I" is one subject.
  if (is(item, "and"))
    return cueAt(next, "subject", "opener", "edit") && !isPerson(previous) && !is(previous, "self");
  return cueAt(item, "opener") && !is(previous, "and", "this", "the");
}

/** Cuts a message at its punctuation, its conjunctions, and wherever a request begins. */
export function clausesOf(message: Message): Clause[] {
  const cues = cuesIn(message);
  const clauses: Clause[] = [];
  let unplaced = 0;
  for (const [at, item] of message.items.entries()) {
    let open = clauses.at(-1);
    if (!open || beginsClause(message, at, open, cues.slice(unplaced, unplaced + MAX_CUE_TOKENS))) {
      const isContinuation = at > 0 && !is(message.items[at - 1], "stop");
      open = { items: [], cues: [], isContinuation };
      clauses.push(open);
    }
    open.items.push(item);
    for (let cue = cues[unplaced]; cue && cue.start < item.end; cue = cues[++unplaced])
      open.cues.push(cue);
  }
  return clauses;
}
