import { type Statement, say } from "@/lib/replies/statement";
import { SUPPLIER_NAMES } from "@/lib/replies/vocabulary";
import type { Task, TaskResult } from "@/lib/shopping/search-context";

export function taskLabel(task: Task): Statement {
  switch (task.type) {
    case "search":
      return say("progress.searching", {
        supplier: SUPPLIER_NAMES[task.supplier],
        kind: task.kind,
      });
    case "policy":
      return say("progress.checkingPolicy");
    case "verify":
      return say("progress.verifying", {
        counted: say("word.counted", { kind: task.kind, count: task.count }),
      });
    case "look_up":
      return say("progress.lookingUp", { name: task.name });
    case "negotiate":
      return say("group.progress", { name: task.name });
    case "compare":
      return say("progress.comparing", { what: task.what });
    case "quote":
      return say("progress.pricing");
  }
}

const RESULT_KEYS = {
  search: "progress.found",
  policy: "progress.passed",
  verify: "progress.verified",
  look_up: "progress.lookedUp",
  negotiate: "group.progressResult",
  compare: "progress.compared",
  quote: "progress.priced",
} as const;

export function taskResult(task: Task, result: TaskResult): Statement {
  if (result.kind !== "done") {
    return say(result.kind === "failed" ? "progress.noAnswer" : "progress.skipped");
  }
  const found = { kind: "kind" in task ? task.kind : "", count: result.kept };
  return say(RESULT_KEYS[task.type], {
    ...found,
    ...result.facts,
    counted: say("word.counted", found),
    dropped: result.dropped ?? 0,
    cached: String(result.isCached),
  });
}
