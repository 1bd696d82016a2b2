import { randomUUID } from "node:crypto";
import { TURN_PATIENCE_MS } from "@/lib/conversation/take-turn";
import { Visitor } from "@/testing/visitor";

/** A timer can fire a little early. */
const MARGIN_MS = 1_000;

/**
 * The server answers a slow turn with its view so far, and on a busy machine any turn can be slow.
 * This visitor then sends it again under the same key, which only waits for its end.
 */
export class PatientVisitor extends Visitor {
  override async json<Answer>(
    path: string,
    call: Parameters<Visitor["json"]>[1] = {},
  ): Promise<Answer> {
    if (!path.endsWith("/turns")) return super.json(path, call);
    const headers = new Headers(call.headers);
    if (!headers.has("idempotency-key")) headers.set("idempotency-key", randomUUID());
    for (;;) {
      const sentAt = performance.now();
      const view = await super.json<Answer>(path, { ...call, headers });
      if (performance.now() - sentAt < TURN_PATIENCE_MS - MARGIN_MS) return view;
    }
  }
}
