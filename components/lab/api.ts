import { z } from "zod";
import type { Control } from "@/lab/scenarios/play";
import type { Scenario } from "@/lab/scenarios/scenario";
import { TRAVELER } from "@/lab/scenarios/setting";
import { type View, viewSchema } from "@/lib/conversation/view/schema";
import { type Answer, request } from "../api/request";
import { createWorld } from "../api/sandbox";

/** Suppliers slow enough for an audience to watch each step happen. */
const STAGE_LATENCY = { latencyMs: 700, writeLatencyMs: 700 };

export type Setting = Pick<Scenario, "world" | "policy">;

/** A fresh world, and a conversation in it that owes nothing to this browser's zone or language. */
export async function openStage(setting: Setting, isPaced: boolean): Promise<Answer<View>> {
  const world = await createWorld({ ...setting.world, ...(isPaced && STAGE_LATENCY) });
  if (world.kind !== "ok") return world;
  const opening = { ...TRAVELER, policy: setting.policy, world: world.value.id };
  return request("/api/v1/conversations", viewSchema, opening);
}

export function controlWorld(world: string, { route, body }: Control): Promise<Answer<unknown>> {
  return request(`/api/v1/sandbox/worlds/${world}/${route}`, z.unknown(), body);
}
