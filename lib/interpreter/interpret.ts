import type { Command, CommandOf } from "@/lib/commands/command";
import type { Model } from "@/lib/model/model";
import { withoutMaskedCards } from "@/lib/travel/card-numbers";
import { maskPassportNumbers } from "@/lib/travel/passport-numbers";
import { whyLost } from "./intent/intent";
import { readWithModel } from "./model/read-with-model";
import { reconsider } from "./ranker/reconsider";
import { parseMessage } from "./reader/parse-message";
import type { Reading } from "./reader/read-message";
import { readWithGrammar } from "./reader/read-message";
import type { Message } from "./roles/message";
import type { ConversationContext, ReadMessage } from "./topics/conversation-context";
import { asking, asRead, sorted } from "./topics/conversation-context";
import { dealCommands } from "./topics/deals";
import { disruptionCommands } from "./topics/disruption";
import { exceptionCommands } from "./topics/exceptions";
import { extrasIn, isLeftOver } from "./topics/extras";
import { isFlexible, readAsFlexible } from "./topics/flexible-days";
import {
  callForPerson,
  isPlainWhenShouted,
  visaNote,
  withoutMereMention,
  withQuestionsAboutUs,
} from "./topics/people";
import { personalDetailsIn, withHomeOrigin } from "./topics/personal-details";
import { readLoyalty } from "./topics/profile/loyalty-mention";
import type { TravelerContext } from "./topics/profile/traveler-mention";
import { readTravelers } from "./topics/profile/traveler-mention";
import { readAsRepeat } from "./topics/repeat-trip";
import { aboutNamedJourney, servicingCommands } from "./topics/servicing";
import { settledTripCommands } from "./topics/settled-trip";

// The one way from words to commands. Nothing beyond this folder looks at a message's text.

export async function interpret(
  text: string,
  context: ConversationContext,
  model?: Model,
): Promise<Reading> {
  const personal = personalDetailsIn(text, context);
  const { message, reading } = await readByRules(personal, context);
  const builtIn = personal.isForProfile ? reading : reconsider(reading, message, context);
  const best = model ? await readWithModel(message, context, builtIn, model) : builtIn;
  const isByModel = best.commands !== builtIn.commands;
  const whole = isByModel ? await withHomeOrigin(best, context, personal.home) : best;
  return { ...whole, commands: [...personal.commands, ...whole.commands] };
}

/** What the grammar and the topics make of a message, once any personal details are out of it. */
export async function readByRules(
  personal: ReturnType<typeof personalDetailsIn>,
  context: ConversationContext,
): Promise<{ message: Message; reading: Reading }> {
  const said = parseMessage(personal.rest, { ...context, language: personal.language });
  const extras = extrasIn(personal.rest, context);
  const hasExtras = extras.commands.length > 0;
  const trip = hasExtras
    ? parseMessage(extras.rest, { ...context, language: said.language })
    : said;
  const { message, journey } = aboutNamedJourney(trip, context);
  const repeated = await readAsRepeat(extras.rest, message, context);
  const reading = await withHomeOrigin(
    repeated ?? readAsFlexible(message) ?? readWithGrammar(message),
    context,
    personal.home,
  );
  const read: ReadMessage = { ...sorted(reading), typed: extras.rest, message, context, journey };
  const answer = (context.focus ? undefined : exceptionCommands(read)) ?? withPeople(read);
  // Once the details are taken out, what is left may be no message at all.
  const heard = personal.isForProfile ? answer.filter((command) => !whyLost(command)) : answer;
  const commands = hasExtras
    ? [...heard.filter((it) => !isLeftOver(it)), ...extras.commands]
    : heard;
  return { message: said, reading: { ...reading, commands } };
}

/** Anger or a call for a person outranks whatever else the words could mean. */
function withPeople(given: ReadMessage): Command[] {
  const read = withQuestionsAboutUs(withoutMereMention(given));
  const call = callForPerson(read);
  if (!call) return [...commandsFor(read), ...visaNote(read)];
  const rest = read.main === call ? asking(read) : read;
  return [...(isPlainWhenShouted(rest) ? commandsFor(rest) : rest.notices), call];
}

/** The same words mean one thing of a package, another of a disruption or a booked trip. */
function commandsFor(read: ReadMessage): Command[] {
  if (isFlexible(read.others)) return [...read.notices, ...asRead(read)];
  const answer = settledTripCommands(read);
  if (answer) return answer;
  const meant = dealCommands(read) ?? disruptionCommands(read) ?? servicingCommands(read);
  return [...read.notices, ...(meant ?? asRead(read))];
}

/** A message as it may be stored and shown. */
export function withoutSecrets(
  text: string,
  isLoyaltyAsked: boolean,
  travelers: TravelerContext,
): string {
  const { masked } = readLoyalty(
    maskPassportNumbers(text, travelers.isPassportExpected),
    isLoyaltyAsked,
  );
  return readTravelers(masked, travelers)?.masked ?? masked;
}

/** For a message that only a person will answer. */
export function loyaltyNumbersIn(
  text: string,
  isLoyaltyAsked: boolean,
): CommandOf<"save_loyalty">[] {
  const { mentions } = readLoyalty(withoutMaskedCards(text), isLoyaltyAsked);
  return mentions
    .filter(({ number }) => number)
    .map((mention) => ({ type: "save_loyalty", ...mention }));
}
