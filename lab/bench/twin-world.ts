import { expectNewsOf } from "@/lib/booking/reconciliation/reconcile";
import { newId } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { advanceClock, askSandbox, ensureWorld, type SandboxAnswer } from "@/lib/platform/worlds";
import {
  type Ledger,
  ledgerSchema,
  offersSchema,
  type ServedOffer,
} from "@/sandbox/control/schema";
import { isLiveNow } from "../judge/history";
import type { Scenario, WorldMove } from "../scenarios/scenario";

export type TwinWorld = {
  scope: Scope;
  undergo(move: WorldMove): Promise<void>;
  records(): Promise<{ ledger: Ledger; served: ServedOffer[] }>;
  remove(): Promise<void>;
};

/** A world of one agent's own. Two made from the same plan have the same stock and faults. */
export async function twinWorld(runtime: Runtime, plan: Scenario["world"]): Promise<TwinWorld> {
  const { sandbox, db } = runtime;
  if (!sandbox) throw new Error("Agents are compared only in the sandbox, never in live mode");
  const id = newId("world");
  // The baseline could not be woken by a webhook, so neither side gets one.
  bodyOf(await ensureWorld(db, sandbox, id, { ...plan, stripeWebhook: { delivery: "never" } }));
  const scope = await runtime.scopeFor(id);
  if (!scope) throw new Error(`World ${id} has no organization`);

  const ask = async (path: string, body?: unknown): Promise<unknown> =>
    bodyOf(await askSandbox(sandbox, `/worlds/${id}/${path}`, body));
  const ledger = async (): Promise<Ledger> => ledgerSchema.parse(await ask("ledger"));

  return {
    scope,
    async undergo(move) {
      if (move.do === "fault") await ask("faults", { faults: move.faults });
      else if (move.do === "clock") {
        bodyOf(await advanceClock({ runtime, sandbox, scope }, move.minutes));
      } else {
        const { type, minutes } = move;
        const { orders } = await ledger();
        const struck = orders.findLast((order) => type.startsWith(order.kind) && isLiveNow(order));
        if (!struck) return;
        await ask("events", { type, minutes, locator: struck.locator });
        // Brings forward the engine's hourly look at that order. It is not told what happened.
        await expectNewsOf(scope, struck.locator);
        await runtime.sweep(id);
      }
    },
    records: async () => ({
      ledger: await ledger(),
      served: offersSchema.parse(await ask("offers")).offers,
    }),
    // Its rows stay, with nothing left to do, until they are deleted as an idle world's.
    async remove() {
      const organizationId = id;
      const idle = { where: { organizationId }, data: { dueAt: null } };
      await db.trip.updateMany({ ...idle, data: { dueAt: null, reconcileAt: null } });
      await db.disruption.updateMany(idle);
      await db.seatHold.updateMany(idle);
      await db.policyException.updateMany(idle);
      await db.groupRequest.updateMany(idle);
      await db.search.deleteMany({ where: { conversation: { organizationId } } });
      await askSandbox(sandbox, `/worlds/${id}`, undefined, "DELETE");
    },
  };
}

function bodyOf(answer: SandboxAnswer): unknown {
  if (answer.kind === "answered") return answer.body;
  if (answer.kind === "unreachable") throw new Error("The sandbox does not answer");
  throw new Error(`The sandbox refused: ${Object(answer.body).detail}`);
}
