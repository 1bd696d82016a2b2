import type { Formatter } from "@/lib/replies/formatter";
import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { durationPhrase } from "@/lib/replies/vocabulary";
import { travelMinutes } from "@/lib/shopping/ranking";
import { isAmong } from "@/lib/shopping/variants";
import { subtract } from "@/lib/travel/money";
import { segmentsOf } from "@/lib/travel/offer";
import { cheapestOf } from "../state/cards";
import type { PartCard, PartSearch } from "../state/state";
import type { OptionView } from "./schema";

const NOTABLE = { minutes: 10, km: 0.3, score: 0.3 };

/** How a card stands against the others of its list. */
export function standingOf(
  card: PartCard,
  { cards, variants, lowestTotal }: PartSearch["results"],
  { write }: Formatter,
): Pick<OptionView, "reasons" | "why" | "difference"> {
  const { offer, reasons: codes = [] } = card;
  const { total } = offer.price;
  const isLowestOfAll = total.minor <= (lowestTotal ?? total).minor;
  const reasons = codes.map((code) => {
    const reason = code === "cheapest" && !isLowestOfAll ? "lowest_shown" : code;
    return { code, label: write(say("reason.label", { reason })) };
  });
  const cheapest = cheapestOf(cards.filter((it) => !variants || isAmong(variants, it.offer)));
  if (!cheapest) return { reasons };
  const lowest = cheapest.offer.price.total;
  if (variants) {
    const from = variants.from ?? lowest;
    return { reasons, difference: isAmong(variants, offer) ? subtract(total, from) : undefined };
  }
  const amount = subtract(total, lowest);
  const all = codes.length > 0 && amount.minor > 0 ? gainsOf(card, cheapest) : [];
  if (all.length > 0)
    return { reasons, why: write(say("reason.gains", { amount, gains: { all } })) };
  const [code] = codes;
  return { reasons, why: code && write(say("reason.plain", { reason: code, kind: offer.kind })) };
}

/** What the higher price buys. */
function gainsOf(card: PartCard, cheapest: PartCard): Statement[] {
  const [own, other] = [card.offer, cheapest.offer];
  const gains: (Statement | false)[] = [];
  if (own.kind === "flight" && other.kind === "flight") {
    const minutes = travelMinutes(other) - travelMinutes(own);
    const stops = segmentsOf(other).length - segmentsOf(own).length;
    const bags = own.checkedBags ?? 0;
    gains.push(
      minutes >= NOTABLE.minutes && say("reason.faster", { duration: durationPhrase(minutes) }),
      stops > 0 && say("reason.fewerStops", { count: stops }),
      bags > (other.checkedBags ?? 0) && say("reason.bags", { count: bags }),
    );
  }
  if (own.kind === "hotel" && other.kind === "hotel") {
    const { stars = 0, reviews } = own.property;
    const score = reviews?.score ?? 0;
    gains.push(
      stars > (other.property.stars ?? stars) && say("fact.stars", { value: stars }),
      score - (other.property.reviews?.score ?? score) >= NOTABLE.score && say("reason.reviews"),
      (cheapest.distanceKm ?? 0) - (card.distanceKm ?? 0) >= NOTABLE.km && say("reason.closer"),
    );
  }
  return gains.filter((gain) => gain !== false);
}
