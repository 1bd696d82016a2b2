import { useCallback, useEffect, useState } from "react";
import type { Answer, Failure } from "./request";

export type Resource<Value> = {
  /** The last good answer. */
  value: Value | null;
  /** Why the latest load failed, if it did. */
  failure: Failure | null;
  reload(): void;
};

/** When to load again: on a timer, or whenever `version` changes. */
export type Freshness = { everyMs?: number; version?: string | number };

type Load<Value> = () => Promise<Answer<Value>>;
type Loaded<Value> = Pick<Resource<Value>, "value" | "failure"> & { load: Load<Value> };

/** Keeps the last good value while it loads again. Another `load` starts from nothing. */
export function useAnswer<Value>(
  load: Load<Value>,
  { everyMs, version }: Freshness = {},
): Resource<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>();
  const [reloads, setReloads] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the last two ask for a fresh load
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function refresh(): Promise<void> {
      const answer = await load();
      if (!isCurrent) return;
      setLoaded((last) =>
        answer.kind === "ok"
          ? { load, value: answer.value, failure: null }
          : { load, value: last?.load === load ? last.value : null, failure: answer },
      );
      // Timed from the answer, so that requests never pile up on a slow server.
      if (everyMs) timer = setTimeout(refresh, everyMs);
    }
    void refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [load, everyMs, version, reloads]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  const { value, failure } = loaded?.load === load ? loaded : { value: null, failure: null };
  return { value, failure, reload };
}
