import { useEffect, useEffectEvent, useState } from "react";
import type { Step } from "@/lab/scenarios/scenario";
import { readingMs } from "./pace";
import type { Session, SessionError } from "./use-session";

export type Player = {
  /** How many steps have been played to their end. */
  played: number;
  /** The step on the caption: the one under way, or else the last one played. */
  current: Step | undefined;
  isActing: boolean;
  isPlaying: boolean;
  /** Some step has yet to start. */
  hasNext: boolean;
  isOver: boolean;
  /** Why the next step could not be played. */
  refusal: SessionError;
  play(): void;
  pause(): void;
  step(): void;
};

/** Plays steps in order until `goal` of them are done. Every control only moves that goal. */
export function usePlayer(steps: Step[], session: Session, firstGoal: number): Player {
  const [goal, setGoal] = useState(firstGoal);
  const [played, setPlayed] = useState(0);
  const [isActing, setIsActing] = useState(false);
  const [refusal, setRefusal] = useState<SessionError>(null);
  // The presenter who presses a button has finished reading.
  const [isPrompted, setIsPrompted] = useState(false);
  const [last, next] = [steps[played - 1], steps[played]];

  const act = useEffectEvent(async (step: Step) => {
    setIsActing(true);
    setIsPrompted(false);
    const [refused] = await Promise.all([session.perform(step), rest(readingMs(step.narration))]);
    setRefusal(refused);
    if (refused) setGoal(played);
    else setPlayed(played + 1);
    setIsActing(false);
  });

  const isDue = played < goal && !isActing && !session.isBusy;
  useEffect(() => {
    if (!isDue || !next) return;
    const lookMs = isPrompted || !last?.lookFor ? 0 : readingMs(last.lookFor.text) * LOOKS;
    const timer = setTimeout(() => act(next), lookMs);
    return () => clearTimeout(timer);
  }, [isDue, isPrompted, last, next]);

  function aimAt(count: number): void {
    setGoal(Math.min(count, steps.length));
    setIsPrompted(true);
    setRefusal(null);
  }

  const begun = played + (isActing ? 1 : 0);
  return {
    played,
    current: isActing ? next : last,
    isActing,
    isPlaying: goal > begun,
    hasNext: begun < steps.length,
    isOver: played === steps.length,
    refusal,
    play: () => aimAt(steps.length),
    pause: () => setGoal(begun),
    step: () => aimAt(begun + 1),
  };
}

/** A pointer is read, and then followed. */
const LOOKS = 1.5;

const rest = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
