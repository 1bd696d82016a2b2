import { useState } from "react";
import { type Control, requestFor } from "@/lab/scenarios/play";
import type { Move } from "@/lab/scenarios/scenario";
import type { View } from "@/lib/conversation/view/schema";
import type { Failure } from "../../api/request";
import { isWorking } from "../../chat/screen-state";
import { type LiveView, useLiveView } from "../../chat/use-live-view";
import { type Turns, useTurnsOf } from "../../chat/use-turns";
import { controlWorld } from "../api";
import { type LiveInstruments, useInstruments } from "./use-instruments";

/** Why something could not be done. Null when it was. */
export type SessionError = string | null;

/** One conversation in one world, and the two ways to act on it. */
export type Session = {
  world: string;
  view: View;
  connection: LiveView["connection"];
  turns: Turns;
  instruments: LiveInstruments;
  isBusy: boolean;
  control(call: Control): Promise<SessionError>;
  perform(move: Move): Promise<SessionError>;
};

export function useSession(opened: View): Session {
  const live = useLiveView(opened.id);
  const turns = useTurnsOf(live, async () => ({ kind: "ok", value: opened }));
  const [controlsInFlight, setControlsInFlight] = useState(0);
  const view = live.view ?? opened;
  const world = opened.sandbox?.world ?? "";
  const instruments = useInstruments(opened.id, view.revision);

  async function control(call: Control): Promise<SessionError> {
    setControlsInFlight((count) => count + 1);
    const answer = await controlWorld(world, call);
    await live.refresh();
    instruments.reload();
    setControlsInFlight((count) => count - 1);
    return answer.kind === "ok" ? null : causeOf(answer);
  }

  async function perform(move: Move): Promise<SessionError> {
    const cue = requestFor(move, live.latest() ?? opened);
    if (cue.kind === "impossible") return cue.reason;
    if (cue.kind === "control") return control(cue.control);
    return (await turns.send(cue.input)) ? null : "The chat did not take that.";
  }

  const isBusy =
    turns.isSending || controlsInFlight > 0 || isWorking(view) || !instruments.isCurrent;
  return { world, view, connection: live.connection, turns, instruments, isBusy, control, perform };
}

function causeOf(failure: Failure): string {
  if (failure.kind === "unavailable") return "The server cannot be reached just now.";
  return failure.detail ?? "The sandbox refused that.";
}
