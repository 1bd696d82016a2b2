import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { noSandbox } from "@/app/api/v1/sandbox/control";
import { compareAgents } from "@/lab/bench/compare";
import { scenarioNamed } from "@/lab/scenarios/catalog";
import { currentRuntime } from "@/lib/platform/runtime";

export const POST = route<{ id: string }>(async (request, { id }) => {
  const runtime = currentRuntime();
  if (!runtime.sandbox) return noSandbox();
  const scenario = scenarioNamed(id);
  if (!scenario) return problem(404, "not_found", "No scenario has that id.");
  return Response.json(await compareAgents(runtime, scenario, request.signal));
});
