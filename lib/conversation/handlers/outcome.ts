import type { CurrentBooking } from "@/lib/booking/trip/current-booking";
import type { Command, CommandOf } from "@/lib/commands/command";
import type { EditContext } from "@/lib/commands/planning";
import type { Refusal } from "@/lib/commands/refusal";
import type { Statement } from "@/lib/replies/statement";
import type { PhoneContext } from "@/lib/travel/phone";
import type { Browsing } from "../search/refresh-results";
import type { State } from "../state/state";
import type { Next, Turn } from "../turn/turn";

/** What a handler may know besides the state. */
export type HandlerContext = EditContext & {
  booking: CurrentBooking;
  phone: PhoneContext;
  /** The commands were read from words, which may have been misread. */
  isTyped: boolean;
  /** An earlier command of this turn has edited the plan. */
  isEdited: boolean;
};

/** Work that needs the database or a supplier. It may add to the reply and change the state. */
type Effect = (turn: Turn) => Next | undefined | Promise<Next | undefined>;

export type Outcome = {
  state?: State;
  /** A paragraph for each entry. */
  say?: (Statement | false | undefined)[][];
  /** Runs once every command of the turn has been accepted. */
  effect?: Effect;
  next?: Next;
  /** For the turn's one search. */
  browsing?: Browsing;
  /** The plan was edited. Of a booked trip, `unwanted` are to be shopped for again as they are. */
  edit?: { unwanted?: string[] };
  /** Runs after the turn's step, for what must follow its cards or its question. */
  closing?: Effect;
};

/** Pure, so that a whole list of commands can be tried before anything is done. */
export type Handler<T extends Command["type"]> = (
  state: State,
  command: CommandOf<T>,
  context: HandlerContext,
) => Outcome | Refusal;

/** Says something and picks the thread up again. */
export function aside(...statements: (Statement | false | undefined)[]): Outcome {
  return { say: [statements], next: "resume" };
}

/** Does some work, and then takes this step. */
export function doing(next: Next, work: (turn: Turn) => void | Promise<void>): Outcome {
  return {
    async effect(turn) {
      await work(turn);
      return next;
    },
  };
}
