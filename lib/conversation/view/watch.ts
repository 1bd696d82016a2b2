import { isDeepStrictEqual } from "node:util";
import type { Scope } from "@/lib/platform/scope";
import { loadView } from "./load-view";
import { type Poll, pollConversation } from "./poll";
import type { View } from "./schema";

/**
 * Gives the view at once, and again whenever it may have changed, until `signal` aborts. While
 * nothing changes, it reads nothing of its own.
 */
export async function* watchConversation(
  scope: Scope,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<View> {
  let view: View | undefined;
  let loadedAt = 0;
  let stamp: string | undefined;
  let isStale = true;
  let isUnsent = false;
  let wake = (): void => {};

  function reload(): void {
    isStale = true;
    wake();
  }
  function onPoll(poll: Poll): void {
    // A view that was loaded since knows better.
    if (!view || poll.startedAt < loadedAt) return;
    // Work under way can end in silence, as when its process dies.
    const isAtWork = view.working !== null || view.trip?.status === "booking";
    const isChanged = isAtWork || poll.stamp === undefined || poll.stamp !== stamp;
    stamp = poll.stamp;
    if (isChanged) reload();
    else if (poll.handoff && !isDeepStrictEqual(poll.handoff, view.handoff)) {
      // One claim moves everyone who waits, so a place alone loads no view.
      view = { ...view, handoff: poll.handoff };
      isUnsent = true;
      wake();
    }
  }

  const stops = [scope.signals.subscribe(id, reload), pollConversation({ scope, id, onPoll })];
  signal.addEventListener("abort", reload);
  try {
    while (!signal.aborted) {
      if (isStale) {
        isStale = false;
        loadedAt = performance.now();
        view = await loadView(scope, id);
      }
      isUnsent = false;
      if (view) yield view;
      if (isStale || isUnsent) continue;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    for (const stop of stops) stop();
    signal.removeEventListener("abort", reload);
  }
}
