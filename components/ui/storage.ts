// Browsers may refuse storage. What is kept here is only a convenience, so the page goes on.

type Area = "localStorage" | "sessionStorage";

export function recall(area: Area, key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** An empty value forgets the key. */
export function remember(area: Area, key: string, value: string): void {
  try {
    if (value) window[area].setItem(key, value);
    else window[area].removeItem(key);
  } catch {
    // Nothing depends on it.
  }
}

export function forgetAll(area: Area): void {
  try {
    window[area].clear();
  } catch {
    // Then nothing was kept there.
  }
}
