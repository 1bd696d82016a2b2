/** With reduced motion nothing waits: neither the suppliers nor the player. */
export function isPaced(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

const GLANCE_MS = 500;
const MS_PER_WORD = 230;

/** How long an audience needs to read a caption. */
export function readingMs(text = ""): number {
  return isPaced() ? GLANCE_MS + text.split(" ").length * MS_PER_WORD : 0;
}
