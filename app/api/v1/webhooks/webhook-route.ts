import { route } from "@/app/api/_http/define-route";
import { problem } from "@/app/api/_http/problem";
import { readBytes } from "@/app/api/_http/read-body";
import { currentRuntime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";

type Params = { organizationId: string };
type Receive = (
  scope: Scope,
  delivery: { body: Buffer; signature: string },
) => Promise<"received" | "bad_signature">;

/** A supplier's events, each signed in `header`. */
export function webhookRoute(header: string, receive: Receive): ReturnType<typeof route<Params>> {
  return route<Params>(async (request, { organizationId }) => {
    const scope = await currentRuntime().scopeFor(organizationId);
    if (!scope) return problem(404, "not_found", "There is no such organization.");
    const read = await readBytes(request);
    if (read.kind === "refused") return read.response;
    const signature = request.headers.get(header) ?? "";
    const outcome = await receive(scope, { body: read.body, signature });
    if (outcome === "received") return Response.json({ received: true });
    return problem(400, outcome, `The ${header} header does not match this body.`);
  });
}
