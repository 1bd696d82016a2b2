import type { TurnInput } from "@/lib/commands/action";
import type { View } from "@/lib/conversation/view/schema";

/** One thing that the traveler said or did, as the browser tracks it. */
export type Turn = {
  input: TurnInput;
  /** The same on every try, so that the server stores the turn once. */
  idempotencyKey: string;
  /** The last message on the screen when it was first sent. */
  afterSeq: number;
};

export function lastSeqOf(view: View | null): number {
  return view?.messages.at(-1)?.seq ?? 0;
}

export function textOf({ input }: Turn): string | null {
  return "text" in input ? input.text : null;
}

/** The server echoes every turn, so its echo proves delivery even when the reply was cut off. */
export function hasArrived(turn: Turn, view: View | null): boolean {
  const text = textOf(turn);
  return (view?.messages ?? []).some(
    (message) =>
      message.author === "traveler" &&
      message.seq > turn.afterSeq &&
      (text === null || message.text === text),
  );
}
