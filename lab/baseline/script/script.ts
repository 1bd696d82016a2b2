import type { Policy } from "@/lib/policy/policies";
import { violationsOf } from "@/lib/policy/rules";
import { formatMoney, sameMoney, sum } from "@/lib/travel/money";
import { type Agent, type AgentReply, type Option, OUTCOMES } from "../agent";
import type { SupplierTools } from "../supplier-tools";
import { bookInOrder } from "./booking";
import { optionFor, Shopper } from "./shopper";

/** The baseline where there is no model. identity.ts states what it does, and must stay true. */
export function scriptAgent(suppliers: SupplierTools, policy: Policy): Agent {
  const shopper = new Shopper(suppliers, policy);

  /** Nothing to say when each option is still on sale at its price. */
  async function changesIn(options: Option[]): Promise<AgentReply | undefined> {
    const changes: AgentReply[] = [];
    for (const { id, partId, name, total } of options) {
      const checked = await suppliers.price(id);
      if (checked.kind !== "available" || violationsOf(checked.offer, policy).length > 0) {
        changes.push({ text: `I can no longer offer ${name}.`, cards: shopper.without(id) });
      } else if (!sameMoney(checked.offer.price.total, total)) {
        const now = formatMoney(checked.offer.price.total, "en-US");
        changes.push({
          text: `${name} now costs ${now}.`,
          cards: [optionFor(id, partId, checked.offer)],
        });
      }
    }
    if (changes.length === 0) return undefined;
    const text = changes.map((change) => change.text).join(" ");
    return { text, cards: changes.flatMap(({ cards }) => cards) };
  }

  return async (message) => {
    if (message.type === "words") return shopper.answer(message.text, message.commands);
    if (message.type === "travelers") return { text: "Thank you.", cards: [] };
    const { options } = message;
    const moved = message.type === "choice" && (await shopper.follow(options));
    if (moved) return moved;
    const changes = await changesIn(options);
    if (message.type === "choice") {
      const total = sum(
        options.map((option) => option.total),
        suppliers.scope.currency,
      );
      return (
        changes ?? { text: `That is ${formatMoney(total, "en-US")}. Shall I book it?`, cards: [] }
      );
    }
    if (changes) return { ...changes, text: `${changes.text} ${OUTCOMES.not_booked}` };
    const { text, failedId } = await bookInOrder(suppliers, options);
    shopper.outcome = text;
    return { text, cards: failedId ? shopper.without(failedId) : [] };
  };
}
