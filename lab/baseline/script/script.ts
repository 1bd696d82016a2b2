import type { Policy } from "@/lib/policy/policies";
import { violationsOf } from "@/lib/policy/rules";
import { formatMoney, sameMoney, sum } from "@/lib/travel/money";
import type { Counter } from "../counter";
import { type Mind, type Option, OUTCOMES, type Reply } from "../mind";
import { bookInOrder } from "./booking";
import { optionFor, Shopper } from "./shopper";

/** The baseline where there is no model. identity.ts states what it does, and must stay true. */
export function scriptMind(counter: Counter, policy: Policy): Mind {
  const shopper = new Shopper(counter, policy);

  /** Nothing to say when each option is still on sale at its price. */
  async function changesIn(options: Option[]): Promise<Reply | undefined> {
    const changes: Reply[] = [];
    for (const { id, name, total } of options) {
      const checked = await counter.price(id);
      if (checked.kind !== "available" || violationsOf(checked.offer, policy).length > 0) {
        changes.push({ text: `I can no longer offer ${name}.`, cards: shopper.without(id) });
      } else if (!sameMoney(checked.offer.price.total, total)) {
        const now = formatMoney(checked.offer.price.total, "en-US");
        changes.push({ text: `${name} now costs ${now}.`, cards: [optionFor(id, checked.offer)] });
      }
    }
    if (changes.length === 0) return undefined;
    const text = changes.map((change) => change.text).join(" ");
    return { text, cards: changes.flatMap(({ cards }) => cards) };
  }

  return async (heard) => {
    if (heard.type === "words") return shopper.answer(heard.text);
    const { options } = heard;
    const changes = await changesIn(options);
    if (heard.type === "choice") {
      const total = sum(
        options.map((option) => option.total),
        counter.scope.currency,
      );
      return (
        changes ?? { text: `That is ${formatMoney(total, "en-US")}. Shall I book it?`, cards: [] }
      );
    }
    if (changes) return { ...changes, text: `${changes.text} ${OUTCOMES.not_booked}` };
    const { text, failedId } = await bookInOrder(counter, options);
    shopper.outcome = text;
    return { text, cards: failedId ? shopper.without(failedId) : [] };
  };
}
