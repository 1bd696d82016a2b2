import { once } from "node:events";
import type { Scope } from "@/lib/platform/scope";
import type { Turn } from "./turn/turn";
import { loadView } from "./view/load-view";
import type { View } from "./view/schema";
import { watchConversation } from "./view/watch";

type Following = { afterCommit: Turn["afterCommit"]; until: number; onView?: (view: View) => void };

/**
 * Runs what a turn set in motion, and gives the view once its trip has settled or must wait.
 * The work does not depend on this: when time runs out, only the watching stops.
 */
export async function streamUntilSettled(
  scope: Scope,
  conversationId: string,
  { afterCommit, until, onView }: Following,
): Promise<View> {
  const timeUp = AbortSignal.timeout(Math.max(0, until - Date.now()));
  if (afterCommit.length > 0) {
    const finished = new AbortController();
    void Promise.all(afterCommit.map((sequel) => sequel()))
      .catch((err: unknown) => scope.log.error({ err, conversationId }, "A turn's sequel failed"))
      .finally(() => finished.abort());
    const either = AbortSignal.any([timeUp, finished.signal]);
    if (onView)
      for await (const view of watchConversation(scope, conversationId, either)) onView(view);
    else if (!either.aborted) await once(either, "abort");
  }
  // Another tab's Confirm, or another process, may be the one moving the trip.
  for await (const view of watchConversation(scope, conversationId, timeUp)) {
    if (view.trip?.status !== "booking") return view;
    onView?.(view);
  }
  return loadView(scope, conversationId);
}
