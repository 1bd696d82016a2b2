import type { KeyboardEvent } from "react";

/** Safari ends the composition before that Enter arrives, and only this code tells it apart. */
const COMPOSING_KEY_CODE = 229;

/** A plain Enter. While Chinese is being composed, Enter picks a character. */
export function isSendKey(event: KeyboardEvent): boolean {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  return event.key === "Enter" && !event.shiftKey && !isComposing;
}
