import { is, isBreak } from "../words/word";
import type { Message } from "./message";
import { clauseAround, cueBefore, holds, says } from "./message";

const MAX_STEPS = 10;

/** "Go back to what we had", or just "go back". With anything else, going back is a flight home. */
function goesBack(message: Message): boolean {
  if (!says(message, "back") || says(message, "prefer", "product:flight", "dayPart")) return false;
  if (says(message, "former")) return true;
  const isBare = message.items.every(
    (it) => is(it, "go", "back", "please", "act:no") || isBreak(it),
  );
  return isBare && says(message, "go") && message.baseLanguage === "en";
}

function asksToUndo(message: Message): boolean {
  const { items } = message;
  const at = items.findIndex((it) => is(it, "act:undo"));
  // "Undo that, I meant Paris" is an edit, which needs no undoing first. "Undo Paris" is not.
  const own = at < 0 ? [] : clauseAround(message, at);
  const isEdit = items.some(
    (it) => holds(it, "dates", "time", "money") || (holds(it, "place") && !own.includes(it)),
  );
  if (isEdit) return false;
  if (at < 0) return goesBack(message);
  return !is(cueBefore(message, at), "not") || is(items[at - 1], "act:no");
}

/** How many changes the message asks to take back: 0 if it asks for no such thing. */
export function undoStepsIn(message: Message): number {
  if (!asksToUndo(message)) return 0;
  const counted = message.items.find(({ number = 0 }) => number > 1);
  return Math.min(Math.floor(counted?.number ?? 1), MAX_STEPS);
}
