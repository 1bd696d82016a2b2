import { BOOKING_ROWS, bookingFrom, type CurrentBooking } from "@/lib/booking/trip/current-booking";
import { CASE_ROWS, type DeskStatus, deskStatusFrom } from "@/lib/cases/desk-status";
import type { Turn } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { POLICY_ROWS } from "@/lib/policy/in-force";
import type { ProgressLine } from "../state/progress-line";
import type { Conversation } from "../state/store";
import { conversationFrom, storedProgressSchema } from "../state/store";
import type { MessageView } from "./schema";
import { transcriptOf } from "./transcript";

// A turn that has not ended by now died with its process. Sending it again resumes it.
const ABANDONED_AFTER_MS = 45_000;

type Snapshot = {
  conversation: Conversation;
  messages: MessageView[];
  turn: { progress: ProgressLine[]; working: ProgressLine[] | null };
  booking: CurrentBooking;
  handoff: DeskStatus | null;
};

/** A conversation's rows in one statement, so that no view mixes before and after. */
export async function readSnapshot(scope: Scope, id: string): Promise<Snapshot> {
  const transcript = transcriptOf(scope, id);
  const rows = await scope.db.conversation.findUniqueOrThrow({
    where: { id, organizationId: scope.organizationId },
    include: {
      ...POLICY_ROWS,
      ...BOOKING_ROWS,
      ...CASE_ROWS,
      messages: { where: { seq: { gt: transcript.knownUpTo } }, orderBy: { seq: "asc" } },
      turns: { orderBy: { startedAt: "desc" }, take: 1 },
    },
  });
  return {
    conversation: conversationFrom(scope, rows),
    messages: transcript.with(rows.messages),
    turn: progressOf(rows.turns[0]),
    booking: bookingFrom(rows),
    handoff: await deskStatusFrom(scope.db, scope, rows),
  };
}

function progressOf(turn: Turn | undefined): Snapshot["turn"] {
  const progress = storedProgressSchema.parse(turn?.progress ?? []);
  const isAlive = turn && !turn.endedAt && Date.now() - +turn.startedAt < ABANDONED_AFTER_MS;
  return { progress, working: isAlive ? progress : null };
}
