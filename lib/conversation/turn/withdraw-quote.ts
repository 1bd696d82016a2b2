import { withdrawQuotes } from "@/lib/booking/quote-store";
import type { Turn } from "../turn/turn";

/** No open quote outlives this turn, so a Confirm from an older screen is refused. */
export function withdrawQuote(turn: Turn): void {
  turn.update({ quotedFor: undefined });
  turn.writes.push((tx) => withdrawQuotes(tx, turn.conversationId));
}
