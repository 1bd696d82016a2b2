import { LRUCache } from "lru-cache";
import type { Message } from "@/lib/platform/database/generated/client";
import type { Scope } from "@/lib/platform/scope";
import { MINUTE_MS } from "@/lib/travel/time";
import { messageExtrasSchema } from "../state/message";
import { type MessageView, messageViewSchema } from "./schema";

// A stored message never changes, so a long conversation's need not be read again for every view.

/** Fewer than this cost less to read than they are worth keeping. */
const LEAST_KEPT = 40;
const KEEPING = { max: 50, ttl: 5 * MINUTE_MS, ttlAutopurge: true };

type Transcript = {
  /** The messages up to this one are in hand. */
  knownUpTo: number;
  /** Gives them all, from the rows that follow. */
  with(later: Message[]): MessageView[];
};

export function transcriptOf(scope: Scope, conversationId: string): Transcript {
  const kept = scope.once("transcripts", () => new LRUCache<string, MessageView[]>(KEEPING));
  const known = kept.get(conversationId) ?? [];
  return {
    knownUpTo: known.at(-1)?.seq ?? -1,
    with(later) {
      const messages = [...known, ...later.map(messageFrom)];
      if (messages.length >= LEAST_KEPT) kept.set(conversationId, messages);
      return messages;
    },
  };
}

function messageFrom({ seq, author, text, createdAt, extras }: Message): MessageView {
  return {
    seq,
    author: messageViewSchema.shape.author.parse(author),
    text,
    at: createdAt.toISOString(),
    ...messageExtrasSchema.parse(extras),
  };
}
