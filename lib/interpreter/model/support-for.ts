import type { Command } from "@/lib/commands/command";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import type { Message } from "../roles/message";
import { isNegated } from "../roles/message";
import type { Span } from "./evidence";
import { hasCue, meantItems, overlaps } from "./evidence";
import type { Grounds, Support } from "./grounds";
import { unread, weakest } from "./grounds";
import type { Cue } from "./sendable";
import { DROPPING, SENDABLE } from "./sendable";
import { asItStands } from "./situation";
import { isRecord } from "./strict-schema";
import { leg } from "./support-legs";
import { place } from "./support-places";
import { addition, choice, removal, town } from "./support-subjects";
import { condition, RULES } from "./support-values";

// Whether the traveler's words can bear the change that a model rests on them.

export type Claim = { command: Command; quote: Span };

export function supportFor(
  { command, quote }: Claim,
  message: Message,
  isForeign: boolean,
): Support {
  const { cues, needsCue } = SENDABLE[command.type] ?? {};
  if (!cues) return "stated";
  const meant = isForeign ? message.items : meantItems(message);
  const quoted = meant.filter((item) => overlaps(item, quote));
  if (quoted.length === 0) return "none";
  const grounds: Grounds = {
    message,
    isForeign,
    plan: message.context.plan,
    quoted,
    wished: message.items.filter((item, at) => meant.includes(item) && !isNegated(message, at)),
    isAddition: command.type.startsWith("add_"),
  };
  const isCued = cues.length === 0 || hasCue(needsCue ? message.items : grounds.quoted, cues);
  return weakest([
    isCued ? "stated" : needsCue && !isForeign ? "none" : unread(grounds),
    ...changedValues(command, grounds.plan).map(([field, value]) =>
      value === null ? lifting(grounds) : (RULES[field]?.(value, grounds, field) ?? "stated"),
    ),
    subject({ command, quote }, grounds),
  ]);
}

/** Whether the words are about the card, part or leg that the command is. */
function subject({ command, quote }: Claim, grounds: Grounds): Support {
  switch (command.type) {
    case "select":
      return choice(command.refs ?? [], quote, grounds);
    case "filter":
      return condition(command, grounds);
    case "add_part":
      return addition(command.kind, grounds);
    case "remove_part":
      return weakest([removal(command.partId, grounds), town(command.partId, grounds)]);
    case "update_part":
      return "place" in command.wishes ? "stated" : town(command.partId, grounds);
    case "update_leg":
    case "remove_leg":
      return leg(command, grounds);
    case "offer_airports":
      return weakest((command.codes ?? []).map((code) => place(code, grounds)));
    default:
      return "stated";
  }
}

/** The values that an edit sets, less those that the plan holds already. */
function changedValues(command: Command, plan: Plan): [field: string, value: unknown][] {
  if (!isPlanCommand(command) || command.type === "clarify" || "attribute" in command) return [];
  const part = "partId" in command ? findPart(plan, command.partId) : undefined;
  const flown = command.type === "update_leg" && part?.kind === "flight" && part.legs[command.leg];
  const held: Record<string, unknown> = {
    adults: 1,
    ...plan.party,
    amount: plan.budget,
    ...(flown || (command.type === "update_part" && part && asItStands(plan, part))),
  };
  const changes = "wishes" in command || "legs" in command ? [command.wishes] : [command];
  const legs = command.type === "add_part" ? (command.legs ?? []) : [];
  return [...changes, ...legs]
    .flatMap((change) => Object.entries(change ?? {}))
    .flatMap(([field, value]): [string, unknown][] => {
      const was = held[field];
      if (!Array.isArray(value)) return isSame(value, was) ? [] : [[field, value]];
      const before: unknown[] = Array.isArray(was) ? was : [];
      const added = value.filter((item) => !before.includes(item));
      const isShorter = value.length < before.length;
      // An age that is not known yet is a child all the same.
      return [...added.map((item) => item ?? 0), ...(isShorter ? [null] : [])].map((it) => [
        field,
        it,
      ]);
    });
}

function isSame(value: unknown, was: unknown): boolean {
  if (typeof value !== "string" || !isRecord(was)) return value === (was ?? null);
  return findPlaces(value)[0]?.code === was.code;
}

function lifting(grounds: Grounds): Support {
  const cues: Cue[] = [...DROPPING, "stopsAllowed", "absent", "alone"];
  return hasCue(grounds.message.items, cues) ? "stated" : unread(grounds);
}
