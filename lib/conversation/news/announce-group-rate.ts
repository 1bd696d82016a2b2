import type { Scope } from "@/lib/platform/scope";
import type { SweepContext } from "@/lib/platform/workflows";
import { say } from "@/lib/replies/statement";
import {
  findGroupRequest,
  type GroupRequest,
  moveGroupRequest,
} from "@/lib/servicing/group/requests";
import { review } from "../checkout/review";
import { concludeTalks, updateGroup } from "../search/show-group-rate";
import { isBooked } from "../state/phase";
import { loadConversation } from "../state/store";
import { isBookingUnderWay } from "../turn/booking";
import { commitTurn } from "../turn/commit";
import { withConversationLock } from "../turn/lock";
import { Turn } from "../turn/turn";

const MOST_A_SWEEP = 50;

/** Ends a request whose time is up, and tells the traveler how it ended: once, browser open or not. */
export async function settleGroupRequest(scope: Scope, id: string): Promise<void> {
  const found = await findGroupRequest(scope.db, scope, id);
  if (!found?.dueAt || found.dueAt > scope.clock.now()) return;
  const { conversationId, talks } = found;
  if (!found.isOver) {
    await scope.db.$transaction((tx) =>
      moveGroupRequest(tx, scope, found, { talks, isTimeUp: true }),
    );
  }
  await withConversationLock(scope, conversationId, async () => {
    // Read in this order, a request that another process announces also loses us the commit.
    const turn = new Turn(scope, await loadConversation(scope, conversationId));
    const request = await findGroupRequest(scope.db, scope, id);
    if (!request?.isOver || !request.dueAt) return;
    await tell(turn, request);
    turn.writes.push((tx) => tx.groupRequest.updateMany({ where: { id }, data: { dueAt: null } }));
    await commitTurn(turn);
  });
}

async function tell(turn: Turn, { id, reference, talks }: GroupRequest): Promise<void> {
  const { state } = turn;
  const [partId = "", group] =
    Object.entries(state.groups).find(([, it]) => it.waitingOn === id) ?? [];
  updateGroup(turn, partId, () => ({ waitingOn: undefined }));
  const isCurrent = group && group.queryKey === state.searches[partId]?.results.queryKey;
  if (!isCurrent || isBooked(state) || (await isBookingUnderWay(turn))) {
    turn.say(say("group.noLongerWanted", { reference }));
    return turn.keepSuggestions();
  }
  await concludeTalks(turn, partId, talks);
  await review(turn);
}

export async function nextGroupDueAt({ db, organizationId }: Scope): Promise<Date | null> {
  const { _min } = await db.groupRequest.aggregate({
    where: { organizationId },
    _min: { dueAt: true },
  });
  return _min.dueAt;
}

export async function settleDueGroupRequests(scope: Scope): Promise<void> {
  const due = await scope.db.groupRequest.findMany({
    where: { organizationId: scope.organizationId, dueAt: { lte: scope.clock.now() } },
    select: { id: true },
    take: MOST_A_SWEEP,
  });
  for (const { id } of due) await settleGroupRequest(scope, id);
}

/** Each organization has its own clock, so each with an open request is looked at. */
export async function sweepGroupRequests({
  db,
  scopeFor,
  organizationId,
}: SweepContext): Promise<void> {
  const open = await db.groupRequest.groupBy({
    by: ["organizationId"],
    where: { organizationId, dueAt: { not: null } },
  });
  for (const row of open) {
    const scope = await scopeFor(row.organizationId);
    if (scope) await settleDueGroupRequests(scope);
  }
}
