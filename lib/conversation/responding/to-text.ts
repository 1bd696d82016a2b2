import { say } from "@/lib/replies/statement";
import { hasMaskedCard, withoutMaskedCards } from "@/lib/travel/card-numbers";
import type { Field } from "@/lib/understanding/reading";
import { leaveToAgent } from "../handoff/copilot";
import { keepLoyaltyNumbers } from "../profile/loyalty";
import { turnToNamedJourney } from "../servicing/by-words";
import type { Turn } from "../turn/turn";
import { respondToReading } from "./listeners";
import { read } from "./read";

/** `asked` is what the words answer, where that is not the last question: an edited chip. */
export async function respondToText(turn: Turn, text: string, asked?: Field[]): Promise<void> {
  const words = withoutMaskedCards(text);
  turn.typed = words;
  if (!asked && (await leaveToAgent(turn))) return keepLoyaltyNumbers(turn);
  await turnToNamedJourney(turn);
  const reading = await read(turn, words, asked ?? turn.state.asked);
  turn.speak(reading.language);
  if (hasMaskedCard(text)) turn.say(say("notice.cardRemoved"));
  await respondToReading(turn, reading, asked ? "chip" : "chat");
}
