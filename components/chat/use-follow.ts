import { type RefObject, useEffect, useRef } from "react";

const GAP_PX = 16;
const READER_MOVES = ["wheel", "touchmove", "pointerdown", "keydown"];

/** On a small screen a long reply gives way, so that a new list's first card can be chosen. */
function topToShowChoice(frame: HTMLElement): number {
  const button = frame.querySelector("[data-spotlight] [data-choose]");
  if (!button) return 0;
  const below = button.getBoundingClientRect().bottom - frame.getBoundingClientRect().bottom;
  return frame.scrollTop + below + 1.5 * GAP_PX;
}

/**
 * Holds the element marked `data-latest` at the top of the scroller while content grows below it,
 * so that a reply and its first cards are seen rather than the end of the page. It lets go once
 * the reader moves, until `exchange` changes.
 */
export function useFollow(exchange: string): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const hasScrolled = useRef(false);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new exchange is followed afresh
  useEffect(() => {
    const frame = scroller.current;
    if (!frame?.firstElementChild) return;
    const growth = new ResizeObserver(() => {
      const latest = frame.querySelector<HTMLElement>("[data-latest]");
      if (!latest) return;
      frame.scrollTo({
        top: Math.max(latest.offsetTop - GAP_PX, topToShowChoice(frame)),
        behavior: hasScrolled.current ? "auto" : "instant",
      });
      hasScrolled.current = true;
    });
    growth.observe(frame.firstElementChild);

    const following = new AbortController();
    const letGo = (): void => growth.disconnect();
    for (const move of READER_MOVES) {
      frame.addEventListener(move, letGo, { passive: true, signal: following.signal });
    }
    return () => {
      growth.disconnect();
      following.abort();
    };
  }, [exchange]);

  return scroller;
}
