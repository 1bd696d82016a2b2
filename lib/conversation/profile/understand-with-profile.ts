import { readHome } from "@/lib/understanding/profile/home-mention";
import { readLoyalty } from "@/lib/understanding/profile/loyalty-mention";
import type { Reading, ReadingContext } from "@/lib/understanding/reading";
import { understand } from "@/lib/understanding/understand";
import { languageIn } from "@/lib/understanding/words/language";
import { normalize } from "@/lib/understanding/words/tokens";
import type { Turn } from "../turn/turn";
import { saveHome, withHomeOrigin } from "./home";
import { takeLoyalty } from "./loyalty";
import { readAsRepeat } from "./repeat";

/**
 * Understands a message with what is known of its writer. Whatever is for the profile is taken out
 * first, so that no parser mistakes a loyalty number and no model is sent one.
 */
export async function understandWithProfile(
  turn: Turn,
  text: string,
  given: ReadingContext,
): Promise<Reading> {
  const loyalty = readLoyalty(text, turn.state.isLoyaltyAsked);
  const home = readHome(loyalty.rest);
  const rest = home?.rest ?? loyalty.rest;
  const isForProfile = rest !== text;
  const language = isForProfile ? languageIn(normalize(text), given.language) : given.language;
  const context = { ...given, language };
  turn.typed = rest;

  await takeLoyalty(turn, loyalty.mentions);
  if (home) await saveHome(turn, home.place);
  const reading =
    (await readAsRepeat(turn, rest, context)) ??
    (await understand(rest, context, rest ? turn.scope.settings.model : undefined));
  const isAllSaid = isForProfile && ["unclear", "off_topic"].includes(reading.act.type);
  return withHomeOrigin(turn, isAllSaid ? { ...reading, act: { type: "noted" } } : reading);
}
