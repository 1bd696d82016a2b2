import type { Command } from "@/lib/commands/command";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Model } from "@/lib/model/model";
import { maskCardNumbers } from "@/lib/travel/card-numbers";
import { parseMessage } from "../reader/parse-message";
import type { Reading } from "../reader/read-message";
import type { Message } from "../roles/message";
import { holds } from "../roles/message";
import type { PastTurn } from "../topics/conversation-context";
import { isUnknown } from "../words/word";
import { checkAnswer } from "./check-answer";
import { hasCue, looksForeign, spanIn } from "./evidence";
import { FIXED_PROMPT } from "./instructions";
import { SENDABLE } from "./sendable";
import type { ModelContext } from "./situation";
import { situationOf } from "./situation";

/** The model's reading where one is needed and passes the checks, and otherwise `builtIn`. */
export async function readWithModel(
  message: Message,
  context: ModelContext,
  builtIn: Reading,
  model: Model,
): Promise<Reading> {
  return needsNoModel(message, context, builtIn)
    ? builtIn
    : askToRead(message, context, builtIn, model);
}

export async function askToRead(
  message: Message,
  context: ModelContext,
  builtIn: Reading,
  model: Model,
): Promise<Reading> {
  const recent = ((await context.loadRecentTurns?.()) ?? []).map((it) => masked(it, context));
  const text = withoutNames(message);
  const sent = text === message.text ? message : parseMessage(text, context);
  const input = situationOf(maskCardNumbers(text), context, recent);
  const answer = await model.ask({ ...FIXED_PROMPT, input }, (json) =>
    checkAnswer(json, sent, context, builtIn),
  );
  const { tokens } = answer;
  if (answer.kind === "failed") {
    return { ...builtIn, tokens, parser: { ...builtIn.parser, fellBackBecause: answer.cause } };
  }
  const notes = builtIn.commands.filter((it) => it.type === "note" && it.about === "name_given");
  const commands = [...notes, ...answer.value.commands];
  return {
    ...answer.value,
    commands,
    tokens,
    parser: { name: "model", version: model.settings.name },
  };
}

function needsNoModel(message: Message, context: ModelContext, builtIn: Reading): boolean {
  const isOwn = ({ type }: Command): boolean =>
    ["handoff", "repeat_trip", "travelers"].includes(type);
  return (
    message.items.length === 0 ||
    !!(context.isSuggestedReply || context.focus || context.awaited || context.copiedTripId) ||
    builtIn.commands.some(isOwn) ||
    holdsDetails(message.text, context) ||
    namesTraveler(message, context) ||
    isPlainFirstRequest(message, builtIn)
  );
}

/** Every word is known and used, so a model could only make the cards come later. */
function isPlainFirstRequest(message: Message, { commands, planning }: Reading): boolean {
  const { items, context } = message;
  return (
    context.plan.parts.length === 0 &&
    planning.plan.parts.length > 0 &&
    planning.questions.length === 0 &&
    commands.every((it) => isPlanCommand(it) || it.type === "note" || !SENDABLE[it.type]) &&
    !items.some(isUnknown) &&
    !hasCue(items, ["not", "but", "or", "bygone", "lastTime", "occasion", "someone", "before"])
  );
}

/** An email address, a phone or document number, or a year of birth. */
const DETAILS =
  /\S@\S|\+\d[\d ().-]{6}|\d{7}|\d{3}[ ).-]+\d{3}[ .-]\d{3}|\b(19\d\d|20[01]\d)\s?[年/.-]\s?\d/;
const BIRTH = /\b(born|birth|dob|passport|nac[ií]|nacimiento|pasaporte)|出生|生日|[护護]照/i;

function holdsDetails(text: string, { travelerNames = [] }: ModelContext): boolean {
  return (
    DETAILS.test(text) ||
    (BIRTH.test(text) && /\d{4}/.test(text)) ||
    travelerNames.some((name) => spanIn(text, name))
  );
}

/** Once something is chosen, a name is most likely meant for the ticket. */
function namesTraveler(message: Message, { shown }: ModelContext): boolean {
  const isChoosing = shown.every(({ isChosen }) => !isChosen);
  return !isChoosing && hasCue(message.items, ["entity:person"]) && !looksForeign(message);
}

/** A model has no use for a name, and the sentence reads as well without it. */
function withoutNames({ text, items }: Message): string {
  return items.reduceRight(
    (rest, item) =>
      holds(item, "person") ? `${rest.slice(0, item.start)}•••${rest.slice(item.end)}` : rest,
    text,
  );
}

function masked(turn: PastTurn, context: ModelContext): PastTurn {
  if (holdsDetails(turn.text, context)) return { ...turn, text: "[travelers' details]" };
  return turn.author === "traveler"
    ? { ...turn, text: withoutNames(parseMessage(turn.text, context)) }
    : turn;
}
