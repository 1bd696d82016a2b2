import { expect } from "vitest";
import type { DeskAct } from "@/lib/desk/act";
import { caseFileSchema, queueSchema } from "@/lib/desk/schema";
import { bookingsIn } from "../booking/bookings";
import { enterAs } from "../support/staff";

export const reviewed = bookingsIn();

export async function chatIn(options = {}) {
  const app = reviewed.app();
  const world = await app.world({ seed: 1, now: "2027-03-10T15:00:00Z", suppliers: ["sabre"] });
  const converse = (more = options) => app.visitor().converse({ world, ...more });
  return { world, converse, chat: await converse() };
}

/** An agent at the desk of a world, through the public API. */
export async function agentIn(world, name = "Maya", role = "agent") {
  const visitor = await enterAs(reviewed.app().visitor(), world, role, name);
  const queue = async () => queueSchema.parse(await visitor.json("/api/v1/desk/queue"));
  return {
    queue,
    staff: visitor.staff,
    setPresent: (isPresent) => visitor.json("/api/v1/desk/presence", { body: { isPresent } }),
    /** The conversation's most pressing open case. */
    async open(chat) {
      const { id } = (await queue()).open.find(
        (entry) => entry.case.conversationId === chat.id,
      ).case;
      const path = `/api/v1/desk/cases/${id}`;
      return {
        path,
        file: async () => caseFileSchema.parse(await visitor.json(path)),
        act: (body: DeskAct) => visitor.json(`${path}/acts`, { body }),
        send: (body, headers?) => visitor.request(`${path}/acts`, { body, headers }),
        async refusal(body: DeskAct) {
          const response = await visitor.request(`${path}/acts`, { body });
          expect(response.status).toBe(409);
          return response.json();
        },
      };
    },
    async claim(chat) {
      const desk = await this.open(chat);
      await desk.act({ type: "claim" });
      return desk;
    },
  };
}
