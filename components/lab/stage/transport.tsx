import { Check, Columns2, Link2, Pause, Play, RotateCcw, StepForward } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Button, buttonClasses } from "../../ui/button";
import type { Player } from "./use-player";

/** On a phone the buttons keep their names for a screen reader alone. */
export const BUTTON_LABEL = "max-sm:sr-only";

export function PlayButtons({ player }: { player: Player }): ReactNode {
  const { isPlaying, hasNext } = player;
  return (
    <>
      <Button
        look={hasNext ? "primary" : "outline"}
        isBlocked={!hasNext}
        onClick={isPlaying ? player.pause : player.play}
        className="sm:w-24"
      >
        {isPlaying ? <Pause /> : <Play />}
        <span className={BUTTON_LABEL}>{isPlaying ? "Pause" : "Play"}</span>
      </Button>
      <Button isBlocked={!hasNext} onClick={player.step}>
        <StepForward />
        <span className={BUTTON_LABEL}>Step</span>
      </Button>
    </>
  );
}

export function ResetButton({ onReset }: { onReset(): void }): ReactNode {
  return (
    <Button onClick={onReset}>
      <RotateCcw />
      <span className={BUTTON_LABEL}>Reset</span>
    </Button>
  );
}

export function ShareButton({ path }: { path: string }): ReactNode {
  const [isCopied, setIsCopied] = useState(false);

  async function share(): Promise<void> {
    const link = new URL(path, location.origin).href;
    try {
      await navigator.clipboard.writeText(link);
      setIsCopied(true);
    } catch {
      // A page on plain HTTP has no clipboard.
      prompt("This link replays the scenario in a fresh world.", link);
    }
  }

  return (
    <Button onClick={share} onBlur={() => setIsCopied(false)}>
      {isCopied ? <Check className="text-accent" /> : <Link2 />}
      <span aria-live="polite" className={BUTTON_LABEL}>
        {isCopied ? "Link copied" : "Share"}
      </span>
    </Button>
  );
}

export function CompareLink({ id, isNext }: { id: string; isNext: boolean }): ReactNode {
  return (
    <Link
      href={`/lab/${id}/compare`}
      prefetch={false}
      className={buttonClasses({ look: isNext ? "primary" : "outline" })}
    >
      <Columns2 />
      <span className={BUTTON_LABEL}>Side by side</span>
    </Link>
  );
}
