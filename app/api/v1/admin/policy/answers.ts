import { setTimeout as sleep } from "node:timers/promises";
import { problem } from "@/app/api/_http/problem";
import { announceNewRules } from "@/lib/conversation/news/policy-jobs";
import type { Scope } from "@/lib/platform/scope";
import { describeProblem, type Problem } from "@/lib/policy/document/read";
import { policyHistory, type Saved } from "@/lib/policy/revisions";

/** The rules are in force already, so the admin need not wait for every traveler to be told. */
const PATIENCE_MS = 5_000;

export function refuseProblems(code: string, problems: Problem[]): Response {
  const errors = problems.map(({ path, message }) => ({ field: path, message }));
  return problem(422, code, problems.map(describeProblem).join(" "), { errors });
}

export async function answerSaving(scope: Scope, saved: Saved): Promise<Response> {
  const history = await policyHistory(scope);
  if (saved.kind === "conflict") {
    const [{ number, saved: latest }] = history.revisions;
    const since = latest ? `${latest.by} has saved version ${number}` : "No version has been saved";
    return problem(
      409,
      "policy_changed",
      `${since}, which this change is not based on. Nothing was saved.`,
    );
  }
  if (saved.kind === "saved") {
    const announced = announceNewRules(scope).catch((err) =>
      scope.log.error({ err }, "A new policy could not be announced"),
    );
    await Promise.race([announced, sleep(PATIENCE_MS, undefined, { ref: false })]);
  }
  return Response.json(history);
}
