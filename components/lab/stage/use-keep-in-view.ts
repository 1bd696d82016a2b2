import { type RefObject, useEffect, useRef } from "react";

/** Keeps an element within the part that scrolls around it, and never moves the page itself. */
export function useKeepInView<Target extends HTMLElement>(news: string): RefObject<Target | null> {
  const target = useRef<Target>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each piece of news is brought into sight
  useEffect(() => {
    const element = target.current;
    const frame = element?.offsetParent;
    if (!element || !frame || frame === document.body) return;
    const lowest = element.offsetTop + element.offsetHeight - frame.clientHeight;
    frame.scrollTop = Math.min(Math.max(frame.scrollTop, lowest), element.offsetTop);
  }, [news]);
  return target;
}
