import type { Command, OptionRef } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import { EMPTY_PLAN } from "@/lib/travel/plan";
import type { Draft } from "../apply/draft";
import { whyLost } from "../intent/intent";
import type { Reading } from "../reader/read-message";
import type { Message } from "../roles/message";
import type { ConversationContext } from "../topics/conversation-context";
import type { Effect, Family } from "./aspects/aspect";
import { pollFor } from "./ballots";
import { elect, type Verdict } from "./elect";
import { isBeyond, isRankable, OWNED, WITH_EDITS } from "./scope";
import type { Weights } from "./weights";
import { scorerOf, trainedWeights } from "./weights";

// A second opinion on the grammar's reading, from weights learned on labelled messages.

/** The chance of being right that it takes to make a change, or to call a person. */
const SURE = { asHeard: 0.4, otherwise: 0.6, againstRemark: 0.85, ofAnger: 0.85 };
/** One change takes the place of another only if it is this many times as likely. */
const CLEAR_LEAD = 2;
const WORTH_A_TAP = 0.15;
/** An itinerary that the grammar heard stands unless it is less likely than this. */
const KEPT_BEYOND_ODDS = 0.05;
const MAX_OFFERED = 4;

function planningAfter(commands: Command[], context: ConversationContext): Planning {
  return commands.reduce<Planning>(
    (planning, command) => {
      if (command.type === "start_over") return { plan: EMPTY_PLAN, questions: [] };
      const edited = isPlanCommand(command) ? editPlan(planning, command, context) : planning;
      return isRefusal(edited) ? planning : edited;
    },
    { plan: context.plan, questions: context.questions },
  );
}

export function effectOf(commands: Command[], context: ConversationContext): Effect {
  return { context, commands, before: context.plan, after: planningAfter(commands, context).plan };
}

function editsFor(verdicts: Verdict[], context: ConversationContext): Command[] {
  const { plan, questions } = context;
  const draft: Draft = { plan, questions, context, edits: [], notices: [] };
  for (const { claim } of verdicts) claim?.edit?.(draft);
  return [...draft.notices, ...draft.edits];
}

function isEdit(command: Command): boolean {
  return isPlanCommand(command) || WITH_EDITS.includes(command.type);
}

function isOverruled({ claim, heard }: Verdict): boolean {
  return claim !== heard;
}

/** Whatever was not overruled keeps the grammar's own commands, which say more. */
function commandsFor(verdicts: Verdict[], effect: Effect): Command[] {
  const { commands, context } = effect;
  const isReplanned =
    isBeyond(effect) || verdicts.some((it) => isOverruled(it) && !OWNED[it.aspect.family]);
  const edits = isReplanned ? editsFor(verdicts, context) : commands.filter(isEdit);
  const of = (family: Family): Command[] => {
    const own = verdicts.filter(({ aspect }) => aspect.family === family);
    return own.some(isOverruled)
      ? own.flatMap(({ claim }) => claim?.commands ?? [])
      : commands.filter(({ type }) => OWNED[family]?.includes(type));
  };
  const choices = of("choice");
  const choice: Command[] =
    choices.length > 1 ? [{ type: "select", refs: refsIn(choices) }] : choices;
  const isAdded = verdicts.some((it) => isOverruled(it) && it.claim);
  const notices = commands.filter(
    (it) =>
      !isAdded &&
      ((it.type === "unheard" && it.why === "cannot_arrange") ||
        (it.type === "ask_pages" && !whyLost(it))),
  );
  // A choice is of the cards on show, so it comes before the edits that replace them.
  return [...notices, ...choice, ...edits, ...of("browsing"), ...of("question"), ...of("act")];
}

function refsIn(commands: Command[]): OptionRef[] {
  return commands.flatMap((it) => (it.type === "select" ? (it.refs ?? []) : []));
}

/** A doubtful change becomes a tap, and a doubtful choice a description of that option. */
function offered(commands: Command[]): Command[] {
  const edits = commands.filter(isPlanCommand);
  const refs = refsIn(commands);
  if (edits.length === 0 && refs.length > 0) return [{ type: "ask_options", refs }];
  const isWhole =
    edits.length > 0 &&
    edits.length <= MAX_OFFERED &&
    commands.every(({ type }) => type !== "start_over");
  return [
    { type: "note", about: "remark" },
    ...(isWhole ? [{ type: "offer_edit" as const, edits }] : []),
  ];
}

function changesTrip(command: Command): boolean {
  return isPlanCommand(command) || ["select", "start_over"].includes(command.type);
}

function chanceNeeded({ commands }: Reading, isChanged: boolean): number {
  if (!isChanged) return SURE.asHeard;
  const isRemark = commands.some((it) => it.type === "note" && it.about === "remark");
  return isRemark ? SURE.againstRemark : SURE.otherwise;
}

function onlyAnswers({ commands }: Reading): boolean {
  const asked = commands.filter(({ type }) => type !== "note");
  return asked.length > 0 && asked.every(({ type }) => OWNED.question?.includes(type));
}

export function reconsider(
  reading: Reading,
  message: Message,
  context: ConversationContext,
  weights: Weights = trainedWeights(),
): Reading {
  const effect = effectOf(reading.commands, context);
  if (!isRankable(message, effect)) return reading;
  const isItinerary = isBeyond(effect);
  const [poll, score] = [pollFor(message, effect), scorerOf(weights)];
  if (Math.exp(score(poll.beyond.why)) > (isItinerary ? KEPT_BEYOND_ODDS : 1)) return reading;
  const { verdicts, chance, heardChance } = elect(poll, score);

  const isChanged = isItinerary || verdicts.some(isOverruled);
  const meant = isChanged ? commandsFor(verdicts, effect) : reading.commands;
  if (chance < SURE.ofAnger && meant.some(({ type }) => type === "handoff")) return reading;
  const isCloseCall = verdicts.some(isOverruled) && chance < heardChance * CLEAR_LEAD;
  if (isCloseCall && reading.commands.some(changesTrip) && meant.some(changesTrip)) return reading;
  const isDoubtful = meant.some(changesTrip) && chance < chanceNeeded(reading, isChanged);
  if (!isChanged && !isDoubtful) return reading;
  // An answer that nobody wanted does less harm than none.
  if ((isDoubtful || meant.length === 0) && onlyAnswers(reading)) return reading;
  // Whatever answers an open question is worth more than asking it again.
  if (isDoubtful && context.asked.length > 0 && reading.commands.some(changesTrip)) return reading;
  const runnerUp = heardChance > WORTH_A_TAP ? reading.commands.filter(isEdit) : [];
  const commands = isDoubtful ? offered(meant) : meant.length > 0 ? meant : offered(runnerUp);
  return { ...reading, commands, planning: planningAfter(commands, context) };
}
