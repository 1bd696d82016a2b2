import type { Command } from "@/lib/commands/command";
import { editPlan } from "@/lib/commands/edit-plan";
import { isPlanCommand } from "@/lib/commands/plan-commands";
import type { Planning } from "@/lib/commands/planning";
import { isRefusal } from "@/lib/commands/refusal";
import { lazy } from "@/lib/travel/lazy";
import { leavesOptionsAlone } from "../clauses/weigh";
import { whyLost } from "../intent/intent";
import { reshapingWordsIn } from "../itinerary/itinerary-in";
import type { OptionTalk } from "../options/read-options";
import { optionTalkIn } from "../options/read-options";
import { commandsFor } from "../options/wishes";
import { addsNight } from "../roles/added-night";
import type { Message } from "../roles/message";
import { says } from "../roles/message";
import { is } from "../words/word";
import { parseMessage } from "./parse-message";

type Read = { commands: Command[]; planning: Planning };

/** Reads what a message says of the options, and gives `readTrip` only the other words. */
export function withOptionTalk(message: Message, readTrip: (message: Message) => Read): Read {
  // "Near the airport" is a plain edit, and its refusal is a filter.
  const refusesAirport = says(message, "airport") && says(message, "not", "remove", "act:reject");
  // "A second hotel" is one more, and not the second on show.
  const addsAnother = message.items.some(
    (it, at) => it.ordinal === 2 && is(message.items[at - 1], "a") && message.baseLanguage === "en",
  );
  const isOfTripAlone =
    (leavesOptionsAlone(message) && !refusesAirport) || addsNight(message) || addsAnother;
  const talk = isOfTripAlone ? undefined : optionTalkIn(message, reshapingWordsIn(message));
  if (!talk) return readTrip(message);
  const whole = lazy(() => readTrip(message));
  if (talk.mayBeOfTrip && whole().commands.some((it) => needsWholeMessage(it, talk)))
    return whole();

  const { context, language } = message;
  const readPart = (text: string): Read =>
    text
      ? readTrip(parseMessage(text, { ...context, language }))
      : { commands: [], planning: { plan: context.plan, questions: context.questions } };
  const trip = readPart(talk.rest);
  const answers = readPart(talk.unanswered).commands.filter((it) => !isPlanCommand(it));
  const said = talk.narrowings.flatMap((it) => commandsFor(it, trip.planning.plan));
  // A reason and its conclusion may name the same condition.
  const narrowed = [...new Map(said.map((it) => [JSON.stringify(it), it])).values()];
  let { planning } = trip;
  const accepted = [...narrowed, ...talk.others].filter((command) => {
    const edited = isPlanCommand(command) ? editPlan(planning, command, context) : planning;
    if (!isRefusal(edited)) planning = edited;
    return !isRefusal(edited);
  });
  // A choice is of the cards on show, so it comes before the edits that replace them.
  const commands = [
    ...talk.choices,
    ...trip.commands.filter(isNews),
    ...accepted,
    ...answers.filter(isNews),
  ];
  if (commands.length > 0) return { commands, planning };
  const isMisread = whole().commands.some(
    ({ type }) => type === "select" || type.startsWith("update_"),
  );
  const isRemark = isMisread && talk.narrowings.length === 0;
  return isRemark ? { commands: [{ type: "note", about: "remark" }], planning } : whole();
}

/** "The 7:25 going out, with a later return" names an option, and is about the trip. */
function needsWholeMessage(command: Command, { choices, narrowings, others }: OptionTalk): boolean {
  if (command.type === "update_leg" && command.wishes.flightNumbers) return true;
  // In "nicer in Boston, 4 stars at least" the town is the wish's as well as the sort's.
  if (command.type === "update_part")
    return others.some((it) => it.type === "sort" && it.partId === command.partId);
  const isOfACard = others.some(
    (it) => it.type === "ask_options" && it.refs.some(({ position, name }) => position ?? name),
  );
  if (isOfACard || choices.length > 0) return false;
  // "Can I land in Milan and leave from Rome?" asks for a route, and not for an hour.
  const isRerouted = command.type === "update_leg" && !!command.wishes.to && command.leg === 0;
  if (command.type === "ask_booking" || isRerouted) return narrowings.length === 0;
  return command.type === "offer_airports" || command.type === "offer_separate_trip";
}

/** Leftover words may hold a courtesy or half a pointer, which asks for nothing more. */
function isNews(command: Command): boolean {
  if (command.type === "note") return command.about !== "remark";
  if (command.type === "ask_options") return command.attributes !== undefined;
  const spent = ["chat", "agree", "decline", "select", "reject", "retry_search"];
  return !spent.includes(command.type) && !whyLost(command);
}
