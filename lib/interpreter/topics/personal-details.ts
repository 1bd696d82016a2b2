import type { Command } from "@/lib/commands/command";
import { commandSchema } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import type { PlanCommand } from "@/lib/commands/plan-commands";
import { isPlanCommand, refTo } from "@/lib/commands/plan-commands";
import { isRefusal } from "@/lib/commands/refusal";
import { hasMaskedCard, withoutMaskedCards } from "@/lib/travel/card-numbers";
import { isSameTown } from "@/lib/travel/geo";
import { destinationOf } from "@/lib/travel/itinerary";
import type { Language } from "@/lib/travel/language";
import {
  hasMaskedPassport,
  maskPassportNumbers,
  withoutMaskedPassports,
} from "@/lib/travel/passport-numbers";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Reading } from "../reader/read-message";
import { languageIn } from "../words/language";
import { normalize } from "../words/tokens";
import type { ConversationContext } from "./conversation-context";
import { readHome } from "./profile/home-mention";
import { readLoyalty } from "./profile/loyalty-mention";
import { readTravelers } from "./profile/traveler-mention";

type PersonalDetails = {
  commands: Command[];
  rest: string;
  language: Language;
  isForProfile: boolean;
  /** The home airport that this very message names. */
  home?: Place;
};

/** Takes out first whatever is for the profile or the travelers' form, so that no model is sent it. */
export function personalDetailsIn(text: string, context: ConversationContext): PersonalDetails {
  const words = maskPassportNumbers(
    withoutMaskedCards(text),
    context.travelerContext.isPassportExpected,
  );
  const loyalty = readLoyalty(words, context.isLoyaltyAsked);
  const home = readHome(loyalty.rest);
  const travelers = readTravelers(home?.rest ?? loyalty.rest, context.travelerContext);
  const rest = withoutMaskedPassports(travelers?.rest ?? home?.rest ?? loyalty.rest);
  const commands: Command[] = loyalty.mentions.map((mention) => ({
    type: "save_loyalty",
    ...mention,
  }));
  if (home) commands.push({ type: "save_home", place: home.place });
  const filling = commandSchema.safeParse({ type: "fill_travelers", ...travelers?.draft });
  if (travelers && filling.success) commands.push(filling.data);
  if (hasMaskedCard(text)) commands.push({ type: "note", about: "card_removed" });
  if (hasMaskedPassport(words)) commands.push({ type: "note", about: "passport_removed" });
  const isForProfile = rest !== words;
  const language = isForProfile ? languageIn(normalize(words), context.language) : context.language;
  const [named, namesake] = home ? findPlaces(home.place) : [];
  return { commands, rest, language, isForProfile, home: namesake ? undefined : named };
}

/** A flight with no origin leaves from the home airport, and the reply says so. */
export async function withHomeOrigin(
  reading: Reading,
  context: ConversationContext,
  justNamed?: Place,
): Promise<Reading> {
  const { commands, planning } = reading;
  const { partId } =
    planning.questions.find(
      (it) => it.type === "missing" && it.field === "flight.from" && !it.leg,
    ) ?? {};
  if (!partId || !(justNamed || commands.some(isPlanCommand))) return reading;
  const home = justNamed ?? (await context.loadHome());
  const to = destinationOf(planning.plan);
  if (!home || home.code === to?.code || isSameTown(home, to)) return reading;
  const edit: PlanCommand = { type: "update_leg", partId, leg: 0, wishes: { from: refTo(home) } };
  const edited = editPlan(planning, edit, context);
  if (isRefusal(edited)) return reading;
  return {
    ...reading,
    planning: edited,
    commands: [...commands, { type: "note", about: "from_home" }, edit],
  };
}
