import type { Scope } from "@/lib/platform/scope";

/**
 * Lets one piece of work at a time change a conversation in this process. Between processes the
 * conversation's version decides; this only spares the usual case a lost race.
 */
export async function withConversationLock<T>(
  scope: Scope,
  conversationId: string,
  work: () => Promise<T>,
): Promise<T> {
  const queues = scope.once("conversation-locks", () => new Map<string, Promise<unknown>>());
  const result = (queues.get(conversationId) ?? Promise.resolve()).then(work);
  const tail = result.catch(() => {});
  queues.set(conversationId, tail);
  try {
    return await result;
  } finally {
    if (queues.get(conversationId) === tail) queues.delete(conversationId);
  }
}
