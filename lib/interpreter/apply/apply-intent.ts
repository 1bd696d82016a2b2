import type { Command } from "@/lib/commands/command";
import { openQuestions } from "@/lib/commands/open-questions";
import type { Planning } from "@/lib/commands/planning";
import { EMPTY_PLAN } from "@/lib/travel/plan";
import type { ReadingContext } from "../intent/context";
import type { Intent } from "../intent/intent";
import { askPages, whyLost } from "../intent/intent";
import { addStayInEachCity } from "./add-stay";
import { applyDates } from "./dates";
import type { Draft } from "./draft";
import { edit, isSamePlanning } from "./draft";
import { applyTimes, applyTripType } from "./flight";
import { applyParty } from "./party";
import { applyPlaces, applyTheme, choosePlace } from "./places";
import { applyProducts, isNewTrip, keepOrigin } from "./products";
import { applySteps } from "./steps";
import { applyWishes, withdraw } from "./wishes";

function editsOf(draft: Draft, intent: Intent): void {
  applySteps(draft, intent);
  applyProducts(draft, intent);
  if (intent.isStayInEachCity && intent.steps.length === 0) addStayInEachCity(draft);
  withdraw(draft, intent.withdrawn);
  applyPlaces(draft, intent);
  applyTripType(draft, intent);
  applyDates(draft, intent);
  applyTheme(draft, intent);
  applyTimes(draft, intent);
  applyParty(draft, intent.party);
  applyWishes(draft, intent);
}

/** "Which leg?" holds only a change that was proposed, so any other request lets it lapse. */
function dropProposedDay(draft: Draft): void {
  const open = draft.questions.find((it) => it.type === "which_leg");
  if (!open) return;
  const { field, partId, leg } = open;
  edit(draft, { type: "clarify", question: { type: "missing", field, partId, leg } });
}

/** What follows the edits: the message's own command, or else why it changed nothing. */
function lastCommand(draft: Draft, intent: Intent, text: string): Command | undefined {
  const { command, places, dates, steps } = intent;
  if (!command && draft.edits.length > 0) return undefined;
  if (!command && places.length + dates.length + steps.length > 0) return { type: "retry_search" };
  const lost = command ? whyLost(command) : "unclear";
  if (!lost) return command;
  const { notices } = draft;
  const isAnswered = notices.some(
    (it) =>
      it.type === "offer_separate_trip" ||
      it.type === "offer_airports" ||
      (it.type === "note" && it.about !== "ride_allowed"),
  );
  if (isAnswered) return undefined;
  const isDeclined = notices.some((it) => it.type === "unheard" && it.why === "cannot_arrange");
  return askPages(text, lost === "unclear" && isDeclined ? "declined" : lost);
}

/** Decides which part, leg and field each mention belongs to, and gives the commands for it. */
export function applyIntent(
  intent: Intent,
  text: string,
  context: ReadingContext,
): { commands: Command[]; planning: Planning } {
  const { plan, today } = context;
  const before = { plan, questions: openQuestions(plan, today, context.questions) };
  const empty = { plan: EMPTY_PLAN, questions: [] };
  if (intent.command?.type === "start_over") return { commands: [intent.command], planning: empty };

  const draft: Draft = { ...before, context, edits: [], notices: [...intent.notices] };
  const startsOver = isNewTrip(intent, context);
  if (startsOver) {
    Object.assign(draft, empty, { context: { ...context, ...empty, asked: [] } });
    keepOrigin(draft, intent, plan);
  } else if (whyLost(intent.command) !== "unclear" && intent.dates.length === 0) {
    dropProposedDay(draft);
  }
  editsOf(draft, intent);
  const isPlaceChosen = choosePlace(draft, intent.command);
  const isRestated = startsOver && !intent.startsOver && isSamePlanning(before, draft);
  if (isRestated) Object.assign(draft, before, { edits: [] });

  const last = isPlaceChosen ? undefined : lastCommand(draft, intent, text);
  const commands: (Command | false | undefined)[] = [
    startsOver && !isRestated && { type: "start_over" },
    ...draft.notices,
    intent.soundsPersonal && { type: "note", about: "sounds_personal" },
    ...draft.edits,
    ...Array.from({ length: intent.repeats ?? 1 }, () => last),
  ];
  return {
    commands: commands.filter((it) => !!it),
    planning: { plan: draft.plan, questions: draft.questions },
  };
}
