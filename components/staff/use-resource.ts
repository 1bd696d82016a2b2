import { useCallback, useEffect, useState } from "react";
import type { z } from "zod";
import { type Failure, request } from "../api/request";

export type Resource<Value> = {
  /** The last good answer for this path. */
  value: Value | null;
  /** Why the latest load failed, if it did. */
  failure: Failure | null;
  reload(): void;
};

type Loaded<Value> = Pick<Resource<Value>, "value" | "failure"> & { path: string };

/** Loads a route, and with `everyMs` keeps it fresh. `schema` must not change between renders. */
export function useResource<Value>(
  path: string,
  schema: z.ZodType<Value>,
  { everyMs }: { everyMs?: number } = {},
): Resource<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({ path, value: null, failure: null });
  const [reloads, setReloads] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `reloads` asks for a fresh load
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function load(): Promise<void> {
      const answer = await request(path, schema);
      if (!isCurrent) return;
      setLoaded((last) =>
        answer.kind === "ok"
          ? { path, value: answer.value, failure: null }
          : { path, value: last.path === path ? last.value : null, failure: answer },
      );
      // Timed from the answer, so that requests never pile up on a slow server.
      if (everyMs) timer = setTimeout(load, everyMs);
    }
    void load();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, schema, everyMs, reloads]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  const { value, failure } = loaded.path === path ? loaded : { value: null, failure: null };
  return { value, failure, reload };
}
