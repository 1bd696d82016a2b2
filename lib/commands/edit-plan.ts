import type { Rental } from "@/lib/travel/itinerary";
import { rentalOf } from "@/lib/travel/itinerary";
import type { Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import { addPart } from "./add-part";
import { addLeg, removeLeg, updateLeg } from "./edit-legs";
import { filterPart, unfilterPart } from "./filter-part";
import { withFlexibleDaysInStep } from "./flex-dates";
import { openQuestions } from "./open-questions";
import type { PlanCommand } from "./plan-commands";
import type { EditContext, Planning } from "./planning";
import { settle, stated } from "./planning";
import type { Refusal } from "./refusal";
import { isRefusal } from "./refusal";
import { removePart } from "./remove-part";
import { shiftDates } from "./shift-dates";
import { updatePart } from "./update-part";

/** Applies one command to a plan, and brings the open questions up to date. It is pure. */
export function editPlan(
  planning: Planning,
  command: PlanCommand,
  context: EditContext,
): Planning | Refusal {
  // "Which leg?" holds only a change that was proposed, so any other edit lets it lapse.
  const questions = planning.questions.filter(({ type }) => type !== "which_leg");
  const edited = edit({ plan: planning.plan, questions }, command, context);
  if (isRefusal(edited)) return edited;
  const plan = withFlexibleDaysInStep(planning.plan, withoutStaleFits(planning.plan, edited.plan));
  return { plan, questions: openQuestions(plan, context.today, edited.questions) };
}

/** A car's airport and hours were fitted to the flights of its old place and days. */
function withoutStaleFits(before: Plan, after: Plan): Plan {
  const outline = ({ place, dropOffPlace, pickUpDate, dropOffDate }: Rental): string =>
    [place?.code, dropOffPlace?.code, pickUpDate, dropOffDate].join();
  const parts = after.parts.map((part) => {
    const was = findPart(before, part.id);
    if (part.kind !== "car" || was?.kind !== "car") return part;
    const isSame = outline(rentalOf(before, was)) === outline(rentalOf(after, part));
    return isSame ? part : { ...part, fitted: undefined };
  });
  return { ...after, parts };
}

function edit(planning: Planning, command: PlanCommand, context: EditContext): Planning | Refusal {
  const { plan, questions } = planning;
  switch (command.type) {
    case "add_part":
      return addPart(planning, command, context);
    case "update_part":
      return updatePart(planning, command, context);
    case "remove_part":
      return removePart(planning, command);
    case "filter":
      return filterPart(planning, command);
    case "unfilter":
      return unfilterPart(planning, command);
    case "add_leg":
      return addLeg(planning, command, context);
    case "update_leg":
      return updateLeg(planning, command, context);
    case "remove_leg":
      return removeLeg(planning, command);
    case "shift":
      return shiftDates(planning, command);
    case "set_party": {
      const { type, ...party } = command;
      return { questions, plan: { ...plan, party: { ...plan.party, ...stated(party) } } };
    }
    case "set_budget":
      return { questions, plan: { ...plan, budget: command.amount ?? undefined } };
    case "clarify":
      return { plan, questions: settle(questions, command.question, command.question) };
  }
}
