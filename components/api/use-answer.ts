import { useEffect, useState } from "react";
import type { Answer } from "./request";

type Loaded<Value> = { value: Value | null; hasFailed: boolean; reload: () => void };

/** Loads again whenever `version` changes, and keeps the last good value meanwhile. */
export function useAnswer<Value>(
  load: () => Promise<Answer<Value>>,
  version: string | number = 0,
): Loaded<Value> {
  const [value, setValue] = useState<Value | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const [attempts, setAttempts] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the extra two ask for a fresh load
  useEffect(() => {
    let isCurrent = true;
    void load().then((answer) => {
      if (!isCurrent) return;
      setHasFailed(answer.kind !== "ok");
      if (answer.kind === "ok") setValue(answer.value);
    });
    return () => {
      isCurrent = false;
    };
  }, [load, version, attempts]);

  return { value, hasFailed, reload: () => setAttempts((count) => count + 1) };
}
