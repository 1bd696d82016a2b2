import { type Statement, say } from "@/lib/replies/statement";
import { pricingInForce } from "@/lib/shopping/pricing/store";
import { readServiceTopics } from "@/lib/understanding/about-us";
import type { Act, Reading } from "@/lib/understanding/reading";
import type { Turn } from "../turn/turn";
import type { Next } from "./listeners";

/** What the parser makes of such a question. Any other act is a second thing asked for. */
const MISREADINGS: Act["type"][] = [
  ...(["help", "off_topic", "unclear", "handoff", "no", "set_policy"] as const),
  ...(["option_question", "general_question", "policy_question"] as const),
];

/** Says what we are, how to pay, and what becomes of a card or of data. Words erase nothing. */
export async function withAnswersAboutUs(turn: Turn, reading: Reading, next: Next): Promise<void> {
  const topics = readServiceTopics(turn.typed);
  if (topics.length === 0) return next(reading);
  const { brand, mode } = turn.scope.settings;
  for (const topic of topics) turn.say(say(`about.${topic}`, { name: brand.name, mode }));
  if (topics.includes("protection")) turn.say(await protectorOf(turn));
  if (topics.includes("data")) turn.link(say("about.dataLink"), "/account");

  if (!MISREADINGS.includes(reading.act.type)) return next(reading);
  const { request, questions } = turn.state;
  return next({ ...reading, act: { type: "noted" }, request, questions, notes: [] });
}

async function protectorOf({ scope }: Turn): Promise<Statement> {
  const { insolvencyProtector: protector } = (await pricingInForce(scope)).rules;
  if (!protector) return say("about.noProtector");
  return say("bundle.protectedBy", { agency: scope.settings.brand.name, protector });
}
