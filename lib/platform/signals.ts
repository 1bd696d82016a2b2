import { EventEmitter } from "node:events";
import type { Logger } from "pino";

/** A nudge that the rows of a topic, a conversation's id, have changed. It carries no data. */
export type Signals = {
  /** Call it after the commit, since listeners read the database. */
  publish(topic: string): void;
  /** Gives the function that unsubscribes. */
  subscribe(topic: string, listener: () => unknown): () => void;
};

export function createSignals(log: Logger): Signals {
  const emitter = new EventEmitter().setMaxListeners(0);
  // The prefix keeps a topic from meaning something to the emitter, as "error" does.
  const eventOf = (topic: string): string => `changed:${topic}`;
  return {
    publish(topic) {
      emitter.emit(eventOf(topic));
    },
    subscribe(topic, listener) {
      const guarded = async (): Promise<void> => {
        try {
          await listener();
        } catch (error) {
          log.error({ err: error, topic }, "A listener failed");
        }
      };
      emitter.on(eventOf(topic), guarded);
      return () => void emitter.off(eventOf(topic), guarded);
    },
  };
}
