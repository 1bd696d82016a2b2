import { z } from "zod";
import type { FlightOffer } from "@/lib/travel/offer";
import { asChecked } from "../flight-offer";
import type { Call, Reader, Reply } from "../http/gateway";
import type { Checked, Read } from "../outcomes";
import { offerList, UNREADABLE } from "../parsing";
import type { FlightQuery } from "../ports";
import { failureIn, hasIssue, issuesIn } from "./gateway";
import { type RawOffer, readOffer } from "./offer";
import { searchRequest } from "./search-request";

/** Search and pricing are reads, posted only because of their size. */
export const AS_GET = { "x-http-method-override": "GET" };

/** The seat cannot be sold; the fare no longer applies. */
const GONE_CODES = [34651, 34107];
/** Pricing also says so under its code for bad data. */
const GONE_WORDS = /no fare applicable|not available|no longer available|expired/i;

/** The reply came from JSON.parse, so walking each offer again would prove nothing. */
const rawOffers = z.array(z.custom<RawOffer>());
const searchReply = z.object({ data: rawOffers });
const requirementsReply = z.object({
  data: z.object({
    bookingRequirements: z.object({
      travelerRequirements: z.array(z.object({ documentRequired: z.boolean().optional() })),
    }),
  }),
});
const pricingReply = z.object({ data: z.object({ flightOffers: rawOffers }) });

export async function search(reader: Reader, query: FlightQuery): Promise<Read<FlightOffer[]>> {
  const reply = await reader.read({
    method: "POST",
    path: "/v2/shopping/flight-offers",
    headers: AS_GET,
    body: searchRequest(query),
  });
  if (reply.kind === "failed") return reply;
  const found = searchReply.safeParse(reply.value.body).data?.data;
  if (!found || (found.length === 0 && issuesIn(reply.value).length > 0)) {
    return failureIn(reply.value);
  }
  // Orders are held and then ticketed, so a fare that cannot be held cannot be booked.
  const offers = found.map((raw) => readOffer(raw, query.party));
  return offerList(offers.filter((offer) => offer?.canHold !== false));
}

export function pricingCall(offer: unknown, query = ""): Call {
  return {
    method: "POST",
    path: `/v1/shopping/flight-offers/pricing${query}`,
    headers: AS_GET,
    body: { data: { type: "flight-offers-pricing", flightOffers: [offer] } },
  };
}

export function pricedOfferIn({ body }: Reply): RawOffer | undefined {
  return pricingReply.safeParse(body).data?.data.flightOffers[0];
}

export async function price(reader: Reader, offer: FlightOffer): Promise<Checked<FlightOffer>> {
  const reply = await reader.read(pricingCall(offer.handle));
  if (reply.kind === "failed") return reply;
  const raw = pricedOfferIn(reply.value);
  if (raw === undefined) {
    const isGone =
      hasIssue(reply.value, GONE_CODES) ||
      issuesIn(reply.value).some(({ code, detail }) => code === 4926 && GONE_WORDS.test(detail));
    return isGone ? { kind: "gone" } : failureIn(reply.value);
  }
  const fresh = readOffer(raw, offer.party);
  if (!fresh) return UNREADABLE;
  const checked = fresh.canHold && asChecked(offer, fresh);
  if (!checked) return { kind: "gone" };
  // Only pricing says what an order will need.
  const needs = requirementsReply.safeParse(reply.value.body).data?.data.bookingRequirements;
  const needsPassports = needs?.travelerRequirements.some((each) => each.documentRequired);
  return { kind: "available", offer: needsPassports ? { ...checked, needsPassports } : checked };
}
