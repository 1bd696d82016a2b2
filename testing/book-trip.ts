import type { View } from "@/lib/conversation/view/schema";
import type { Conversation } from "./visitor";

export const WORK_TRIP = "Chicago to San Francisco next Tuesday, back Friday, with a hotel";

/** The first option on show for each part of the trip. */
export function firstOptionIds({ parts, options }: View): string[] {
  return parts.flatMap(({ id }) => options.find(({ partId }) => partId === id)?.id ?? []);
}

/** Books the first option for each part through the public API, as a traveler would. */
export async function bookFirstOptions(conversation: Conversation, request: string): Promise<View> {
  const shown = await conversation.say(request);
  const optionIds = firstOptionIds(shown);
  if (optionIds.length === 0) throw stuckAt(shown);

  const selected = await conversation.act({ type: "select", optionIds });
  const manifest = selected.sandbox?.sampleManifest;
  if (!manifest) throw stuckAt(selected);

  const reviewed = await conversation.act({ type: "travelers", ...manifest });
  if (!reviewed.quote) throw stuckAt(reviewed);

  const quoteId = reviewed.quote.id;
  const ended = await conversation.act({ type: "confirm", quoteId, paymentMethod: "pm_card_visa" });
  if (ended.trip?.status !== "confirmed") throw stuckAt(ended);
  return ended;
}

function stuckAt({ reply }: View): Error {
  return new Error(`The trip could not be booked. The assistant said: ${reply}`);
}
