import { z } from "zod";
import { cardsOf, selectedCards } from "@/lib/conversation/state/cards";
import type { Conversation } from "@/lib/conversation/state/store";
import type { Scope } from "@/lib/platform/scope";
import { moneySchema } from "@/lib/travel/money";
import type { History } from "./schema";

const verdictSchema = z.object({
  node: z.string(),
  kind: z.string().default(""),
  counts: z.record(z.string(), z.number()).default({}),
  reasons: z.array(z.string()).default([]),
});
const shownSchema = z.object({
  options: z.array(z.object({ id: z.string(), name: z.string(), total: moneySchema })),
});

/** What was searched, judged and shown, newest first, read from the audit trail. */
export async function historyOf({ db }: Scope, { id, state }: Conversation): Promise<History> {
  const events = await db.auditEvent.findMany({
    where: { chainId: id, type: { in: ["node_verdict", "options_shown"] } },
    include: { personal: true },
    orderBy: { seq: "asc" },
  });
  const searches: History["searches"] = [];
  const shown = new Map<string, z.infer<typeof shownSchema>["options"][number]>();
  for (const { seq, at, type, data, personal } of events) {
    if (type === "options_shown") {
      // Erased personal details leave nothing to list.
      const options = personal ? shownSchema.parse(JSON.parse(personal.details)).options : [];
      for (const option of options) shown.set(option.id, option);
      continue;
    }
    const { node, kind, counts, reasons } = verdictSchema.parse(JSON.parse(data));
    const { found = 0, passed = 0, withheld = 0 } = counts;
    if (node === "search") {
      searches.push({
        seq,
        at: at.toISOString(),
        kind,
        found,
        silentSuppliers: reasons,
        passed,
        withheld,
        rules: [],
      });
    }
    const search = node === "policy_gate" && searches.findLast((one) => one.kind === kind);
    if (search) Object.assign(search, { passed, withheld, rules: reasons });
  }
  const fateOf = (optionId: string): History["shown"][number]["fate"] => {
    if (selectedCards(state).some((card) => card.id === optionId)) return "selected";
    if (cardsOf(state).some((card) => card.id === optionId)) return "on_screen";
    return state.rejectedIds?.includes(optionId) ? "rejected" : "replaced";
  };
  return {
    searches: searches.reverse(),
    shown: [...shown.values()].reverse().map((option) => ({ ...option, fate: fateOf(option.id) })),
  };
}
