import { z } from "zod";
import { MINUTE_MS } from "@/lib/travel/time";
import type { Database } from "./database/client";
import { PASSCODE_HEADER } from "./listener-headers";
import type { Runtime, SandboxLink } from "./runtime";
import type { Scope } from "./scope";
import { worldCredentialsSchema } from "./world-credentials";

export type SandboxAnswer =
  | { kind: "answered"; body: unknown }
  | { kind: "refused"; status: number; body: unknown }
  | { kind: "unreachable" };

/** The sandbox checks all but the webhook's address, which is always this app's. */
type WorldOptions = { stripeWebhook?: { delivery?: string }; [option: string]: unknown };

const CONTROL_TIMEOUT_MS = 60_000;
const NO_CONTENT = 204;
const MOST_CLOCK_STOPS = 2_000;

const clockSchema = z.object({ clockOffsetMs: z.number().transform(Math.round) });
const createdWorldSchema = clockSchema.extend({ credentials: worldCredentialsSchema });

/** A call to the sandbox's control API: a POST when there is a body. */
export async function askSandbox(
  { url, passcode = "" }: SandboxLink,
  path: string,
  body?: unknown,
  method = body === undefined ? "GET" : "POST",
): Promise<SandboxAnswer> {
  try {
    const response = await fetch(url + path, {
      method,
      headers: { "content-type": "application/json", [PASSCODE_HEADER]: passcode },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(CONTROL_TIMEOUT_MS),
    });
    const answer: unknown = response.status === NO_CONTENT ? null : await response.json();
    if (response.ok) return { kind: "answered", body: answer };
    return { kind: "refused", status: response.status, body: answer };
  } catch {
    return { kind: "unreachable" };
  }
}

/** Makes a world and its organization. For one that exists, it brings the two into step. */
export async function ensureWorld(
  db: Database,
  sandbox: SandboxLink,
  id: string,
  options: WorldOptions,
): Promise<SandboxAnswer> {
  const url = `${sandbox.appUrl}/api/v1/webhooks/stripe/${id}`;
  const stripeWebhook = { ...options.stripeWebhook, url };
  const answer = await askSandbox(sandbox, "/worlds", { ...options, id, stripeWebhook });
  if (answer.kind !== "answered") return answer;
  const created = createdWorldSchema.safeParse(answer.body);
  if (!created.success) return { kind: "unreachable" };
  const { clockOffsetMs, credentials: worldCredentials } = created.data;
  const fields = { clockOffsetMs, worldCredentials };
  await db.organization.upsert({ where: { id }, create: { id, ...fields }, update: fields });
  return { kind: "answered", body: { id } };
}

export type World = { runtime: Runtime; sandbox: SandboxLink; scope: Scope };

/** Moves a world's two clocks, and runs what falls due on the way. Jumps take turns. */
export function advanceClock(world: World, minutes: number): Promise<SandboxAnswer> {
  const jumps = world.scope.once("clock-jumps", () => ({ last: Promise.resolve() }));
  const answer = jumps.last.then(() => jump(world, Math.round(minutes * MINUTE_MS)));
  jumps.last = Promise.allSettled([answer]).then(() => {});
  return answer;
}

async function jump(world: World, distanceMs: number): Promise<SandboxAnswer> {
  const { runtime, scope } = world;
  let leftMs = distanceMs;
  let lastDueMs: number | undefined;
  for (let stop = 0; stop < MOST_CLOCK_STOPS; stop++) {
    const dueMs = (await runtime.jobs.nextDueAt(scope))?.getTime();
    // Work that is still due after its turn is waiting for something other than the clock.
    if (dueMs === undefined || dueMs === lastDueMs) break;
    const stepMs = Math.max(0, dueMs - scope.clock.now().getTime());
    if (stepMs >= leftMs) break;
    const stepped = await moveClocks(world, stepMs);
    if (stepped.kind !== "answered") return stepped;
    await runtime.jobs.runDueWork(scope);
    leftMs -= stepMs;
    lastDueMs = dueMs;
  }
  const arrived = await moveClocks(world, leftMs);
  if (arrived.kind !== "answered") return arrived;
  await runtime.sweep(scope.organizationId);
  return {
    kind: "answered",
    body: { now: scope.clock.now(), clockOffsetMs: scope.clock.offsetMs() },
  };
}

async function moveClocks(
  { runtime, sandbox, scope }: World,
  byMs: number,
): Promise<SandboxAnswer> {
  const id = scope.organizationId;
  const advanceMinutes = byMs / MINUTE_MS;
  const answer = await askSandbox(sandbox, `/worlds/${id}/clock`, { advanceMinutes });
  if (answer.kind !== "answered") return answer;
  const { clockOffsetMs } = clockSchema.parse(answer.body);
  await scope.db.organization.updateMany({
    where: { id, clockOffsetMs: { lt: clockOffsetMs } },
    data: { clockOffsetMs },
  });
  // Reading the row is what moves the scope's own clock.
  await runtime.scopeFor(id);
  return answer;
}
