import { UNDER_WAY } from "@/lib/booking/trip/trip";
import type { Scope } from "@/lib/platform/scope";
import { checkHold } from "@/lib/servicing/watch/check-hold";
import {
  type Disruption,
  moveDisruption,
  openDisruptions,
} from "@/lib/servicing/watch/disruptions";
import { closeDisruption, keepDelayedFlight } from "@/lib/servicing/watch/endings";
import { prepareOffer } from "@/lib/servicing/watch/prepare";
import { releaseHolds } from "@/lib/servicing/watch/release";
import { MINUTE_MS } from "@/lib/travel/time";
import { standInName } from "../disruption/words";
import { loadConversation } from "../state/store";
import { commitTurn } from "../turn/commit";
import { withConversationLock } from "../turn/lock";
import { Turn } from "../turn/turn";
import { tellOfLapse, tellOfOffer, tellOfRetime } from "./announce-disruption";
import { announceTripEvents } from "./announce-trips";

const POSTPONED_MS = 5 * MINUTE_MS;

/** Tells what has become of a conversation's trips, and lets its disruptions follow from that. */
export async function announceNews(scope: Scope, conversationId: string): Promise<void> {
  await announceTripEvents(scope, conversationId);
  await processDisruptions(scope, conversationId);
}

/** Moves a conversation's disruptions as far as they can go, whether or not a browser is open. */
export function processDisruptions(scope: Scope, conversationId: string): Promise<void> {
  // A lock of its own, so that the traveler can go on typing while a supplier is slow.
  return withConversationLock(scope, `${conversationId}:watch`, async () => {
    for (const disruption of await openDisruptions(scope.db, conversationId)) {
      await processDisruption(scope, disruption);
    }
  });
}

async function processDisruption(scope: Scope, disruption: Disruption): Promise<void> {
  const { finding, stage, dueAt, isPressing } = disruption;
  if (finding.cause === "retimed") return speak(scope, disruption, "found", tellOfRetime);
  if (!isPressing) return closeDisruption(scope, disruption);
  if (stage === "found") await prepareOffer(scope, disruption);
  if (stage === "found" || stage === "ready") {
    return speak(scope, disruption, "ready", tellOfOffer).catch((error) => {
      scope.log.error({ err: error }, "A replacement could not be quoted");
      return speak(scope, disruption, "ready", (turn, now) => tellOfOffer(turn, now, true));
    });
  }
  if (stage === "offered" && dueAt && dueAt <= scope.clock.now())
    await lookAgain(scope, disruption);
}

async function lookAgain(scope: Scope, disruption: Disruption): Promise<void> {
  const { db, clock } = scope;
  const { conversationId } = disruption.trip;
  // What the traveler has confirmed may be the very answer.
  if (await db.trip.count({ where: { conversationId, status: { in: UNDER_WAY } } })) {
    await moveDisruption(db, disruption, { dueAt: new Date(clock.now().getTime() + POSTPONED_MS) });
    return;
  }
  const { id, offeredUntil } = disruption;
  if (!offeredUntil || offeredUntil <= clock.now()) return lapse(scope, disruption);
  if (!(await checkHold(scope, disruption, (offer) => standInName(disruption, offer)))) return;
  await releaseHolds(scope, disruption);
  const renewed = (await openDisruptions(db, conversationId)).find((one) => one.id === id);
  if (renewed) await processDisruption(scope, renewed);
}

async function lapse(scope: Scope, disruption: Disruption): Promise<void> {
  await releaseHolds(scope, disruption, { isOver: true });
  if (disruption.finding.cause === "long_delay") await keepDelayedFlight(scope, disruption);
  await speak(scope, disruption, "offered", tellOfLapse);
}

/** Commits one message, if the disruption is still at the stage that calls for it. */
function speak(
  scope: Scope,
  { id, trip: { conversationId } }: Disruption,
  stage: Disruption["stage"],
  tell: (turn: Turn, disruption: Disruption) => Promise<void>,
): Promise<void> {
  return withConversationLock(scope, conversationId, async () => {
    for (;;) {
      // Read in this order, a message that another process sends also loses us the commit.
      const turn = new Turn(scope, await loadConversation(scope, conversationId));
      const open = await openDisruptions(scope.db, conversationId);
      const disruption = open.find((one) => one.id === id && one.stage === stage);
      if (!disruption) return;
      await tell(turn, disruption);
      if (await commitTurn(turn)) return;
    }
  });
}
