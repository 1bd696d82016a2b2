import { z } from "zod";
import { writtenQuoteSchema } from "@/lib/suppliers/group-sales/port";
import { moneySchema } from "@/lib/travel/money";
import type { HotelOffer, Offer } from "@/lib/travel/offer";

/** A hotel's written quote. It becomes a card only once a supplier is found to sell it. */
export const groupQuoteSchema = writtenQuoteSchema.extend({
  propertyId: z.string(),
  publicTotal: moneySchema,
});
export type GroupQuote = z.infer<typeof groupQuoteSchema>;

export function isGroupRate(offer: Offer): boolean {
  return offer.kind === "hotel" && offer.privateRate?.kind === "group";
}

/** Marks what the quote's code unlocked, and drops any of it that is dearer than was written. */
export function heldToQuote(offers: HotelOffer[], quote: GroupQuote): HotelOffer[] {
  const { rateCode, total, expiresAt, publicTotal } = quote;
  return offers.flatMap((offer): HotelOffer[] => {
    if (offer.rateCode !== rateCode) return [offer];
    const { minor, currency } = offer.price.total;
    if (currency !== total.currency || minor > total.minor) return [];
    return [{ ...offer, privateRate: { kind: "group", expiresAt, publicTotal } }];
  });
}
