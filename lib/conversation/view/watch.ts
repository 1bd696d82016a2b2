import type { Scope } from "@/lib/platform/scope";
import { loadView } from "./load-view";
import type { View } from "./schema";

// A signal from another node can be lost, so a change is also found by looking.
const LOOK_AGAIN_MS = 5_000;

/** Gives the view at once, and again whenever it may have changed, until `signal` aborts. */
export async function* watchConversation(
  scope: Scope,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<View> {
  let isDirty = false;
  let wake = (): void => {};
  const nudge = (): void => {
    isDirty = true;
    wake();
  };
  const unsubscribe = scope.signals.subscribe(id, nudge);
  const timer = setInterval(nudge, LOOK_AGAIN_MS);
  signal.addEventListener("abort", nudge);
  try {
    while (!signal.aborted) {
      isDirty = false;
      yield await loadView(scope, id);
      if (isDirty) continue;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    unsubscribe();
    clearInterval(timer);
    signal.removeEventListener("abort", nudge);
  }
}
