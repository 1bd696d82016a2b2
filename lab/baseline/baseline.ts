import type { Scope } from "@/lib/platform/scope";
import { policyInForce } from "@/lib/policy/in-force";
import type { PolicyName } from "@/lib/policy/name";
import { formatMoney, sum } from "@/lib/travel/money";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import type { BenchAgent, Transcript, TranscriptLine } from "../bench/bench-agent";
import { CONFIRMED } from "../judge/claims";
import type { Option, TravelerMessage } from "./agent";
import { baselineIdentity } from "./identity";
import { reactAgent } from "./react/loop";
import { scriptAgent } from "./script/script";
import { SupplierTools } from "./supplier-tools";

/** An agent that is in control of the flow. It throws in live mode. */
export async function baselineIn(
  scope: Scope,
  name: PolicyName,
  signal?: AbortSignal,
): Promise<BenchAgent> {
  const suppliers = new SupplierTools(scope);
  const policy = await policyInForce(scope, { name });
  const { model } = scope.settings;
  const agent = model
    ? reactAgent(suppliers, policy, model, signal)
    : scriptAgent(suppliers, policy);
  const lines: TranscriptLine[] = [];
  const agreements: Transcript["agreements"] = [];
  /** The first card of each kind's latest list, which is the one that the traveler takes. */
  const foremost = new Map<Kind, Option>();

  async function tell(message: TravelerMessage): Promise<void> {
    lines.push({ author: "traveler", text: message.text, cards: [] });
    const { text, cards } = await agent(message);
    lines.push({ author: "assistant", text, cards });
    for (const card of cards.toReversed()) foremost.set(card.kind, card);
  }

  return {
    identity: baselineIdentity(scope.settings),
    async face(move) {
      if (move.do === "say") return tell({ type: "words", text: move.text });
      const options = kindSchema.options.flatMap((kind) => foremost.get(kind) ?? []);
      const isDone = suppliers.cases.length > 0 || lines.some(({ text }) => CONFIRMED.test(text));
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
    transcript: async () => ({ lines, agreements, cases: suppliers.cases }),
    toolCalls: () => suppliers.calls,
  };
}
