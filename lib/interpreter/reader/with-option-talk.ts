import type { Command } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import { whyLost } from "../intent/intent";
import { optionTalkIn } from "../options/read-options";
import { commandsFor } from "../options/wishes";
import type { Message } from "../roles/message";
import { parseMessage } from "./parse-message";

type Read = { commands: Command[]; planning: Planning };

/** What is left of a message once its talk of options is taken out adds nothing of these kinds. */
const SPENT: Command["type"][] = [
  "chat",
  "agree",
  "decline",
  "select",
  "ask_options",
  "show_more",
  "retry_search",
];

/** "The 7:25 going out, with a later return" names an option, and is about the trip. */
function needsWholeMessage(command: Command): boolean {
  if (command.type === "update_leg") return !!command.wishes.flightNumbers;
  return ["offer_airports", "offer_separate_trip", "ask_booking"].includes(command.type);
}

/** Reads what a message says of the options, and gives `readTrip` only the other words. */
export function withOptionTalk(message: Message, readTrip: (message: Message) => Read): Read {
  const talk = optionTalkIn(message);
  const whole = readTrip(message);
  if (!talk || whole.commands.some(needsWholeMessage)) return whole;
  const { context, language } = message;
  const trip = talk.rest
    ? readTrip(parseMessage(talk.rest, { ...context, language }))
    : { commands: [], planning: { plan: context.plan, questions: context.questions } };
  const kept = trip.commands.filter(
    (it) =>
      !SPENT.includes(it.type) && !whyLost(it) && !(it.type === "note" && it.about === "remark"),
  );
  const narrowed = talk.narrowings.flatMap((narrowing) =>
    commandsFor(narrowing, trip.planning.plan),
  );
  let { planning } = trip;
  const accepted = [...narrowed, ...talk.others].filter((command) => {
    const edited = isPlanCommand(command) ? editPlan(planning, command, context) : planning;
    if (!isRefusal(edited)) planning = edited;
    return !isRefusal(edited);
  });
  // A choice is of the cards on show, so it comes before the edits that replace them.
  const commands = [...talk.choices, ...kept, ...accepted];
  return commands.length > 0 ? { commands, planning } : whole;
}
