import type { View } from "@/lib/conversation/view/schema";
import { headCount, personAt, seatedCount } from "@/lib/travel/party";
import type { I18n } from "../i18n/translator";

/** Everyone with a seat, by their place in the party: by name, once the names are known. */
export function seatedNames({ party, manifest }: View, { t }: I18n): string[] {
  if (!party) return [];
  const named = manifest?.travelers.length === headCount(party) ? manifest.travelers : [];
  return Array.from({ length: seatedCount(party) }, (_, place) => {
    const age = party.childAges[place - party.adults];
    const role =
      age === undefined
        ? t("seatsAndBags.adult", { number: place + 1 })
        : t("seatsAndBags.child", { age });
    return personAt(named, party, place)?.givenName ?? role;
  });
}
