import { z } from "zod";
import { type StaffRole, staffAnswerSchema } from "@/lib/accounts/staff";
import { defaultOrganizationIdOf } from "@/lib/platform/default-organization";
import { type Answer, request } from "./request";

const WORLDS = "/api/v1/sandbox/worlds";

export function createWorld(options: object): Promise<Answer<{ id: string }>> {
  return request(WORLDS, z.object({ id: z.string() }), options);
}

export function advanceClock(world: string, advanceMinutes: number): Promise<Answer<unknown>> {
  return request(`${WORLDS}/${world}/clock`, z.unknown(), { advanceMinutes });
}

export function answerBank(
  world: string,
  intentId: string,
  approve: boolean,
): Promise<Answer<unknown>> {
  return request(`${WORLDS}/${world}/payments/${intentId}/authenticate`, z.unknown(), { approve });
}

/** Through the sandbox's door. With no world, into the default one. */
export function enterAsStaff(role: StaffRole, world: string | null): Promise<Answer<unknown>> {
  const id = encodeURIComponent(world ?? defaultOrganizationIdOf(true));
  return request(`/api/v1/sandbox/worlds/${id}/staff`, staffAnswerSchema, { role });
}
