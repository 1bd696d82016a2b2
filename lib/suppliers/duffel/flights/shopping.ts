import { z } from "zod";
import type { FlightOffer } from "@/lib/travel/offer";
import { asChecked } from "../../flight-offer";
import { flyerTypesOf } from "../../flyers";
import type { Reader } from "../../http/gateway";
import type { Checked, Read } from "../../outcomes";
import { offerList, ok } from "../../parsing";
import type { FlightQuery } from "../../ports";
import {
  type Duffel,
  dataIn,
  failureIn,
  get,
  pagesOf,
  pathTo,
  post,
  saysGone,
  searchReader,
} from "../connection";
import { handleSchema, readOffer } from "./offer";
import { offerRequest } from "./requests";

/** How long Duffel waits for the airlines. It leaves time to fetch what they answered. */
const AIRLINE_TIMEOUT_MS = 10_000;

const requestSchema = z.object({ id: z.string() });

/** Duffel prices in the currency of the agency's account, whatever the query asks for. */
export async function search(duffel: Duffel, query: FlightQuery): Promise<Read<FlightOffer[]>> {
  // Duffel puts anyone under two on a lap, so it has nothing for an infant in a seat.
  if (flyerTypesOf(query.party).includes("seated_infant")) return ok([]);
  const reader = searchReader(duffel);
  const request = await requestOffers(reader, query);
  if (request.kind === "failed") return request;
  const filter = { offer_request_id: request.value, sort: "total_amount" };
  const offers: (FlightOffer | null)[] = [];
  for await (const page of pagesOf(reader, "/air/offers", filter)) {
    // The cheapest come first, and are worth showing even if a later page is lost.
    if (page.kind === "failed") return offers.length > 0 ? offerList(offers) : page;
    offers.push(...page.value.map((entry) => readOffer(entry, query.party)));
  }
  return offerList(offers);
}

/** Runs a search, and gives the id under which its offers are listed. */
export async function requestOffers(reader: Reader, query: FlightQuery): Promise<Read<string>> {
  const path = `/air/offer_requests?return_offers=false&supplier_timeout=${AIRLINE_TIMEOUT_MS}`;
  const asked = await reader.read(post(path, offerRequest(query)));
  if (asked.kind === "failed") return asked;
  const request = requestSchema.safeParse(dataIn(asked.value)).data;
  return request ? ok(request.id) : failureIn(asked.value);
}

export async function price(
  { gateway }: Duffel,
  offer: FlightOffer,
): Promise<Checked<FlightOffer>> {
  const { offerId } = handleSchema.parse(offer.handle);
  const reply = await gateway.read(get(pathTo("/air/offers", offerId)));
  if (reply.kind === "failed") return reply;
  if (saysGone(reply.value)) return { kind: "gone" };
  const fresh = readOffer(dataIn(reply.value), offer.party);
  if (fresh === null) return failureIn(reply.value);
  const checked = asChecked(offer, fresh);
  return checked ? { kind: "available", offer: checked } : { kind: "gone" };
}
