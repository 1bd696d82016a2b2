import { z } from "zod";
import { type RouteHandler, route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBody } from "@/app/api/_http/read-body";
import { markWorldUsed } from "@/lib/platform/idle-worlds";
import { currentRuntime } from "@/lib/platform/runtime";
import { askSandbox, type SandboxAnswer, type World } from "@/lib/platform/worlds";

type WorldParams = { id: string };

export function noSandbox(): Response {
  return problem(404, "not_found", "There is no sandbox in live mode.");
}

/** A route for one world, which is 404 in live mode and for an unknown id. */
export function worldRoute<Params extends WorldParams>(
  handler: (request: Request, world: World, params: Params) => Promise<Response>,
): RouteHandler<Params> {
  return route<Params>(async (request, params) => {
    const runtime = currentRuntime();
    if (!runtime.sandbox) return noSandbox();
    const scope = await runtime.scopeFor(params.id);
    if (!scope) return problem(404, "unknown_world", "No world has that id.");
    await markWorldUsed(scope);
    return handler(request, { runtime, sandbox: runtime.sandbox, scope }, params);
  });
}

/** A route that the sandbox checks and answers by itself, at this path within the world. */
export function forwardedRoute<Params extends WorldParams>(
  pathOf: (params: Params) => string,
): RouteHandler<Params> {
  return worldRoute<Params>(async (request, { sandbox }, params) => {
    const path = `/worlds/${params.id}/${pathOf(params)}`;
    if (request.method !== "POST") return toResponse(await askSandbox(sandbox, path));
    const read = await readBody(request, z.unknown());
    if (read.kind === "refused") return read.response;
    return toResponse(await askSandbox(sandbox, path, read.body));
  });
}

const refusalSchema = z
  .object({ detail: z.string(), errors: z.unknown().optional() })
  .catch({ detail: "The sandbox refused the request." });

export function toResponse(answer: SandboxAnswer, status = 200): Response {
  switch (answer.kind) {
    case "answered":
      return Response.json(answer.body, { status });
    case "refused": {
      const { detail, errors } = refusalSchema.parse(answer.body);
      const code = answer.status === 400 ? "invalid_request" : "sandbox_refused";
      return problem(answer.status, code, detail, { errors });
    }
    case "unreachable":
      return problem(502, "sandbox_unreachable", "The sandbox does not answer.");
  }
}
