import { z } from "zod";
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
