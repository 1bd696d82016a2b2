import { useCallback } from "react";
import type { z } from "zod";
import { request } from "./request";
import { type Freshness, type Resource, useAnswer } from "./use-answer";

/** The answer to a GET of `path`. `schema` must not change between renders. */
export function useResource<Value>(
  path: string,
  schema: z.ZodType<Value>,
  freshness?: Freshness,
): Resource<Value> {
  const load = useCallback(() => request(path, schema), [path, schema]);
  return useAnswer(load, freshness);
}
