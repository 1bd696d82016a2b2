import type { Place } from "@/lib/travel/place";
import type { Plan } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import type { Question, Slot } from "./question";
import { isSameSlot } from "./question";
import type { Refusal } from "./refusal";
import { refuse } from "./refusal";

/** A plan, and what is still to be settled about it. */
export type Planning = { plan: Plan; questions: Question[] };

export type EditContext = {
  today: Day;
  /** Breaks ties between namesakes, and is never taken for the origin. */
  home?: Place;
};

/** Closes the question about a slot, and opens another if one is given. */
export function settle(questions: Question[], slot: Slot, question?: Question): Question[] {
  const others = questions.filter((other) => !isSameSlot(other, slot));
  return question ? [...others, question] : others;
}

export function unknownPart(partId: string): Refusal {
  return refuse("unknown_part", `partId: The trip has no part ${partId}.`);
}

type Stated<T> = { [K in keyof T]?: Exclude<T[K], null> };

/** The fields that a command sets, with null turned into the absence that it stands for. */
export function stated<T extends object>(change: T): Stated<T> {
  const fields = Object.entries(change).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields.map(([name, value]) => [name, value ?? undefined])) as Stated<T>;
}
