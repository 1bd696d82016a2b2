import { loadConversation } from "@/lib/conversation/state/store";
import { commitTurn } from "@/lib/conversation/turn/commit";
import { withConversationLock } from "@/lib/conversation/turn/lock";
import { Turn } from "@/lib/conversation/turn/turn";
import {
  type ActRefusal,
  type ActResult,
  type CaseContext,
  findCase,
  ownershipRefusal,
  refuse,
} from "./case-context";

const MAX_LOST_RACES = 5;

/**
 * Carries out an act as a turn of the traveler's conversation. Every change of owner is such a
 * turn, so a commit at the version that was read also proves that `admit` still holds.
 */
export function inThread(
  context: CaseContext,
  work: (turn: Turn, context: CaseContext) => Promise<ActResult>,
  admit: (context: CaseContext) => ActRefusal | undefined = ownershipRefusal,
): Promise<ActResult> {
  const { scope, case: known } = context;
  return withConversationLock(scope, known.conversationId, async () => {
    for (let race = 0; race < MAX_LOST_RACES; race++) {
      const turn = new Turn(scope, await loadConversation(scope, known.conversationId));
      const current = { ...context, case: (await findCase(scope, known.id)) ?? known };
      turn.isSilent = true;
      const result = admit(current) ?? (await work(turn, current));
      if (result.kind === "refused") return result;
      turn.keepSuggestions();
      if (await commitTurn(turn)) return result;
    }
    return refuse("busy", "The conversation is busy. Please try again.");
  });
}
