import { HAN } from "@/lib/travel/scripts";
import { kindOf } from "../../clauses/kinds";
import { clausesOf } from "../../clauses/split";
import type { Term } from "../../options/terms";
import { termsOf } from "../../options/terms";
import type { Message } from "../../roles/message";
import { isQuestion } from "../../roles/message";
import type { ConversationContext } from "../../topics/conversation-context";
import { tokenize } from "../../words/tokens";
import { is } from "../../words/word";

// What the ranker sees of a message. Values are blanked, so that it learns wording and no trip.

export type Features = string[];
export type Span = { start: number; end: number };

export type Evidence = {
  message: Message;
  context: ConversationContext;
  terms: Term[];
  whole: Features;
  /** The features of one place in the message. The same span gives the same array. */
  around(span: Span): Features;
};

type Token = Span & { text: string; tags: string[]; clause: number };

const STEM_LETTERS = 5;
const CHARACTERS_A_WORD = 1.6;
const BLANKED = ["place", "airline", "flightNumber", "money", "time", "landmark"] as const;
/** Tags whose value is a number or a code, of which only the family is evidence. */
const VALUED = /^(number|ordinal|month|weekday|holiday|currency|airline|maybeAirline|meal):/;
/** Tags too common to say anything in a pair. */
const IDLE = /^(c:)?(the|a|filler|value|comma|stop|entity|measure|of|in|on|copula)$|:$/;

function blankFor(term: Term | undefined): string | undefined {
  if (term?.name) return `<${term.name.kind}>`;
  const type = BLANKED.find((it) => term?.[it] !== undefined);
  return type && `<${type}>`;
}

function tokensOf(message: Message, terms: Term[], clauseStarts: number[]): Token[] {
  const tokens: Token[] = [];
  for (const { text, start, end } of tokenize(message.text)) {
    if (start < (tokens.at(-1)?.end ?? 0)) continue;
    const term = terms.find((it) => it.start === start);
    const word = message.words.find((it) => it.start === start);
    const entity = message.items.find((it) => it.start === start && it.entity)?.entity;
    const blank = blankFor(term);
    const family = (["month", "weekday"] as const).find(
      (it) => isInEntity(message, start) && is(word, it),
    );
    const tags = [
      ...(blank ? [] : [...(word?.tags ?? [])].filter((tag) => !VALUED.test(tag))),
      ...[...(term?.cues ?? [])].map((cue) => `c:${cue}`),
      ...(entity ? [`<${entity.type === "count" ? entity.unit : entity.type}>`] : []),
    ];
    tokens.push({
      text: blank ?? (family ? `<${family}>` : text.replace(/^\d{2,}.*|^[3-9].*/, "<n>")),
      start,
      end: (blank ? term?.end : family ? word?.end : end) ?? end,
      tags,
      clause: clauseStarts.findLastIndex((it) => it <= start),
    });
  }
  return tokens;
}

export function isInEntity({ items }: Message, at: number): boolean {
  return items.some(({ entity, start, end }) => entity && start <= at && at < end);
}

function runsOf(texts: string[], length: number): string[] {
  return texts.slice(length - 1).map((_, at) => texts.slice(at, at + length).join(" "));
}

/** Words, their stems, pairs of words, and tags. */
function wordingOf(tokens: Token[]): Features {
  const texts = tokens.map(({ text }) => text);
  const stems = texts.flatMap((it) =>
    it.length > STEM_LETTERS && !it.startsWith("<") ? `${it.slice(0, STEM_LETTERS)}~` : [],
  );
  const tags = tokens.flatMap((it) => it.tags.map((tag) => `#${tag}`));
  return [...texts, ...stems, ...runsOf(texts, 2), ...tags];
}

/** Tags that share a clause, which is how a "not" reaches the thing refused. */
function tagPairsOf(clause: Token[]): Features {
  const telling = clause.flatMap(({ tags }) => tags.filter((tag) => !IDLE.test(tag)).slice(-2));
  const tags = [...new Set(telling)].sort();
  return tags.flatMap((first, at) => tags.slice(at + 1).map((second) => `#${first}&${second}`));
}

function situationOf(context: ConversationContext): Features {
  const { plan, asked, shown, isAtReview, phase } = context;
  const stage = isAtReview ? "review" : shown.some((it) => it.isChosen) ? "chosen" : phase;
  return [
    `@${stage}`,
    `@discussed ${shown.some((it) => it.isDiscussed && !it.isChosen)}`,
    `@asked ${asked.map(({ field }) => field)}`,
    `@has ${plan.parts.map(({ kind }) => kind).sort()}`,
  ];
}

function neighborsOf(side: string, tokens: Token[]): Features {
  const texts = [0, 1, 2].map((at) => tokens[at]?.text ?? "|");
  return [
    ...[1, 2, 3].map((length) => `${side}${length} ${texts.slice(0, length).join(" ")}`),
    ...tokens.slice(0, 4).map(({ text }) => `${side}~ ${text}`),
    ...(tokens[0]?.tags ?? []).map((tag) => `${side}1 #${tag}`),
    ...tokens.slice(0, 3).flatMap(({ tags }) => tags.map((tag) => `${side}~ #${tag}`)),
  ];
}

/** `heard` names what the grammar made of the message. */
export function evidenceOf(
  message: Message,
  context: ConversationContext,
  heard: string[],
): Evidence {
  const terms = termsOf(message);
  const clauses = clausesOf(message);
  const kinds = clauses.map((clause) => kindOf(clause, message));
  const starts = clauses.map(({ items }) => items[0]?.start ?? 0);
  const tokens = tokensOf(message, terms, starts);
  const inClause = (at: number): Token[] => tokens.filter(({ clause }) => clause === at);
  const texts = ["|", ...tokens.map(({ text }) => text), "|"];
  const situation = situationOf(context);
  const whole = [
    ...situation,
    ...heard.map((it) => `@heard ${it}`),
    `@heard only ${heard}`,
    `@question ${isQuestion(message)}`,
    `@length ${Math.round(Math.log2(texts.length / (HAN.test(message.text) ? CHARACTERS_A_WORD : 1)))}`,
    `@clauses ${[...new Set(kinds)].sort()}`,
    ...wordingOf(tokens),
    ...runsOf(texts, 3),
    ...runsOf(texts, 2).filter((it) => it.includes("|")),
    ...clauses.flatMap((_, at) => tagPairsOf(inClause(at))),
    ...inClause(clauses.length - 1).map(({ text }) => `last ${text}`),
  ];

  function featuresAround({ start, end }: Span): Features {
    const at = starts.findLastIndex((it) => it <= start);
    const own = tokens.filter((it) => it.end > start && it.start < end);
    const [left, right] = [
      tokens.filter((it) => it.end <= start),
      tokens.filter((it) => it.start >= end),
    ];
    const within = (side: Token[]): Features => wordingOf(side.filter((it) => it.clause === at));
    return [
      ...situation,
      `@clause ${kinds[at]}`,
      `@clause ${Math.min(at, 1)} before, ${Math.min(clauses.length - at - 1, 1)} after`,
      `own ${own.map(({ text }) => text).join(" ")}`,
      ...wordingOf(own).map((it) => `own~ ${it}`),
      ...neighborsOf("L", left.toReversed()),
      ...neighborsOf("R", right),
      ...within(left).map((it) => `L ${it}`),
      ...within(right).map((it) => `R ${it}`),
      ...inClause(at + 1)
        .slice(0, 3)
        .map(({ text }) => `next ${text}`),
    ];
  }

  const known = new Map<string, Features>();
  return {
    message,
    context,
    terms,
    whole: [...new Set(whole)],
    around(span) {
      const key = `${span.start} ${span.end}`;
      const features = known.get(key) ?? [...new Set(featuresAround(span))];
      known.set(key, features);
      return features;
    },
  };
}
