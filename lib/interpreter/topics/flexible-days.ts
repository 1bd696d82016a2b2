import type { Command } from "@/lib/commands/command";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import { firstPart } from "@/lib/travel/plan";
import { LENGTH_UNITS } from "../grammar/date-spec";
import type { Item } from "../grammar/entities";
import { hasSeveralParts } from "../intent/towns";
import { parseMessage } from "../reader/parse-message";
import type { Reading } from "../reader/read-message";
import { BUILT_IN_PARSER, readWithGrammar } from "../reader/read-message";
import type { Message } from "../roles/message";
import { is } from "../words/word";
import { otherAirportsIn } from "./flexible/airports";
import { FIRM } from "./flexible/phrases";
import { signsIn } from "./flexible/signs";
import type { Stretch, Text } from "./flexible/text";
import { apartFrom, find, itemsIn, textOf, without } from "./flexible/text";
import { windowIn } from "./flexible/window";

/**
 * Reads a message that leaves its days or its airports open: "the cheapest weekend in May", "any LA
 * airport". The grammar reads what is left of it. Undefined for any other message.
 */
export function readAsFlexible(message: Message): Reading | undefined {
  const text = textOf(message);
  const signs = signsIn(text);
  const firm = firstPart(message.context.plan, "flight")?.flexibleDays ? find(text, FIRM) : [];
  const window = windowIn(text, signs) ?? (firm[0] && { giveOrTake: 0 });
  const airports = otherAirportsIn(text);
  if (!window && !airports) return undefined;

  const used = [...(window ? [...signs.used, ...firm] : []), ...(airports?.used ?? [])];
  const rest = readRest(text, used, !!window);
  const flight = firstPart(rest.planning.plan, "flight");
  const { phase } = message.context;
  const isNewTrip = rest.commands.some(({ type }) => type === "start_over");
  // Of a booked trip, the same words ask for a change, which is quoted for one day at a time.
  if (!flight || phase === "booking" || (phase === "booked" && !isNewTrip)) return undefined;
  // A tour of several towns has its own ways with "three nights".
  if (hasSeveralParts(rest.planning.plan) && signs.open.length + signs.leeways.length === 0)
    return undefined;
  const own: Command[] = [
    ...(airports?.commandsFor(flight) ?? []),
    ...(window ? [{ type: "flex_dates", ...window } as const] : []),
  ];
  return own.length > 0 ? { ...rest, commands: [...rest.commands, ...own] } : undefined;
}

/** Whether no other topic may take the message for its own. */
export function isFlexible(commands: Command[]): boolean {
  return commands.some(({ type }) => type === "flex_dates" || type === "offer_airports");
}

function readRest(text: Text, used: Stretch[], areDaysRead: boolean): Reading {
  const { context, language } = text.message;
  const { plan, questions } = context;
  // "We're retired" and "whatever's cheapest" are reasons, in which the grammar would seek a wish.
  const idle = text.clauses.filter(
    (clause) => plan.parts.length > 0 && !apartFrom(itemsIn(text, clause), used).some(isWish),
  );
  const rest = without(text, [...used, ...idle]);
  if (!/[\p{L}\p{N}]/u.test(rest))
    return { commands: [], planning: { plan, questions }, language, parser: BUILT_IN_PARSER };
  const read = (words: string): Reading =>
    readWithGrammar(parseMessage(words, { ...context, language }));
  const reading = read(rest);
  // Two places are a flight only with a date, which the rest no longer has.
  const whole =
    plan.parts.length === 0 && !firstPart(reading.planning.plan, "flight")
      ? read(text.message.text)
      : reading;
  const commands = whole.commands.filter((it) => isBeside(it, areDaysRead));
  return { ...whole, language, commands };
}

function isWish(item: Item): boolean {
  const { entity } = item;
  if (entity?.type === "count") return !LENGTH_UNITS.some((unit) => unit === entity.unit);
  return (
    (entity !== undefined && entity.type !== "portion") ||
    is(
      item,
      "product:hotel",
      "product:car",
      "oneWay",
      "roundTrip",
      "nonstop",
      "cabin",
      "noBasic",
    ) ||
    is(item, "amenity", "dayPart", "seat", "alone", "joining", "topic:bags", "act:start_over")
  );
}

/** "Go for the lowest fare" has been answered by the comparison, and chooses no card. */
function isBeside(command: Command, areDaysRead: boolean): boolean {
  if (command.type === "shift" || command.type === "clarify") return !areDaysRead;
  if (command.type === "note") return command.about !== "remark";
  if (command.type === "unheard") return command.why !== "not_understood";
  const isTalk = /^(ask_|offer_|select|reject|sort|show_more|recommend|retry|chat|agree|decline)/;
  return isPlanCommand(command) || !isTalk.test(command.type);
}
