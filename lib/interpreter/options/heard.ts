import type { Command, OptionRef } from "@/lib/commands/command";
import type { Attribute, Filter } from "@/lib/travel/attribute";
import type { Term } from "./terms";

export type Target = Pick<OptionRef, "kind" | "partId">;

/** A filter, or with no operator the lifting of one, for whichever parts it fits. */
export type Narrowing = { target: Target } & (Filter | { attribute: Attribute; op?: undefined });

/** What one clause comes to. */
export type Heard = {
  choices?: Command[];
  narrowings?: Narrowing[];
  /** Sorts and questions, which follow any edit. */
  others?: Command[];
  /** The options that it names, which "it" in a later clause means. */
  refs?: OptionRef[];
  /** Its terms that are about the trip itself. */
  rest?: Term[];
  /** A question that no attribute answers. It may be answered otherwise, and edits nothing. */
  unanswered?: Term[];
};
