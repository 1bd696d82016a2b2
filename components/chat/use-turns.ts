import { generateId } from "ai";
import { createContext, use, useRef, useState } from "react";
import type { TurnInput } from "@/lib/commands/action";
import type { ProgressLine } from "@/lib/conversation/state/progress-line";
import type { Preview } from "@/lib/conversation/view/schema";
import type { Failure } from "../api/request";
import { hasArrived, lastSeqOf, type Turn } from "./turn";
import type { LiveView } from "./use-live-view";
import type { OpeningChoices } from "./use-opening";
import { useTurnStream } from "./use-turn-stream";

export type FailedTurn = Turn & { failure: Failure };

export type Turns = {
  pending: Turn | null;
  failed: FailedTurn | null;
  progress: ProgressLine[];
  preview: Preview | null;
  isSending: boolean;
  /** Resolves to whether the server took the turn. Sending a failed turn again is its retry. */
  send(input: TurnInput): Promise<boolean>;
  refresh: LiveView["refresh"];
  latest: LiveView["latest"];
};

/** `open` creates the conversation, which does not exist until the first turn needs it. */
export function useTurnsOf(live: LiveView, open: OpeningChoices["open"]): Turns {
  const [pending, setPending] = useState<Turn | null>(null);
  const [lastFailed, setLastFailed] = useState<FailedTurn | null>(null);
  // State lags a render behind, and a double click is faster than that.
  const isInFlight = useRef(false);
  const { progress, preview, stream } = useTurnStream(live.accept);
  const wasOnlyCutOff =
    lastFailed?.failure.kind === "unavailable" && hasArrived(lastFailed, live.view);
  const failed = wasOnlyCutOff ? null : lastFailed;

  async function deliver({ input, idempotencyKey }: Turn): Promise<Failure | null> {
    const known = live.latest();
    if (known) return stream(known.id, input, idempotencyKey);
    const opened = await open(input);
    if (opened.kind !== "ok") return opened;
    live.accept(opened.value);
    return stream(opened.value.id, input, idempotencyKey);
  }

  async function send(input: TurnInput): Promise<boolean> {
    if (isInFlight.current) return false;
    const isRetry = failed !== null && JSON.stringify(failed.input) === JSON.stringify(input);
    const turn = isRetry
      ? failed
      : { input, idempotencyKey: generateId(), afterSeq: lastSeqOf(live.latest()) };
    isInFlight.current = true;
    setPending(turn);
    setLastFailed(null);
    const failure = await deliver(turn);
    // A refusal often means that the screen was out of date.
    if (failure?.kind === "refused") await live.refresh();
    isInFlight.current = false;
    setPending(null);
    setLastFailed(failure && { ...turn, failure });
    return failure === null;
  }

  return {
    pending,
    failed,
    progress,
    preview,
    isSending: pending !== null,
    send,
    refresh: live.refresh,
    latest: live.latest,
  };
}

export const TurnsContext = createContext<Turns | null>(null);

export function useTurns(): Turns {
  const turns = use(TurnsContext);
  if (!turns) throw new Error("useTurns needs a conversation around it");
  return turns;
}
