import { type RouteHandler, route } from "@/app/api/_http/define-route";
import { identify } from "@/app/api/_http/identify";
import { problem } from "@/app/api/_http/problem";
import { currentRuntime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { type Formatter, formatterOfLocale } from "@/lib/replies/formatter";
import { languageOf } from "@/lib/travel/language";
import { type Journey, journeyOfTrip } from "@/lib/trips/journey";
import { wasBooked } from "@/lib/trips/status";

/** A route on one booked trip. Another visitor's is as absent as one that never was. */
export function tripRoute(
  handler: (request: Request, scope: Scope, journey: Journey) => Promise<Response>,
): RouteHandler<{ id: string }> {
  return route<{ id: string }>(async (request, { id }) => {
    const runtime = currentRuntime();
    const visitor = await identify(request);
    const journey = visitor && (await journeyOfTrip(runtime.db, id, visitor.userId));
    const scope = journey && wasBooked(journey) && (await runtime.scopeFor(journey.organizationId));
    if (!journey || !scope) return problem(404, "not_found", "There is no such booked trip.");
    const response = await handler(request, scope, journey);
    response.headers.set("cache-control", "no-store");
    return response;
  });
}

/** Names places in the browser's first language. */
export function formatterOfBrowser({ headers }: Request): Formatter {
  const [first = "en"] = (headers.get("accept-language") ?? "").split(/[,;]/);
  return formatterOfLocale(languageOf(first.trim()));
}
