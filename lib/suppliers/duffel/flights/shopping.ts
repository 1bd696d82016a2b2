import { z } from "zod";
import type { FlightOffer } from "@/lib/travel/offer";
import { asChecked } from "../../flight-offer";
import { flyerTypesOf } from "../../flyers";
import type { Checked, Read } from "../../outcomes";
import { offerList, ok } from "../../parsing";
import type { FlightQuery } from "../../ports";
import { type Duffel, dataIn, failureIn, get, pathTo, post, saysGone } from "../connection";
import { handleSchema, offersFrom } from "./offer";
import { offerRequest } from "./requests";

const MAX_OFFERS = 100;
/** How long Duffel waits for the airlines. It leaves time to fetch what they answered. */
const AIRLINE_TIMEOUT_MS = 10_000;

const requestSchema = z.object({ id: z.string() });

/** Duffel prices in the currency of the agency's account, whatever the query asks for. */
export async function search(
  { gateway }: Duffel,
  query: FlightQuery,
): Promise<Read<FlightOffer[]>> {
  // Duffel puts anyone under two on a lap, so it has nothing for an infant in a seat.
  if (flyerTypesOf(query.party).includes("seated_infant")) return ok([]);
  const path = `/air/offer_requests?return_offers=false&supplier_timeout=${AIRLINE_TIMEOUT_MS}`;
  const asked = await gateway.read(post(path, offerRequest(query)));
  if (asked.kind === "failed") return asked;
  const request = requestSchema.safeParse(dataIn(asked.value)).data;
  if (!request) return failureIn(asked.value);
  const page = { offer_request_id: request.id, sort: "total_amount", limit: String(MAX_OFFERS) };
  const listed = await gateway.read(get(`/air/offers?${new URLSearchParams(page)}`));
  if (listed.kind === "failed") return listed;
  const entries = dataIn(listed.value);
  if (!Array.isArray(entries)) return failureIn(listed.value);
  return offerList(entries.flatMap((entry) => offersFrom(entry, query.party)));
}

export async function price(
  { gateway }: Duffel,
  offer: FlightOffer,
): Promise<Checked<FlightOffer>> {
  const { offerId } = handleSchema.parse(offer.handle);
  const reply = await gateway.read(get(pathTo("/air/offers", offerId)));
  if (reply.kind === "failed") return reply;
  if (saysGone(reply.value)) return { kind: "gone" };
  const [fresh] = offersFrom(dataIn(reply.value), offer.party);
  if (fresh === null) return failureIn(reply.value);
  const checked = fresh && asChecked(offer, fresh);
  return checked ? { kind: "available", offer: checked } : { kind: "gone" };
}
