import { deadlineFor, requestException, withdrawException } from "@/lib/policy/exceptions/request";
import type { About } from "@/lib/policy/exceptions/summary";
import { MAX_NOTE_LENGTH } from "@/lib/policy/note";
import { type Statement, say } from "@/lib/replies/statement";
import type { Money } from "@/lib/travel/money";
import { explainNoResults } from "../planning/explain-empty";
import { resume } from "../responding/moves";
import { cardsOf, isBooked, openKinds } from "../state";
import type { Turn } from "../turn/turn";
import { whatIsAsked } from "./asked";

const MAX_REQUESTS = 10;
const REASONS = ["reasonClient", "reasonSchedule", "reasonHealth", "reasonManager"] as const;

export type Ask = { about?: About; reason?: string; amount?: Money };

export function aboutPhrase(about: About): { about: Statement } {
  return { about: say("exception.about", { about }) };
}

/** Where the policy is in the way, keeping to what blocks the trip outright if anything does. */
export function obstacles({ state }: Turn): About[] {
  if (isBooked(state)) return [];
  if (state.isOverBudget) return ["trip"];
  const withholding = openKinds(state).filter(
    (kind) => state.aisles[kind]?.shelf.withheld.length || (kind === "hotel" && state.namedHotel),
  );
  const blocking = withholding.filter(
    (kind) => cardsOf(state, kind).length === 0 || (kind === "hotel" && state.namedHotel),
  );
  return blocking.length > 0 ? blocking : withholding;
}

/** Takes a request one step on: what it is for, then why, then to the admins. It grants nothing. */
export async function askForException(turn: Turn, ask: Ask): Promise<void> {
  const { scope, state, conversationId, policy } = turn;
  const reason = ask.reason && [...ask.reason].slice(0, MAX_NOTE_LENGTH).join("");
  const choices = ask.about ? [ask.about] : obstacles(turn);
  if (choices.length > 1) return askWhich(turn, choices, { ...ask, reason });
  const [about] = choices;
  if (about && tellIfPending(turn, about)) return;
  const asked = about && !isBooked(state) && (await whatIsAsked(turn, about, ask.amount));
  if (!about || !asked) return tellNothingToAsk(turn);
  if (policy.requests.length >= MAX_REQUESTS) {
    turn.say(say("exception.tooMany"));
    return turn.suggest(say("tap.handoff"), { type: "handoff" });
  }
  if (!reason) return askWhy(turn, about, ask.amount);

  const decideBy = deadlineFor(asked, scope.clock.now());
  turn.writes.push((tx) =>
    requestException(tx, scope, {
      conversationId,
      about,
      partId: about === "trip" ? undefined : `${about}-1`,
      reason,
      asked,
      decideBy,
    }),
  );
  const deadline = { instant: decideBy.toISOString() };
  turn.say(say("exception.sent", { ...aboutPhrase(about), reason, deadline }));
  suggestWithdrawing(turn);
}

function askWhich(turn: Turn, choices: About[], { reason, amount }: Ask): void {
  turn.say(say("exception.which"));
  for (const about of choices) {
    turn.suggest(say("exception.tapAskFor", aboutPhrase(about)), {
      type: "request_exception",
      about,
      reason,
      amount,
    });
  }
  turn.state.awaitsReasonFor = "which";
}

function askWhy(turn: Turn, about: About, amount?: Money): void {
  turn.say(say("exception.why", aboutPhrase(about)));
  for (const key of REASONS) {
    const reason = turn.formatter.write(say(`exception.${key}`));
    turn.suggest(reason, { type: "request_exception", about, reason, amount });
  }
  turn.suggest(say("exception.tapNeverMind"), { type: "withdraw_exception", about });
  turn.state.awaitsReasonFor = about;
}

export function tellIfPending(turn: Turn, about: About): boolean {
  const pending = turn.policy.requests.find((it) => it.about === about && it.status === "pending");
  if (!pending) return false;
  turn.say(
    say("exception.pending", { ...aboutPhrase(about), deadline: { instant: pending.until } }),
  );
  suggestWithdrawing(turn);
  return true;
}

function suggestWithdrawing(turn: Turn): void {
  turn.suggest(say("exception.tapWithdraw"), { type: "withdraw_exception" });
}

export function tellNothingToAsk(turn: Turn): Promise<void> {
  const hasSearched = openKinds(turn.state).length > 0 || turn.policy.name === "leisure";
  turn.say(say(hasSearched ? "exception.nothingWithheld" : "exception.searchFirst"));
  return resume(turn);
}

/** Takes back what is pending, or only what is pending `about` one thing. */
export async function withdrawRequests(turn: Turn, about?: About): Promise<void> {
  const { scope, conversationId, policy } = turn;
  const pending = policy.requests.filter(
    (it) => it.status === "pending" && (!about || it.about === about),
  );
  for (const { id } of pending) {
    turn.writes.push((tx) => withdrawException(tx, scope, { id, conversationId }));
  }
  turn.say(
    say(pending.length > 0 ? "exception.withdrawn" : about ? "chat.okay" : "exception.notAsked"),
  );
  turn.state.suggestions = [];
  const emptied = openKinds(turn.state).flatMap((kind) => {
    const shelf = turn.state.aisles[kind]?.shelf;
    return shelf?.emptiness ? { kind, shelf } : [];
  });
  for (const { kind, shelf } of emptied) explainNoResults(turn, kind, shelf);
  if (emptied.length === 0) await resume(turn);
}
