import { digestOf } from "@/lib/platform/digest";
import type { Scope } from "@/lib/platform/scope";
import { suppliersFor } from "@/lib/suppliers/connect/registry";
import type { HotelQuery } from "@/lib/suppliers/ports";
import type { HotelOffer, SupplierName } from "@/lib/travel/offer";
import { type GroupQuote, heldToQuote } from "./group-rate";
import type { Pricing } from "./pricing/rules";
import { pricingInForce } from "./pricing/store";
import type { Source } from "./product";

/** The suppliers that sell this many rooms, each asked for a member with the organization's codes there. */
export function hotelSources(
  scope: Scope,
  query: HotelQuery,
  { isMember, groupQuote }: { isMember: boolean; groupQuote?: GroupQuote },
): Source<HotelOffer>[] {
  let pricing: Promise<Pricing> | undefined;
  const codesAt = async (supplier: SupplierName): Promise<string[]> => {
    if (!isMember) return [];
    pricing ??= pricingInForce(scope);
    const { rateCodes } = (await pricing).rules;
    return rateCodes.flatMap((one) => (one.supplier === supplier ? [one.code] : [])).sort();
  };
  const queryAt = async (supplier: SupplierName): Promise<HotelQuery> => {
    const rateCodes = await codesAt(supplier);
    return rateCodes.length > 0 ? { ...query, rateCodes } : query;
  };
  return suppliersFor(scope)
    .hotels.filter(({ mostRooms = Infinity }) => query.rooms.length <= mostRooms)
    .map((hotels) => ({
      supplier: hotels.supplier,
      can: hotels.can,
      searchKey: async () => digestOf(await queryAt(hotels.supplier)),
      search: async () => hotels.search(await queryAt(hotels.supplier)),
      async check(offer) {
        const codes = await codesAt(hotels.supplier);
        const isQuoted = hotels.findsRatesByCode && offer.property.id === groupQuote?.propertyId;
        if (!isQuoted) return hotels.ratesAt(offer, codes);
        const found = await hotels.ratesAt(offer, [groupQuote.rateCode, ...codes]);
        return found.kind === "ok"
          ? { ...found, value: heldToQuote(found.value, groupQuote) }
          : found;
      },
    }));
}

/** The suppliers through which a hotel's group rate can be booked. */
export function sellersByCode(scope: Scope): SupplierName[] {
  return suppliersFor(scope).hotels.flatMap((one) => (one.findsRatesByCode ? [one.supplier] : []));
}
