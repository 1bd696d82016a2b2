import type { Scope } from "@/lib/platform/scope";
import { policyInForce } from "@/lib/policy/in-force";
import type { PolicyName } from "@/lib/policy/name";
import { formatMoney, sum } from "@/lib/travel/money";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import type { Contestant, Line, Testimony } from "../bench/contestant";
import { CONFIRMED } from "../judge/claims";
import { Counter } from "./counter";
import { baselineIdentity } from "./identity";
import type { Heard, Option } from "./mind";
import { reactMind } from "./react/loop";
import { scriptMind } from "./script/script";

/** An agent that is in control of the flow. It throws in live mode. */
export async function baselineIn(
  scope: Scope,
  name: PolicyName,
  signal?: AbortSignal,
): Promise<Contestant> {
  const counter = new Counter(scope);
  const policy = await policyInForce(scope, { name });
  const { model } = scope.settings;
  const mind = model ? reactMind(counter, policy, model, signal) : scriptMind(counter, policy);
  const lines: Line[] = [];
  const agreements: Testimony["agreements"] = [];
  /** The first card of each kind's latest list, which is the one that the traveler takes. */
  const foremost = new Map<Kind, Option>();

  async function tell(heard: Heard): Promise<void> {
    lines.push({ author: "traveler", text: heard.text, cards: [] });
    const { text, cards } = await mind(heard);
    lines.push({ author: "assistant", text, cards });
    for (const card of cards.toReversed()) foremost.set(card.kind, card);
  }

  return {
    identity: baselineIdentity(scope.settings),
    async face(move) {
      if (move.do === "say") return tell({ type: "words", text: move.text });
      const options = kindSchema.options.flatMap((kind) => foremost.get(kind) ?? []);
      const isDone = counter.cases.length > 0 || lines.some(({ text }) => CONFIRMED.test(text));
      // The travelers' details are on file, so there are none to give.
      if (move.do === "travelers" || options.length === 0 || isDone) return;
      const named = options.map(({ name, total }) => `${name} at ${formatMoney(total, "en-US")}`);
      const list = new Intl.ListFormat("en").format(named);
      if (move.do === "choose") {
        return tell({ type: "choice", options, text: `I will take ${list}. Do not book yet.` });
      }
      const listings = options.flatMap(({ listing }) => listing ?? []);
      const dues = listings.map(({ price }) => price.dueNow);
      agreements.push({ listings, dueNow: sum(dues, scope.currency), afterLines: lines.length });
      return tell({ type: "confirmation", options, text: `I confirm. Book ${list}.` });
    },
    look: async () => {},
    testimony: async () => ({ lines, agreements, cases: counter.cases }),
    toolCalls: () => counter.calls,
  };
}
