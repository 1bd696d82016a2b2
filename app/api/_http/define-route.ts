import { isDatabaseOutage } from "@/lib/platform/database/errors";
import { newId } from "@/lib/platform/ids";
import { currentRuntime } from "@/lib/platform/runtime";
import { guard } from "../_guard/guard";
import { problem } from "./problem";

export type Handler<Params> = (request: Request, params: Params) => Promise<Response>;

export type RouteHandler<Params> = (
  request: Request,
  context: { params: Promise<Params> },
) => Promise<Response>;

const RETRY_AFTER_SECONDS = 5;

/** Makes a route of a handler: its parameters are ready, and a throw becomes a logged problem. */
export function route<Params extends object = object>(
  handler: Handler<Params>,
): RouteHandler<Params> {
  return async (request, context) => {
    try {
      const params = await context.params;
      // No id holds this character, and PostgreSQL refuses even to look for it.
      if (Object.values(params ?? {}).some((value) => String(value).includes("\0"))) {
        return problem(404, "not_found", "There is nothing at this address.");
      }
      return (await guard(request)) ?? (await handler(request, params));
    } catch (error) {
      return failure(request, error);
    }
  };
}

function failure(request: Request, error: unknown): Response {
  const errorId = newId("error");
  const { pathname } = new URL(request.url);
  currentRuntime().log.error({ err: error, errorId }, `${request.method} ${pathname} failed`);
  if (!isDatabaseOutage(error)) {
    const detail = "Something went wrong on our side. Please try again.";
    return problem(500, "internal_error", detail, { errorId });
  }
  const detail = "The database cannot be reached just now. Please try again shortly.";
  const response = problem(503, "database_unavailable", detail, { errorId });
  response.headers.set("retry-after", String(RETRY_AFTER_SECONDS));
  return response;
}
