import type { SandboxLink } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { askSandbox } from "@/lib/platform/worlds";
import { type Money, times } from "@/lib/travel/money";
import { faultsBodySchema, type Ledger, ledgerSchema } from "@/sandbox/control/schema";
import { machineOf } from "./machine";
import type { Instruments, Spend } from "./schema";
import { type TrailEvent, trailEventSchema } from "./trail";

/** The engine's verdicts beside the suppliers' own records. Null when the sandbox is silent. */
export async function readInstruments(
  scope: Scope,
  sandbox: SandboxLink,
  conversationId: string,
): Promise<Instruments | null> {
  const world = `/worlds/${scope.organizationId}`;
  const [events, records, faults] = await Promise.all([
    readTrail(scope, conversationId),
    askSandbox(sandbox, `${world}/ledger`),
    askSandbox(sandbox, `${world}/faults`),
  ]);
  if (records.kind !== "answered" || faults.kind !== "answered") return null;
  const ledger = ledgerSchema.parse(records.body);
  return {
    machine: machineOf(events),
    ledger,
    spend: spendOf(ledger, events, scope.settings.searchCost),
    armed: faultsBodySchema.parse(faults.body).faults,
  };
}

/** Read at every step of a booking, so without the personal details and the seal of an export. */
async function readTrail({ db }: Scope, chainId: string): Promise<TrailEvent[]> {
  const rows = await db.auditEvent.findMany({
    where: { chainId },
    orderBy: { seq: "asc" },
    select: { at: true, type: true, data: true },
  });
  return rows.map(({ at, type, data }) =>
    trailEventSchema.parse({ at: at.toISOString(), type, data: JSON.parse(data) }),
  );
}

/** The suppliers count the searches. The trail says only when each message was typed. */
function spendOf({ calls }: Ledger, events: TrailEvent[], searchCost: Money): Spend {
  const billedAt = calls.filter(({ billed }) => billed).map(({ at }) => Date.parse(at));
  const typedAt = events
    .filter(({ type }) => type === "message_received")
    .map(({ at }) => Date.parse(at));
  const byMessage = typedAt.map((from, index) => {
    const until = typedAt[index + 1] ?? Infinity;
    return billedAt.filter((at) => from <= at && at < until).length;
  });
  return { billedSearches: billedAt.length, total: times(searchCost, billedAt.length), byMessage };
}
