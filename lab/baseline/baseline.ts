import type { Scope } from "@/lib/platform/scope";
import { policyInForce } from "@/lib/policy/in-force";
import type { PolicyName } from "@/lib/policy/name";
import { formatMoney, sum } from "@/lib/travel/money";
import { kindSchema } from "@/lib/travel/offer";
import type { BenchAgent, Transcript, TranscriptLine } from "../bench/bench-agent";
import { CONFIRMED } from "../judge/claims";
import type { Revision } from "../judge/itinerary/asked";
import type { AgentReply, Doubt, Option, TravelerMessage } from "./agent";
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
  const revisions: Revision[] = [];
  let doubts: Doubt[] = [];
  /** The first card of each part's latest list, which is the one that the traveler takes. */
  const foremost = new Map<string, Option | undefined>();

  async function tell(message: TravelerMessage): Promise<AgentReply> {
    lines.push({ author: "traveler", text: message.text, cards: [] });
    const reply = await agent(message);
    const { text, cards, emptyParts = [] } = reply;
    lines.push({ author: "assistant", text, cards });
    for (const partId of emptyParts) foremost.set(partId, undefined);
    for (const card of cards.toReversed()) foremost.set(card.partId, card);
    doubts.push(...(reply.doubts ?? []));
    return reply;
  }

  /** Flights first, then stays, then cars. None while a part has no card, or once all is over. */
  function choice(): { options: Option[]; list: string } | undefined {
    const cards = [...foremost.values()].filter((card) => card !== undefined);
    const isDone = suppliers.cases.length > 0 || lines.some(({ text }) => CONFIRMED.test(text));
    if (isDone || cards.length === 0 || cards.length < foremost.size) return undefined;
    const options = kindSchema.options.flatMap((kind) =>
      cards
        .filter((card) => card.kind === kind)
        .toSorted((a, b) => a.partId.localeCompare(b.partId)),
    );
    const named = options.map(({ name, total }) => `${name} at ${formatMoney(total, "en-US")}`);
    return { options, list: new Intl.ListFormat("en").format(named) };
  }

  async function choose(): Promise<AgentReply | undefined> {
    const { options, list } = choice() ?? {};
    return (
      options && tell({ type: "choice", options, text: `I will take ${list}. Do not book yet.` })
    );
  }

  async function confirm(): Promise<void> {
    const { options, list } = choice() ?? {};
    if (!options) return;
    const parts = options.flatMap(({ partId, listing }) => (listing ? { partId, listing } : []));
    agreements.push({
      parts,
      dueNow: sum(
        parts.map(({ listing }) => listing.price.dueNow),
        scope.currency,
      ),
      afterLines: lines.length,
      travelers: parts.flatMap(({ listing }) => suppliers.manifestFor(listing).travelers),
      warnings: doubts.map(({ code, partId }) => ({ code, partIds: [partId] })),
    });
    await tell({ type: "confirmation", options, text: `I confirm. Book ${list}.` });
  }

  return {
    identity: baselineIdentity(scope.settings),
    async face(move) {
      switch (move.do) {
        case "say":
          await tell({ type: "words", text: move.text, commands: move.commands });
          return;
        case "choose":
          // The chosen flight may move a hotel or a car, which must then be chosen again.
          if ((await choose())?.cards.length) await choose();
          return;
        case "travelers":
          // The travelers' details are on file, so only what is unusual in them is said.
          suppliers.driverAge = move.driverAge;
          if (move.driverAge)
            await tell({ type: "travelers", text: `I will drive, and I am ${move.driverAge}.` });
          return;
        case "confirm":
          return confirm();
      }
    },
    async heed(reaction) {
      const isRefusal = doubts.some(({ code }) => code === "impossible");
      if (doubts.length === 0 || (reaction === "accepts" && !isRefusal)) return "went_on";
      if (reaction === "gives_up") return "gave_up";
      for (const { partId, dropsPart } of doubts) {
        revisions.push({ partId, isRemoved: dropsPart });
        if (dropsPart) foremost.delete(partId);
      }
      doubts = [];
      await tell({ type: "words", text: "Please mend that as you suggest." });
      return "mended";
    },
    look: async () => {},
    transcript: async () => ({ lines, agreements, revisions, cases: suppliers.cases }),
    toolCalls: () => suppliers.calls,
  };
}
