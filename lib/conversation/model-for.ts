import { Model } from "@/lib/model/model";
import type { Scope } from "@/lib/platform/scope";

/** A nicer phrase is not worth a long wait. */
const MAX_WORDING_MS = 2500;

/** Each job is rested apart: a model too slow to word a reply may still read well. */
export function modelFor(scope: Scope, job: "reading" | "wording"): Model | undefined {
  const { model } = scope.settings;
  if (!model) return undefined;
  const timeoutMs = job === "wording" ? Math.min(model.timeoutMs, MAX_WORDING_MS) : model.timeoutMs;
  return scope.once(`model-${job}`, () => new Model({ ...model, timeoutMs }));
}
