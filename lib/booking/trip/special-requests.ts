import type { Scope } from "@/lib/platform/scope";
import { nameOf, type Offer } from "@/lib/travel/offer";
import { fullNameOf, type Manifest, personAt } from "@/lib/travel/party";
import {
  isAssistance,
  type OrderRequest,
  REQUEST_KINDS,
  type SpecialRequest,
} from "@/lib/travel/special-request";
import { orderClientFor } from "../order-client";
import type { Trip, TripItem } from "./trip";

/** The trip's requests that concern one sale, each marked with whether its supplier takes it. */
export function requestsFor(
  scope: Scope,
  sale: Offer,
  { travelers }: Manifest,
  wanted: SpecialRequest[] = [],
): OrderRequest[] | undefined {
  const { takes } = orderClientFor(scope, sale);
  const hasMeal = sale.kind === "flight" && travelers.some(({ meal }) => meal);
  const requests = [
    ...wanted.filter(({ type }) => REQUEST_KINDS[type].includes(sale.kind)),
    ...(hasMeal ? [{ type: "meal" } as const] : []),
  ];
  return requests.length > 0
    ? requests.map((it) => ({ ...it, isSent: takes(it.type) }))
    : undefined;
}

/** What a person needs in order to make an order's requests by hand. */
export function requestDetailsOf(
  { manifest: { travelers } }: Trip,
  { offer, ref }: TripItem,
  requests: Omit<OrderRequest, "isSent">[],
): object {
  const lines = requests.flatMap(({ type, traveler = 0 }) => {
    if (type === "meal")
      return travelers.flatMap((it) => (it.meal ? `Meal ${it.meal} for ${fullNameOf(it)}` : []));
    const person =
      offer.kind === "flight" && isAssistance(type) && personAt(travelers, offer.party, traveler);
    const label = type.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
    return person ? `${label} for ${fullNameOf(person)}` : label;
  });
  return { name: nameOf(offer), supplier: offer.supplier, locator: ref?.locator, requests: lines };
}
