import type { Scope } from "@/lib/platform/scope";
import type { ProgressLine } from "./state/progress-line";

const SAVE_EVERY_MS = 300;

/** Saves a slow turn's progress now and then, for a reload or a second tab to pick up. */
export function keepProgress(
  scope: Scope,
  key: { conversationId: string; idempotencyKey: string },
): { save(lines: ProgressLine[]): void; stop(): void } {
  let timer: NodeJS.Timeout | undefined;
  const write = async (progress: ProgressLine[]): Promise<void> => {
    timer = undefined;
    try {
      await scope.db.turn.updateMany({ where: { ...key, endedAt: null }, data: { progress } });
      scope.signals.publish(key.conversationId);
    } catch (error) {
      // The turn's own commit stores the same lines.
      scope.log.warn({ err: error, ...key }, "Progress could not be saved");
    }
  };
  return {
    save(lines) {
      timer ??= setTimeout(write, SAVE_EVERY_MS, lines);
    },
    stop: () => clearTimeout(timer),
  };
}
