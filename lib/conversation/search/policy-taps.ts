import type { About } from "@/lib/policy/exceptions/summary";
import { say } from "@/lib/replies/statement";
import type { Turn } from "../turn/turn";

export function suggestPersonalTrip(turn: Turn): void {
  if (!turn.policy.personalTrips) return;
  turn.suggest(say("tap.personal"), { type: "set_policy", policy: "leisure" });
}

/** The two lawful ways round a rule: an exception, and a personal trip where those are allowed. */
export function suggestWaysRound(turn: Turn, about: About, partId?: string): void {
  turn.suggest(say("exception.tapAsk"), { type: "request_exception", about, partId });
  suggestPersonalTrip(turn);
}
