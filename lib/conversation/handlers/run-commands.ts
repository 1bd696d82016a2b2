import { isDeepStrictEqual } from "node:util";
import { maskLoyaltyNumber } from "@/lib/accounts/profile/loyalty";
import type { AuditEntry } from "@/lib/audit/entry";
import { currentBooking } from "@/lib/booking/trip/current-booking";
import type { Command, CommandOf } from "@/lib/commands/command";
import { openQuestions } from "@/lib/commands/open-questions";
import type { Refusal } from "@/lib/commands/refusal";
import { isRefusal } from "@/lib/commands/refusal";
import type { Scope } from "@/lib/platform/scope";
import { say } from "@/lib/replies/statement";
import { placeForTimeZone } from "@/lib/travel/places/gazetteer";
import { EMPTY_PLAN, PLAN_LIMITS } from "@/lib/travel/plan";
import { handOff } from "../handoff/hand-off";
import { tellDifferences } from "../profile/differences";
import { clearStaleResults } from "../search/refresh-results";
import { beginChange } from "../servicing/changing";
import { bookedPlanOf } from "../state/booked-plans";
import { withCheckpoint } from "../state/checkpoints";
import { isLargeGroup } from "../state/group";
import { isBooked, journeyInHand, phaseOf } from "../state/phase";
import type { State } from "../state/state";
import type { Conversation } from "../state/store";
import { todayOf } from "../state/store";
import { describeChanges } from "../steps/describe-changes";
import { takeStep } from "../steps/next-step";
import type { Next, Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { waitForBooking } from "./cancel-trip";
import { alreadyBooked } from "./change-trip";
import { dropUnsoldParts } from "./drop-unsold";
import type { HandlerContext, Outcome } from "./outcome";
import { HANDLERS } from "./table";

type Applied = { state: State; outcomes: Outcome[] };

/** Of the steps that a turn's commands ask for, the first of these is taken. */
const STEP_ORDER: Next[] = ["search", "done", "review", "resume"];

/** These lead to the review, so a list that was opened again closes. */
const MOVING_ON: Command["type"][] = ["agree", "review", "travelers", "fill_travelers"];

export async function handlerContextOf(
  scope: Scope,
  conversation: Conversation,
  isTyped: boolean,
): Promise<HandlerContext> {
  const home = placeForTimeZone(conversation.timeZone);
  const regions = [home?.countryCode, new Intl.Locale(conversation.locale).maximize().region];
  return {
    today: todayOf(scope, conversation),
    home,
    phone: {
      regions: regions.filter((region) => region !== undefined),
      allowsFictional: scope.settings.bookings !== "real",
    },
    booking: await currentBooking(scope.db, conversation.id),
    isTyped,
    isEdited: false,
  };
}

/** Folds the commands over the state. It is pure, and one refusal refuses them all. */
export function applyCommands(
  state: State,
  commands: Command[],
  context: HandlerContext,
): Applied | Refusal {
  const applied: Applied = { state, outcomes: [] };
  for (const [at, command] of commands.entries()) {
    const permit = HANDLERS[command.type].phases[phaseOf(applied.state, context.booking)];
    const isEdited = applied.outcomes.some(({ edit }) => edit);
    const outcome = handle(applied.state, command, { ...context, isEdited });
    if (isRefusal(outcome)) {
      const name = commands.length > 1 ? `commands.${at} (${command.type})` : command.type;
      return { ...outcome, detail: `${name}: ${outcome.detail}` };
    }
    if (permit === "wait") return { state, outcomes: [waitForBooking(context.booking)] };
    const allowed = permit === "closed" ? alreadyBooked(context) : outcome;
    applied.state = allowed.state ?? applied.state;
    applied.outcomes.push(allowed);
  }
  return applied;
}

function handle<T extends Command["type"]>(
  state: State,
  command: CommandOf<T> & { type: T },
  context: HandlerContext,
): Outcome | Refusal {
  return HANDLERS[command.type].handle(state, command, context);
}

/** Applies a turn's commands together, runs their effects in order, and takes one step. */
export async function runCommands(
  turn: Turn,
  commands: Command[],
  context: HandlerContext,
): Promise<void> {
  const before = turn.state;
  const applied = applyCommands(opening(before, context), commands, context);
  if (isRefusal(applied)) return tellRefusal(turn, applied);
  const { outcomes } = applied;
  turn.state = applied.state;
  if (commands.some(({ type }) => MOVING_ON.includes(type)))
    turn.update({ reopenedPartId: undefined });
  turn.audit(commandsEntry(commands));

  const asked: (Next | undefined)[] = [];
  const lastEdit = outcomes.findLast(({ edit }) => edit);
  for (const outcome of outcomes) {
    for (const paragraph of outcome.say ?? []) turn.say(...paragraph);
    asked.push(outcome.next, await outcome.effect?.(turn));
    if (outcome === lastEdit) asked.push(await takeEdits(turn, before, outcomes, context));
  }
  const next = STEP_ORDER.find((step) => asked.includes(step)) ?? "resume";
  await takeStep(turn, next, Object.assign({}, ...outcomes.map(({ browsing }) => browsing)));
  for (const { closing } of outcomes) {
    const further = await closing?.(turn);
    if (further && next === "done") await takeStep(turn, further);
  }
  await tellDifferences(turn);
  if (commands.every(({ type }) => type !== "undo")) keepWayBack(turn, before);
}

/** A turn starts with the last one's marks wiped, and with questions as of today. */
function opening(state: State, { today }: HandlerContext): State {
  const questions =
    state.phase.name === "booked" ? [] : openQuestions(state.plan, today, state.questions);
  return {
    ...state,
    questions,
    changedChips: [],
    unheard: [],
    comparedIds: undefined,
    awaitsReasonFor: undefined,
    isLoyaltyAsked: undefined,
  };
}

/** Edits of a booked trip begin a change, and a party too large for one order goes to a person. */
async function takeEdits(
  turn: Turn,
  before: State,
  outcomes: Outcome[],
  context: HandlerContext,
): Promise<Next> {
  const journeyId = journeyInHand(turn.state);
  const isSameJourney = journeyId === journeyInHand(before);
  const was = (!isSameJourney && bookedPlanOf(turn.state, journeyId)?.plan) || before.plan;
  const isAfresh = outcomes.some(({ state }) => state?.plan === EMPTY_PLAN);
  const hasDropped = dropUnsoldParts(turn, isAfresh ? EMPTY_PLAN : was, context);
  if (hasDropped && isDeepStrictEqual(turn.state.plan.parts, was.parts)) return "resume";
  if (journeyId) {
    const next = await beginChange(
      turn,
      outcomes.flatMap(({ edit }) => edit?.unwanted ?? []),
    );
    if (next !== "search") return next;
  }
  describeChanges(turn, isAfresh ? EMPTY_PLAN : was);
  // Only as it grows past the limit, or no agent could ever hand a group back.
  if (!isLargeGroup(turn.state.plan) || isLargeGroup(was)) return "search";
  clearStaleResults(turn);
  withdrawQuote(turn);
  await handOff(turn, "large_group");
  return "done";
}

function keepWayBack(turn: Turn, before: State): void {
  if (isBooked(turn.state)) turn.update({ checkpoints: [] });
  else turn.state = withCheckpoint(turn.state, before, turn.conversation.lastSeq + 1);
}

/** A program is refused before its turn is stored. Words that ask too much get an answer. */
async function tellRefusal(turn: Turn, { code }: Refusal): Promise<void> {
  turn.say(
    code === "too_many_parts" ? say("notice.tooManyParts", PLAN_LIMITS) : say("notice.notApplied"),
  );
  await takeStep(turn, "resume");
}

function commandsEntry(commands: Command[]): AuditEntry {
  return {
    type: "commands_run",
    data: { types: commands.map(({ type }) => type) },
    personal: { commands: commands.map(withoutNumbers) },
  };
}

/** Staff read the trail, and a loyalty number is as good as a password at some airlines. */
export function withoutNumbers(command: Command): Command {
  if (command.type === "save_loyalty")
    return { ...command, number: command.number && maskLoyaltyNumber(command.number) };
  if (command.type === "fill_travelers") return { ...command, travelers: [], contact: {} };
  if (command.type !== "travelers") return command;
  const travelers = command.travelers.map(({ loyalty, ...traveler }) => ({
    ...traveler,
    ...(loyalty && { loyalty: { ...loyalty, number: maskLoyaltyNumber(loyalty.number) } }),
  }));
  return { ...command, travelers };
}
