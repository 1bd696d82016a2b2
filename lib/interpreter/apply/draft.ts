import { isDeepStrictEqual } from "node:util";
import { editPlan } from "@/lib/commands/edit-plan";
import type {
  DayRef,
  LegChange,
  PlanCommand,
  PlanCommandOf,
  Wishes,
} from "@/lib/commands/plan-commands";
import { planCommandSchema } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import type { Part } from "@/lib/travel/plan";
import { nextPartId } from "@/lib/travel/plan";
import type { ReadingContext } from "../intent/context";
import type { Notice, When } from "../intent/intent";
/** The commands that a message has given so far, and the plan that they lead to. */
export type Draft = Planning & {
  /** The conversation as it was before the message. */
  context: ReadingContext;
  edits: PlanCommand[];
  notices: Notice[];
};

/** The flights that were chosen are no part of what the traveler asked for. */
export function isSamePlanning(a: Planning, b: Planning): boolean {
  const asked = ({ plan, questions }: Planning): unknown =>
    JSON.parse(
      JSON.stringify([plan, questions], (key, value) => (key === "chosen" ? undefined : value)),
    );
  return isDeepStrictEqual(asked(a), asked(b));
}

/**
 * Runs a command through the engine's own `editPlan`, and keeps it if it changed something. One
 * that is refused is kept too, so that the conversation says why. False if it had no effect.
 */
export function edit(draft: Draft, proposed: PlanCommand): boolean {
  const command = planCommandSchema.safeParse(withoutBlanks(proposed)).data;
  if (!command) return false;
  const edited = editPlan(draft, command, draft.context);
  if (!isRefusal(edited) && isSamePlanning(draft, edited)) return false;
  draft.edits.push(command);
  if (isRefusal(edited)) return false;
  Object.assign(draft, edited);
  return true;
}

function withoutBlanks(command: PlanCommand): unknown {
  return JSON.parse(JSON.stringify(command));
}

export function wish(draft: Draft, { id: partId }: Pick<Part, "id">, wishes: Wishes): void {
  if (Object.values(wishes).some((it) => it !== undefined))
    edit(draft, { type: "update_part", partId, wishes });
}

export function changeLeg(draft: Draft, partId: string, leg: number, wishes: LegChange): void {
  edit(draft, { type: "update_leg", partId, leg, wishes });
}

/** Adds a part, and gives its id unless that was refused. */
export function addPart(
  draft: Draft,
  part: Omit<PlanCommandOf<"add_part">, "type">,
): string | undefined {
  const partId = nextPartId(draft.plan, part.kind);
  return edit(draft, { type: "add_part", ...part }) ? partId : undefined;
}

/** The conversation with the message's edits so far. */
export function contextNow({ context, plan, questions }: Draft): ReadingContext {
  return { ...context, plan, questions };
}

export function dayRefOf(when: When): DayRef {
  if (when.kind === "day") return when.day;
  if (when.kind === "doubt") return { doubt: when.why, choices: when.choices };
  return { impossible: when.why, said: when.said, day: when.day };
}
