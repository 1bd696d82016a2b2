type Part = string | number;

/** A number in [0, 1) that depends only on its arguments: the sandbox's one source of chance. */
export function draw(...parts: Part[]): number {
  const text = parts.join("|");
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  // FNV alone barely tells apart keys that differ in their last character.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function drawBetween(low: number, high: number, ...parts: Part[]): number {
  return low + (high - low) * draw(...parts);
}

export function drawInt(count: number, ...parts: Part[]): number {
  return Math.floor(count * draw(...parts));
}

export function drawLetters(length: number, ...parts: Part[]): string {
  const codes = Array.from({ length }, (_, index) => 65 + drawInt(26, index, ...parts));
  return String.fromCharCode(...codes);
}
