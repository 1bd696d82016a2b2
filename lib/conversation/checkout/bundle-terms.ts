import { aboutTraveler } from "@/lib/audit/about-traveler";
import { appendAudit } from "@/lib/audit/append";
import type { Quote } from "@/lib/booking/quote";
import { say } from "@/lib/replies/statement";
import { discountAllowed, earningsOn } from "@/lib/shopping/pricing/margin";
import { pricingInForce } from "@/lib/shopping/pricing/store";
import { withoutExtras } from "@/lib/travel/extras/price";
import { add, type Money, sameMoney, sum, zero } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";
import { cardsIn, chosenBundleOf } from "../state/bundles";
import type { Turn } from "../turn/turn";

/** The chosen bundle's side of one quote. */
export type BundleTerms = {
  /** What was promised on each part, as far as the floor allows at its price as of now. */
  discountsFor(sales: Offer[]): Record<string, Money>;
  /** States the saving, and enters the margin where only the agency can read it. */
  record(quote: Quote): void;
};

export async function bundleTerms(turn: Turn): Promise<BundleTerms | undefined> {
  const { state, scope, conversationId } = turn;
  const bundle = chosenBundleOf(state);
  if (!bundle) return undefined;
  const { revision, rules } = await pricingInForce(scope);
  const { currency } = bundle.total;
  const cards = cardsIn(state, bundle);
  const discountOn = (sale: Offer): Money => {
    const card = cards.find(({ offer }) => offer.key === sale.key);
    const promised = bundle.parts.find(({ optionId }) => optionId === card?.id)?.discount;
    return discountAllowed(
      withoutExtras(sale),
      promised ?? zero(currency),
      rules.margins.floorPercent,
    );
  };
  return {
    discountsFor: (sales) => Object.fromEntries(sales.map((sale) => [sale.key, discountOn(sale)])),
    record({ id: quoteId, items, dueNow, dueLater }) {
      const parts = items
        .filter(({ share }) => share === 0)
        .map(({ sale }) => ({
          kind: sale.kind,
          supplier: sale.supplier,
          ...earningsOn(sale, discountOn(sale)),
        }));
      const saving = sum(
        parts.map(({ discount }) => discount),
        currency,
      );
      const promised = bundle.saving ?? zero(currency);
      if (!sameMoney(saving, promised)) turn.add(say("bundle.savingShrank", { was: promised }));
      if (saving.minor > 0) turn.add(say("bundle.savingIncluded", { saving }));
      // From here on the bundle stands at what was quoted, which a reprice may have moved.
      const chosenBundle = {
        ...bundle,
        parts: bundle.parts.map(({ optionId }, at) => ({
          optionId,
          discount: parts[at]?.discount ?? zero(currency),
        })),
        total: add(dueNow, dueLater),
        dueNow,
        dueLater,
        saving: saving.minor > 0 ? saving : undefined,
      };
      turn.update({ chosenBundle });
      const { organizationId } = scope;
      const data = { conversationId, quoteId, revision, ...rules.margins, parts };
      const offers = cards.map(({ offer }) => offer);
      turn.writes.push(async (tx) =>
        appendAudit(tx, { organizationId, chainId: organizationId, at: scope.clock.now() }, [
          {
            type: "bundle_margin",
            data,
            personal: await aboutTraveler(tx, conversationId, offers),
          },
        ]),
      );
    },
  };
}
