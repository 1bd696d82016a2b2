import { deskStatusOf } from "@/lib/cases/desk-status";
import type { Action, ChipRef, TurnInput } from "@/lib/commands/action";
import { partsWithChip, removalOfChip } from "@/lib/commands/chip-commands";
import type { Command } from "@/lib/commands/command";
import { say } from "@/lib/replies/statement";
import type { Plan } from "@/lib/travel/plan";
import { confirm } from "./confirm";
import { handlerContextOf, runCommands } from "./handlers/run-commands";
import { HANDLERS } from "./handlers/table";
import { saveLoyaltyNumber } from "./handlers/use-profile";
import { offerPersonIfStalled } from "./handoff/stall";
import { catchUpWithPolicy } from "./news/take-down";
import { isSuggestedReply, readLoyaltyNumbers, readWords } from "./read-words";
import type { Turn } from "./turn/turn";
import { wordReply } from "./word-reply";

/** Everything but Confirm becomes a list of commands, and the list takes one way from there. */
export async function respond(turn: Turn, input: TurnInput): Promise<void> {
  if (await catchUpWithPolicy(turn, input)) return;
  if ("text" in input) return respondToWords(turn, input.text);
  const { action } = input;
  if (action.type === "confirm") return confirm(turn, action);
  const commands = commandsOf(action, turn.state.plan);
  if (commands)
    return runCommands(
      turn,
      commands,
      await handlerContextOf(turn.scope, turn.conversation, false),
    );
  if (action.type === "edit") return respondToWords(turn, action.text, action);
}

/** Undefined for words typed into a chip, which have to be read first. */
export function commandsOf(
  action: Exclude<Action, { type: "confirm" }>,
  plan: Plan,
): Command[] | undefined {
  switch (action.type) {
    case "commands":
      return action.commands;
    case "remove":
      return removalOfChip(plan, action);
    case "edit": {
      if (action.chip !== "hotelName") return undefined;
      const wishes = { name: action.text };
      const [stay] = partsWithChip(plan, action);
      return [
        stay
          ? { type: "update_part", partId: stay.id, wishes }
          : { type: "add_part", kind: "hotel", wishes },
      ];
    }
    default:
      return [action];
  }
}

async function respondToWords(turn: Turn, text: string, chip?: ChipRef): Promise<void> {
  const before = turn.state;
  const context = await handlerContextOf(turn.scope, turn.conversation, true);
  if (!chip && (await isAgentAnswering(turn, text))) {
    // The thread shows a loyalty number only masked, so it must still be saved.
    const numbers = readLoyaltyNumbers(turn, text);
    for (const command of numbers) await saveLoyaltyNumber(turn, command);
    return;
  }
  const { commands, isReadByModel } = await readWords(turn, text, context, chip);
  await runCommands(turn, commands, context);
  if (commands.every(({ type }) => type !== "handoff")) {
    await offerPersonIfStalled(turn, before, commands.some(isAttempt));
  }
  if (isReadByModel) await wordReply(turn, before);
}

/** Words that were not followed count too, as does a call for help. */
function isAttempt(command: Command): boolean {
  if (command.type === "ask_pages") return command.otherwise !== undefined;
  return command.type === "chat" ? command.topic === "help" : !!HANDLERS[command.type].isAttempt;
}

/** True when an agent is in the chat, and so the assistant stores the words and says nothing. */
async function isAgentAnswering(turn: Turn, text: string): Promise<boolean> {
  if (isSuggestedReply(turn.state, text)) return false;
  const desk = await deskStatusOf(turn.scope.db, turn.scope, turn.conversationId);
  if (desk?.answeredBy === "agent") {
    turn.isSilent = true;
    turn.keepSuggestions();
  } else if (desk?.status === "joined" && desk.agentName) {
    turn.say(say("desk.agentAway", { name: desk.agentName }));
  }
  return turn.isSilent;
}
