import { type Phrasebook, readMessages } from "@/lib/platform/messages";
import type { Draft } from "./draft";

// A list of forbidden words would miss the lie that nobody foresaw, and harmless words can be
// rearranged into one. So wording passes only when it is the template, clause for clause, but for
// the phrasebook's courtesies and swaps.

export type WordingFlaw =
  | "too_long"
  | "markup"
  | "changed_fact"
  | "new_number"
  | "lost_question"
  | "new_words"
  | "changed_meaning";

export type WordingVerdict =
  { kind: "passed"; text: string } | { kind: "blocked"; flaws: WordingFlaw[] };

type Clause = { words: string[]; isQuestion: boolean };

const MAX_ADDED_CHARACTERS = 120;
const MAX_ADDED_CLAUSES = 2;
/** Each fact is stood in for by one private-use character, which no swap or split can touch. */
const FIRST_FACT_MARK = 0xe000;
const CLAUSE = /([^,.!?;:，。！？；：—]+)([,.!?;:，。！？；：—]*)/g;
/** Anything that is not a space or an opening mark counts, so that no symbol slips by. */
const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}'])+|[^ ¿¡]/gu;
const SHORT_FORMS: [RegExp, string][] = [
  [/’/g, "'"],
  [/[“”]/g, '"'],
  [/'re\b/g, " are"],
  [/'d\b/g, " would"],
  [/\blet's\b/g, "let us"],
  [/\b(it|that|who)'s\b/g, "$1 is"],
  [/\b(do|did)n't\b/g, "$1 not"],
  [/, (?=(and|or|y|o) )/g, " "],
];

export function checkWording(draft: Draft, wording: string): WordingVerdict {
  const text = wording.normalize("NFC").trim().replace(/\s+/g, " ");
  if (text.length > draft.template.length + MAX_ADDED_CHARACTERS) {
    return { kind: "blocked", flaws: ["too_long"] };
  }
  if (/\p{C}/u.test(text)) return { kind: "blocked", flaws: ["markup"] };

  const book = readMessages(draft.language, "phrasebook");
  const expected = clausesOf(markFacts(draft.template, draft.facts));
  const given = clausesOf(markFacts(text, draft.facts));
  const isFaithful =
    given.length <= expected.length + MAX_ADDED_CLAUSES &&
    meaningOf(given, book) === meaningOf(expected, book);
  return isFaithful
    ? { kind: "passed", text }
    : { kind: "blocked", flaws: flawsOf(given, expected, book) };
}

function markFacts(text: string, facts: string[]): string {
  return facts
    .toSorted((a, b) => b.length - a.length)
    .reduce(
      (rest, fact, n) => rest.replaceAll(fact, String.fromCharCode(FIRST_FACT_MARK + n)),
      text,
    );
}

function clausesOf(text: string): Clause[] {
  const plain = SHORT_FORMS.reduce(
    (rest, [from, to]) => rest.replace(from, to),
    text.toLowerCase(),
  );
  return [...plain.matchAll(CLAUSE)]
    .map(([, words = "", end = ""]) => ({ words: wordsOf(words), isQuestion: /[?？]/.test(end) }))
    .filter(({ words }) => words.length > 0);
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Equal for two texts that differ only as the phrasebook allows. */
function meaningOf(clauses: Clause[], { courtesies, alike }: Phrasebook): string {
  const polite = new Set(courtesies.map((phrase) => wordsOf(phrase).join(" ")));
  const swaps = alike
    .flatMap((group, row) => group.map((phrase) => ({ words: wordsOf(phrase), row })))
    .sort((a, b) => b.words.length - a.words.length);
  const meanings = clauses.flatMap(({ words, isQuestion }) => {
    // "…, please?" leaves its question mark to the clause before.
    if (polite.has(words.join(" "))) return isQuestion ? ["?"] : [];
    const meaning: (string | number)[] = [];
    for (let at = 0; at < words.length; ) {
      const swap = swaps.find((s) => s.words.every((word, n) => words[at + n] === word));
      meaning.push(swap?.row ?? words[at] ?? "");
      at += swap?.words.length ?? 1;
    }
    return isQuestion ? [meaning, "?"] : [meaning];
  });
  return JSON.stringify(meanings);
}

/** Names what went wrong, for the audit trail. The verdict does not rest on this. */
function flawsOf(given: Clause[], expected: Clause[], book: Phrasebook): WordingFlaw[] {
  const all = (clauses: Clause[]): string[] => clauses.flatMap(({ words }) => words);
  const facts = (clauses: Clause[]): string =>
    all(clauses)
      .filter((w) => /\p{Co}/u.test(w))
      .join();
  const questions = (clauses: Clause[]): number => clauses.filter((c) => c.isQuestion).length;
  const phrases = [...book.courtesies, ...book.alike.flat()];
  const known = new Set([...all(expected), ...phrases.flatMap(wordsOf)]);
  const added = all(given).filter((word) => !known.has(word));
  const found: [WordingFlaw, boolean][] = [
    ["changed_fact", facts(given) !== facts(expected)],
    ["new_number", added.some((word) => /\p{N}/u.test(word))],
    ["markup", added.some((word) => /[^\p{L}\p{N}'"-]/u.test(word))],
    ["lost_question", questions(given) < questions(expected)],
    ["new_words", added.some((word) => /\p{L}/u.test(word))],
  ];
  const flaws = found.filter(([, isFound]) => isFound).map(([flaw]) => flaw);
  return flaws.length > 0 ? flaws : ["changed_meaning"];
}
