import { type CurrentBooking, currentBooking } from "@/lib/booking/current-booking";
import { pendingTripEvents } from "@/lib/booking/event-store";
import { type Standing, standingOf } from "@/lib/cases/standing";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import type { ProgressLine } from "../progress-line";
import {
  type Conversation,
  loadConversation,
  messageExtrasSchema,
  storedProgressSchema,
} from "../store";
import { type MessageView, messageViewSchema } from "./schema";

// A turn that has not ended by now died with its process. Sending it again resumes it.
const ABANDONED_AFTER_MS = 45_000;

type Snapshot = {
  conversation: Conversation;
  messages: MessageView[];
  turn: { progress: ProgressLine[]; working: ProgressLine[] | null };
  booking: CurrentBooking;
  handoff: Standing | null;
  /** Trip events that have no message yet. */
  untold: { tripId: string }[];
};

/** A conversation's rows as of one moment, so that no view mixes before and after. */
export function readSnapshot(scope: Scope, id: string): Promise<Snapshot> {
  return scope.db.$transaction(
    async (tx) => {
      const booking = await currentBooking(tx, id);
      return {
        conversation: await loadConversation(scope, id, tx),
        messages: await readMessages(tx, id),
        turn: await readLatestTurn(tx, id),
        handoff: await standingOf(tx, scope, id),
        booking,
        untold: booking.trip ? await pendingTripEvents(tx, id) : [],
      };
    },
    { isolationLevel: "RepeatableRead" },
  );
}

async function readMessages(tx: Transaction, conversationId: string): Promise<MessageView[]> {
  const rows = await tx.message.findMany({ where: { conversationId }, orderBy: { seq: "asc" } });
  return rows.map(({ seq, author, text, createdAt, extras }) => ({
    seq,
    author: messageViewSchema.shape.author.parse(author),
    text,
    at: createdAt.toISOString(),
    ...messageExtrasSchema.parse(extras),
  }));
}

async function readLatestTurn(tx: Transaction, conversationId: string): Promise<Snapshot["turn"]> {
  const turn = await tx.turn.findFirst({
    where: { conversationId },
    orderBy: { startedAt: "desc" },
  });
  const progress = storedProgressSchema.parse(turn?.progress ?? []);
  const isAlive = turn && !turn.endedAt && Date.now() - +turn.startedAt < ABANDONED_AFTER_MS;
  return { progress, working: isAlive ? progress : null };
}
