import { type Statement, say } from "@/lib/replies/statement";
import { pricingInForce } from "@/lib/shopping/pricing/store";
import type { Turn } from "../turn/turn";
import type { Handler } from "./outcome";
import { doing } from "./outcome";

/** Says what we are, how to pay, and what becomes of a card or of data. Words erase nothing. */
export const askAssistant: Handler<"ask_assistant"> = (_, { topic }) =>
  doing("resume", async (turn) => {
    const { brand, mode } = turn.scope.settings;
    turn.say(say(`about.${topic}`, { name: brand.name, mode }));
    if (topic === "protection") turn.say(await protectorOf(turn));
    if (topic === "data") turn.link(say("about.dataLink"), "/account");
  });

async function protectorOf({ scope }: Turn): Promise<Statement> {
  const { insolvencyProtector: protector } = (await pricingInForce(scope)).rules;
  if (!protector) return say("about.noProtector");
  return say("bundle.protectedBy", { agency: scope.settings.brand.name, protector });
}
