import type { ReplyMessages } from "@/lib/platform/messages";
import type { Language } from "@/lib/travel/language";
import type { Money } from "@/lib/travel/money";
import type { Day, Instant } from "@/lib/travel/time";

export type ReplyNamespace = keyof ReplyMessages;

export type StatementKey = {
  [Namespace in ReplyNamespace]: `${Namespace}.${keyof ReplyMessages[Namespace] & string}`;
}[ReplyNamespace];

export function splitKey(key: StatementKey): [namespace: ReplyNamespace, name: string] {
  return key.split(".") as [ReplyNamespace, string];
}

/** A fact in a sentence, still typed, so that each language can write it in its own way. */
export type Value =
  | string
  | number
  | Money
  | { day: Day; inFull?: boolean }
  /** A time on the wall, HH:MM, in no particular zone. */
  | { time: string }
  /** Written on the traveler's own clock. */
  | { instant: Instant }
  | { name: string; localNames?: Partial<Record<Language, string>> }
  | { all: Value[] }
  | { any: Value[] }
  /** Clauses in a row, with no "and". */
  | { each: Value[] }
  | Statement;

/** Something that the engine has established, in no language yet. */
export type Statement = { key: StatementKey; values: Record<string, Value> };

export function say(key: StatementKey, values: Statement["values"] = {}): Statement {
  return { key, values };
}
