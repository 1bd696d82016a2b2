import type { Statement } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import type { Card } from "@/lib/shopping/search-results";
import { hasLaterLeg, isAmong, type Variants } from "@/lib/shopping/variants";
import { flightNumbersOf, nameOf } from "@/lib/travel/offer";
import { cheapestOf } from "../state/cards";

export function describeVariants(variants: Variants, cards: Card[]): Statement[] {
  const among = cards.filter(({ offer }) => isAmong(variants, offer));
  const offer = cheapestOf(among)?.offer;
  if (!offer) return [];
  const facts = { count: among.length, price: offer.price.total };
  if (variants.of !== "leg")
    return [say(`variants.${variants.of}`, { ...facts, name: nameOf(offer) })];
  const slices = offer.kind === "flight" ? offer.slices : [];
  const before = slices[variants.fixed.length - 1];
  const key = slices.length === 2 ? "variants.return" : "variants.onward";
  return [
    before
      ? say(key, { ...facts, name: flightNumbersOf(before.segments) })
      : say("variants.outbound", facts),
    ...(hasLaterLeg(variants, offer) ? [say("variants.chooseLeg")] : []),
  ];
}
