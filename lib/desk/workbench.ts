import { z } from "zod";
import { stateSchema } from "@/lib/conversation/state/state";
import type { Conversation } from "@/lib/conversation/state/store";
import type { Scope } from "@/lib/platform/scope";

/** An agent's search: a copy of the traveler's plan, changed where the traveler cannot see it. */
const workbenchSchema = z.object({
  /** What the assistant had to say about it. */
  reply: z.string(),
  /** A digest of the traveler's request when the copy was made. */
  basis: z.string(),
  state: stateSchema,
});
export type Workbench = z.infer<typeof workbenchSchema>;

export async function loadWorkbench({ db }: Scope, id: string): Promise<Workbench | null> {
  const { workbench } = await db.case.findUniqueOrThrow({
    where: { id },
    select: { workbench: true },
  });
  return workbench === null ? null : workbenchSchema.parse(JSON.parse(workbench));
}

/** The desk is in English. The traveler's region still settles what 3/4 means. */
export function inEnglish(conversation: Conversation, state = conversation.state): Conversation {
  return { ...conversation, state: { ...state, language: "en" } };
}
