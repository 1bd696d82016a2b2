import type { CommandOf } from "@/lib/commands/command";
import { deadlineFor, requestException, withdrawException } from "@/lib/policy/exceptions/request";
import type { Policy } from "@/lib/policy/policies";
import { say } from "@/lib/replies/statement";
import type { Money } from "@/lib/travel/money";
import { explainNoResults } from "../search/explain-no-results";
import { cardsOf, openParts } from "../state/cards";
import type { Next, Turn } from "../turn/turn";
import { whatIsAsked } from "./asked";
import type { Obstacle } from "./obstacles";
import { aboutPhrase, obstaclesTo } from "./obstacles";

const MAX_REQUESTS = 10;
const REASONS = ["reasonClient", "reasonSchedule", "reasonHealth", "reasonManager"] as const;

type ExceptionRequest = CommandOf<"request_exception">;

/** Takes a request one step on: what it is for, then why, then to the admins. It grants nothing. */
export async function askForException(turn: Turn, request: ExceptionRequest): Promise<Next> {
  const { scope, conversationId, policy } = turn;
  const { reason, amount } = request;
  const obstacles = await obstaclesTo(turn, request);
  if (obstacles.length > 1) return askWhich(turn, obstacles, request);
  const [obstacle] = obstacles;
  if (obstacle && tellIfPending(turn, obstacle)) return "done";
  const asked = obstacle && (await whatIsAsked(turn, obstacle, amount));
  if (!obstacle || !asked) return tellNothingToAsk(turn);
  if (policy.requests.length >= MAX_REQUESTS) {
    turn.say(say("exception.tooMany"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
    return "done";
  }
  if (!reason) return askWhy(turn, obstacle, amount);

  const decideBy = deadlineFor(asked, scope.clock.now());
  turn.writes.push((tx) =>
    requestException(tx, scope, { conversationId, ...obstacle, reason, asked, decideBy }),
  );
  const deadline = { instant: decideBy.toISOString() };
  turn.say(say("exception.sent", { ...aboutPhrase(turn.state, obstacle), reason, deadline }));
  suggestWithdrawing(turn);
  return "done";
}

function askWhich(turn: Turn, obstacles: Obstacle[], request: ExceptionRequest): Next {
  turn.say(say("exception.which"));
  for (const obstacle of obstacles) {
    turn.suggest(say("exception.tapAskFor", aboutPhrase(turn.state, obstacle)), {
      ...request,
      ...obstacle,
    });
  }
  turn.update({ awaitsReasonFor: "which" });
  return "done";
}

function askWhy(turn: Turn, obstacle: Obstacle, amount?: Money): Next {
  turn.say(say("exception.why", aboutPhrase(turn.state, obstacle)));
  for (const key of REASONS) {
    const reason = turn.formatter.write(say(`exception.${key}`));
    turn.suggest(reason, { type: "request_exception", ...obstacle, reason, amount });
  }
  turn.suggest(say("exception.tapNeverMind"), { type: "withdraw_exception", ...obstacle });
  turn.update({ awaitsReasonFor: obstacle.about });
  return "done";
}

function pendingFor({ policy }: Turn, { about, partId }: Partial<Obstacle>): Policy["requests"] {
  return policy.requests.filter(
    (it) =>
      it.status === "pending" &&
      it.about === (about ?? it.about) &&
      it.partId === (partId ?? it.partId),
  );
}

export function tellIfPending(turn: Turn, obstacle: Obstacle): boolean {
  const [pending] = pendingFor(turn, obstacle);
  if (!pending) return false;
  const deadline = { instant: pending.until };
  turn.say(say("exception.pending", { ...aboutPhrase(turn.state, obstacle), deadline }));
  suggestWithdrawing(turn);
  return true;
}

function suggestWithdrawing(turn: Turn): void {
  turn.suggest(say("exception.tapWithdraw"), { type: "withdraw_exception" });
}

export function tellNothingToAsk(turn: Turn): Next {
  const hasSearched = openParts(turn.state).length > 0 || turn.policy.name === "leisure";
  turn.say(say(hasSearched ? "exception.nothingWithheld" : "exception.searchFirst"));
  return "resume";
}

export function tellOfRequests(turn: Turn): Next {
  const open = turn.policy.requests.filter(
    ({ status }) => status === "pending" || status === "granted",
  );
  for (const request of open) {
    const facts = { ...aboutPhrase(turn.state, request), until: { instant: request.until } };
    if (request.status === "pending") tellIfPending(turn, request);
    else turn.say(say("exception.inForce", facts));
  }
  if (open.length === 0) turn.say(say("exception.notAsked"));
  return "resume";
}

/** Takes back what is pending, or only what is pending for one thing. */
export function withdrawRequests(turn: Turn, named: Partial<Obstacle>): Next {
  const { scope, conversationId } = turn;
  const pending = pendingFor(turn, named);
  for (const { id } of pending) {
    turn.writes.push((tx) => withdrawException(tx, scope, { id, conversationId }));
  }
  turn.say(
    say(
      pending.length > 0 ? "exception.withdrawn" : named.about ? "chat.okay" : "exception.notAsked",
    ),
  );
  turn.update({ suggestions: [] });
  const emptied = openParts(turn.state).filter(({ id }) => cardsOf(turn.state, id).length === 0);
  for (const part of emptied) explainNoResults(turn, part);
  return emptied.length === 0 ? "resume" : "done";
}
