import type { Item } from "../grammar/entities";
import { is } from "../words/word";
import type { Message } from "./message";
import { clauseAround, cueBefore, entitiesOf, holds, says } from "./message";

const MAX_STEPS = 10;

/** "Go back to what we had", or just "go back". With anything else, going back is a flight home. */
function goesBack(message: Message): boolean {
  const { items } = message;
  if (!says(message, "back") || says(message, "prefer", "product:flight", "dayPart")) return false;
  const isBare = items.every((it) => is(it, "go", "back", "please", "stop", "act:no", "comma"));
  return (
    says(message, "former") || (isBare && says(message, "go") && message.baseLanguage === "en")
  );
}

/** How many changes the message asks to take back: 0 if it asks for no such thing. */
export function undoStepsIn(message: Message): number {
  const { items } = message;
  // "Undo that, I meant Paris" is an edit, which needs no undoing first.
  if (items.some((it) => holds(it, "dates", "time", "money"))) return 0;
  const at = items.findIndex((it) => is(it, "act:undo"));
  if (
    entitiesOf(message, "place").some(
      ([, place]) => at < 0 || !clauseAround(message, place).includes(items[at] as Item),
    )
  )
    return 0;
  if (
    at < 0 ? !goesBack(message) : is(cueBefore(message, at), "not") && !is(items[at - 1], "act:no")
  )
    return 0;
  const counted = items.find((it) => (it.number ?? 0) > 1);
  return Math.min(Math.floor(counted?.number ?? 1), MAX_STEPS);
}
