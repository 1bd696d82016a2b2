import type { Plan } from "@/lib/travel/plan";
import type { Item } from "../grammar/entities";
import type { Unit } from "../lexicon/tags";
import type { Message } from "../roles/message";
import { is, isUnknown } from "../words/word";
import { hasCue } from "./evidence";
import type { Cue } from "./sendable";

// The words that a model's claim is held against, and how well they can bear it.

/** "inferred" rests on words that only the model can read, or on a sum that it worked out. */
const SUPPORTS = ["none", "inferred", "stated"] as const;
export type Support = (typeof SUPPORTS)[number];

export type Grounds = {
  message: Message;
  plan: Plan;
  /** The items of the quotation, and those of the whole message that could be wishes. */
  quoted: Item[];
  wished: Item[];
  isForeign: boolean;
  /** A new part or leg may take a place or day from the rest of the trip. */
  isAddition: boolean;
};

/** Judges the value that a command gives a field. */
export type Rule = (value: unknown, grounds: Grounds, field?: string) => Support;

/** For what is costly to get wrong: words that we cannot read are not enough. */
export const needs =
  (cues: Cue[]): Rule =>
  (_, { wished, isForeign }) =>
    hasCue(wished, cues) ? "stated" : isForeign ? "inferred" : "none";

export const hintedBy =
  (...cues: Cue[]): Rule =>
  (_, grounds) =>
    hasCue(grounds.wished, cues) ? "stated" : unread(grounds);

export function weakest(supports: Support[]): Support {
  return SUPPORTS.find((support) => supports.includes(support)) ?? "stated";
}

/** Words that we cannot read may mean anything. "I want" does not, beside a fact that we can. */
export function unread({ quoted, isForeign }: Grounds): Support {
  const isOpenWish = quoted.every(({ entity }) => !entity);
  const isUnread = (item: Item): boolean =>
    isUnknown(item) || is(item, "descriptor", "wish") || (isOpenWish && is(item, "want"));
  return isForeign || quoted.some(isUnread) ? "inferred" : "none";
}

export function countsOf(items: Item[], ...units: Unit[]): number[] {
  return items.flatMap(({ entity }) =>
    entity?.type === "count" && units.includes(entity.unit) ? entity.count : [],
  );
}
